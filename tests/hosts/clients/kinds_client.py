"""Uses the kinds of declaration that `flags` lacks, from a bundle. Both strict checkers accept it."""

import unittest
from typing import assert_never

import kinds
from kinds import Dot, Got, Lost, Outcome, Shape, Square, Tally
from kinds._bundled.temper_core import Panic, await_safe_to_exit


def doubled(outcome: Outcome[int]) -> int:
    match outcome:
        case Got(value):
            return value * 2
        case Lost():
            return outcome.or_else(fallback=0)
        case _:
            assert_never(outcome)


def side_of(shape: Shape) -> int:
    match found := shape.as_case():
        case Dot():
            return 0
        case Square(side):
            return side
        case _:
            assert_never(found)


class Kinds(unittest.TestCase):
    def test_a_generic_sealed_interface(self) -> None:
        self.assertEqual([doubled(kinds.got(n)) for n in (4, -1)], [8, 0])

    def test_a_sealed_interface_with_a_static_and_an_inherited_order(self) -> None:
        shapes: list[Shape] = [Square(3), Dot(), Shape.unit()]
        self.assertEqual([side_of(each) for each in sorted(shapes)], [0, 1, 3])

    def test_an_override_has_its_own_keywords(self) -> None:
        self.assertEqual((Dot().area(scale=2), Square(2).area(by=2)), (0, 8))

    def test_names_that_python_uses_too(self) -> None:
        tally = Tally(["a", "b"], field="f")
        self.assertEqual((tally.field, tally.count, tally.hash(len=[1], type=2)), ("f", 4, 3))
        self.assertEqual(kinds.recount(["a"]), 3)

    def test_an_item_is_checked_within_a_text(self) -> None:
        self.assertEqual(kinds.first_of([3]), "3!")
        self.assertRaisesRegex(TypeError, "^an item of some_words", kinds.first_of, [None])

    def test_an_index_is_tested_after_the_calls_before_it(self) -> None:
        calls: list[int] = []

        def seen() -> int:
            calls.append(0)
            return 0

        self.assertEqual(kinds.sum_next([1, 2, 4], 1), 6)
        self.assertRaisesRegex(Panic, "index 5 out of bounds", kinds.sum_next, [1, 2], 5)
        self.assertRaisesRegex(Panic, "index 1 out of bounds", kinds.sum_after, [1], seen)
        self.assertEqual(calls, [0, 0])
        self.assertRaisesRegex(Panic, "index -1 out of bounds", kinds.sum_next, [1, 2], -1)

    def test_a_docstring_starts_with_a_summary(self) -> None:
        self.assertEqual(kinds.sum_next.__doc__, "Returns the sum of each item's successor.")


if __name__ == "__main__":
    await_safe_to_exit()
    unittest.main()
