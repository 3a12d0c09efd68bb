"""Random nests of throws, handlers, cleanups and jumps, in functions and generators.

Each statement comes with a Python function that runs it. That takes the error being handled, or None.
"""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass

ERROR = "std::errors::Error"
DECLARATIONS = f"""
(interface Trouble :sealed :extends [{ERROR}])
(class TooLate :extends [Trouble] (field step Int32))
(class Refused :extends [Trouble] (field step Int32)
  (getter message [] -> String (return (concat "no " (get_field this step)))))
(function story [(error {ERROR}?)] -> String
  (if (is_null error) (return "."))
  (return (concat (get_field (non_null error) message) " < " (call story (get_field (non_null error) cause)))))
(function late [(step Int32)] -> Int32 :throws Trouble
  (if (op int32_gt step 0) (bubble (new TooLate step)))
  (return step))
"""


class ThrownError(Exception):
    def __init__(self, message):
        super().__init__(message)
        self.message, self.cause = message, None

    def story(self):
        return f"{self.message} < {self.cause.story() if self.cause else '.'}"


class JumpError(Exception):
    """Its argument is a label, or `return`."""


@dataclass(frozen=True)
class Step:
    text: str
    run: Callable[[ThrownError | None], None]


def fail(message, cause=None):
    error = ThrownError(message)
    error.cause = cause
    raise error


def jump(target):
    raise JumpError(target)


class Failures:
    def __init__(self, program, pauses):
        self.dice, self.printed, self.pauses, self.count = program.dice, program.printed, pauses, 0

    def next(self):
        self.count += 1
        return self.count

    def block(self, depth, exits, variable=None):
        """`exits` are the labels and `return`, as far as they may be used. `variable` has the error being handled."""
        steps = [self.step(depth, exits, variable) for _ in range(self.dice.randint(1, 2))]
        return Step(
            f"(block {' '.join(step.text for step in steps)})", lambda handled: [step.run(handled) for step in steps]
        )

    def step(self, depth, exits, variable):
        if depth > 0 and self.dice.random() < 0.75:
            return self.dice.choice([self.caught, self.caught, self.ignored, self.cleaned, self.looped])(
                depth - 1, exits, variable
            )
        if self.dice.random() < 0.3:
            return self.note()
        ending = self.ending(exits, variable)
        return Step(f"(if (call same true) (block {ending.text}))", ending.run)

    def note(self):
        number = self.next()
        text = f"(yield {number})" if self.pauses and self.dice.random() < 0.7 else f"(op log {number})"
        return Step(text, lambda _: self.printed.append(str(number)))

    def ending(self, exits, variable):
        number = self.next()
        endings = [
            Step(f"(bubble (new Refused {number}))", lambda handled: fail(f"no {number}", handled)),
            Step(f"(op log (call late {number}))", lambda _: fail(f"too late (step: {number})")),
            Step("(bubble)", lambda _: fail("bubble")),
            Step(f"(op log (op int32_div {number} (call same 0)))", lambda _: fail("bubble")),
            Step(
                f'(op log (op string_to_int32 "x{number}" 10))',
                lambda _: fail(f"parse error (input: x{number}, reason: not a 32-bit integer)"),
            ),
            Step(
                f"(op log (op map_get (op map_new (list (op pair_new 0 0))) {number}))",
                lambda _: fail(f"missing key (key: {number})"),
            ),
        ]
        if exits:
            target = self.dice.choice(exits)
            endings.append(Step("(return)" if target == "return" else f"(break {target})", lambda _: jump(target)))
        if variable:
            endings += [Step(f"(bubble {variable})", self.throw_again)] * 2
        return self.dice.choice(endings)

    @staticmethod
    def throw_again(handled):
        raise handled

    def handler(self, body, text, recover):
        def run(handled):
            try:
                body.run(handled)
            except ThrownError as error:
                recover(error)

        return Step(f"(or_else {body.text} {text} : Void)", run)

    def caught(self, depth, exits, variable):
        name = f"error{self.next()}"
        body, rest = self.block(depth, exits, variable), self.block(depth, exits, name)

        def recover(error):
            self.printed.append(error.story())
            rest.run(error)

        return self.handler(
            body, f"(block (let {name} (op caught : {ERROR})) (op log (call story {name})) {rest.text})", recover
        )

    def ignored(self, depth, exits, variable):
        body, rest = self.block(depth, exits, variable), self.block(depth, exits)
        return self.handler(body, rest.text, rest.run)

    def cleaned(self, depth, exits, variable):
        body, number = self.block(depth, exits, variable), self.next()

        def run(handled):
            try:
                body.run(handled)
            finally:
                self.printed.append(f"cleanup {number}")

        return Step(f'(finally {body.text} (block (op log "cleanup {number}")))', run)

    def looped(self, depth, exits, variable):
        label = f"loop{self.next()}"
        body = self.block(depth, [*exits, label], variable)

        def run(handled):
            try:
                for _ in range(2):
                    body.run(handled)
            except JumpError as leaving:
                if leaving.args[0] != label:
                    raise

        return Step(f"(for_range {label} turn{self.next()} 0 2 {body.text})", run)


def add_failures(program):
    program.declare(DECLARATIONS)
    for name, pauses in (("plain", False), ("unseen", False), ("pausing", True)):
        body = Failures(program, pauses).block(3, ["return"])
        if pauses:
            program.declare(f"(function {name} [] -> Generator<Int32> (coroutine {body.text}))")
            call = f"(call drain (call {name}))"
        else:
            program.declare(f"(function {name} [] :bubbles {body.text})")
            call = f"(call {name})"
        handler = '(op log "failed")' if name == "unseen" else f"(op log (call story (op caught : {ERROR})))"
        program.run(f"(or_else {call} {handler})")
        with contextlib.suppress(JumpError):
            try:
                body.run(None)
            except ThrownError as error:
                program.printed.append("failed" if name == "unseen" else error.story())
