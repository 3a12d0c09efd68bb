from __future__ import annotations as _annotations

import unittest as _unittest
from collections.abc import Sequence as _Sequence

import temper_core as _temper
from temper_core import testing as _testing
from temper_std.testing import Test as _Test
from temper_std.testing import failure_of as _failure_of

from shapes.shapes import areas


class TestShapes(_unittest.TestCase):
    @_testing.checked
    def test_a_size_that_cannot_be_read_has_no_area(self) -> str | None:
        """a size that cannot be read has no area"""

        def callback(test: _Test, /) -> None:
            found: _Sequence[float] = areas(("3x4", "wide"))
            actual = _temper.list_get(found, 0)
            test.assert_(
                actual == 12.0,
                lambda: f"expected found[0] == ({_temper.float_text(12.0)}) not ({_temper.float_text(actual)})",
            )
            actual2 = _temper.list_get(found, 1)
            test.assert_(
                _temper.float_eq(actual2, 0.0),
                lambda: f"expected found[1] == ({_temper.float_text(0.0)}) not ({_temper.float_text(actual2)})",
            )

        return _failure_of(callback)
