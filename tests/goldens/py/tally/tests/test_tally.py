from __future__ import annotations as _annotations

import unittest as _unittest
from collections.abc import Callable as _Callable

import temper_core as _temper
from temper_core import testing as _testing
from temper_std.testing import Test as _Test
from temper_std.testing import failure_of as _failure_of

from tally.tally import counter, first_or, score, share_or_all


class TestTally(_unittest.TestCase):
    @_testing.checked
    def test_a_bonus_counts_twice(self) -> str | None:
        """a bonus counts twice"""
        return _failure_of(
            lambda test: test.assert_(score(1, 2) == 5, lambda: "the bonus was lost"),
        )

    @_testing.checked
    def test_a_counter_keeps_its_count(self) -> str | None:
        """a counter keeps its count"""

        def callback(test: _Test, /) -> None:
            next: _Callable[[], int] = counter(share_or_all(6, 3))
            next()
            actual = first_or((1, 5), 0, lambda n: n > 4)
            expected = _temper.int32(next() + 1)
            test.assert_(
                actual == expected,
                lambda: f"expected firstOr([1, 5], 0) {{ (n): Boolean => n > 4 }} == ({expected}) not ({actual})",
            )

        return _failure_of(callback)


load_tests = _testing.in_source_order
