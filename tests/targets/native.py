"""What the tests of the C and LLVM back ends share."""

import functools
import re

import harness

CLIENT = harness.PACKAGES / "clients/client.c"
STRICT = ("-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror")
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
MARK = "@@ next program\n"


@functools.cache
def everything(backend, *options):
    """The test programs, the test libraries, the goldens, the packages, std and the runtime."""
    libraries = [*harness.folders("programs"), *harness.folders("libraries"), *harness.folders("goldens/sources")]
    return harness.translated(backend, harness.work_root(*libraries, *harness.CLIENT_LIBRARIES), *options)


def includes(output):
    return [f"-I{folder}" for folder in (output / "temper-core", *sorted(output.glob("*/include")))]


def sources(output):
    found = [*output.glob("temper-core/*.c"), *output.glob("*/src/*.[cl]*"), *output.glob("*/src/host/*.c")]
    return sorted(found)


class Archive:
    """Every library of an output, compiled once."""

    def __init__(self, output, *compiler):
        self.output, self.folder = output, harness.scratch()
        self.compiler = [*compiler, *includes(output)]
        harness.check(*self.compiler, "-c", *sources(output), cwd=self.folder)
        harness.check("ar", "rcs", "all.a", *sorted(self.folder.glob("*.o")), cwd=self.folder)

    def run(self, main):
        """What a program prints, which must succeed and say nothing on standard error."""
        program = harness.scratch() / "program"
        harness.check(*self.compiler, main, self.folder / "all.a", "-o", program, "-lm", "-ldl")
        done = harness.run(program)
        if done.stderr:
            raise AssertionError(done.stderr[-4000:])
        return harness.succeeded(done)

    def check_programs(self, case):
        programs = harness.folders("programs")
        main = "#include <stdio.h>\n" + "".join(f'#include "{one.name}/{one.name}.h"\n' for one in programs)
        main += "int main(void) {\n"
        for one in programs:
            main += f'  puts("{MARK.strip()}");\n  if (temper_main({one.name.replace("-", "_")}_init) != 0) return 1;\n'
        printed = self.run(harness.write(harness.scratch(), {"main.c": main + "}\n"}) / "main.c").split(MARK)[1:]
        for one, text in zip(programs, printed, strict=True):
            with case.subTest(one.name):
                case.assertEqual(text, (one / "expected.txt").read_bytes().decode())

    def check_libraries(self, case):
        for one in harness.folders("libraries"):
            (tests,) = (self.output / one.name).glob("tests.*")
            case.assertRegex(self.run(tests), re.compile(r"^([1-9]\d*) of \1 tests passed\n\Z", re.MULTILINE))


def compiled(source, *options, **env):
    """The folder in which `tempest compile` was asked for `hello`, and how that ended."""
    folder = harness.write(harness.scratch(), {"hello.temper": source})
    return folder, harness.tempest("compile", "hello.temper", "-o", "hello", *options, cwd=folder, env=env)


def check_compile(case, extension, *options):
    source = (
        'let { parseJson } = import("std/json");\nconsole.log("${(parseJson("[1]") is AnyValue) orelse false} é");\n'
    )
    folder, done = compiled(source, *options, CFLAGS="-O0")
    case.assertEqual(harness.succeeded(done), "")
    case.assertEqual(harness.check(folder / "hello"), "true é\n")
    made = ["hello", f"hello.generated{extension}", "hello.runtime.c", "hello.temper"]
    case.assertEqual(sorted(path.name for path in folder.iterdir()), made)
    return (folder / made[1]).read_text()


def check_host_calls(case, backend):
    text = f"""(tempest 1)
(function magnitude [(number Int32)] -> Int32 :connected
  :attribute "call.{backend}" "abs($0)" :attribute "import.{backend}" "#include <stdlib.h>")
(body (op log (op int32_to_string (call magnitude -7))))
"""
    root = harness.write(harness.scratch(), {"main.tmpl": text})
    case.assertEqual(harness.succeeded(harness.tempest("run", "-b", backend, "main.tmpl", cwd=root)), "7\n")
