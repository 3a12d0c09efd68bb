from __future__ import annotations as _annotations

import unittest as _unittest

from temper_core import testing as _testing
from temper_std.testing import Test as _Test
from temper_std.testing import failure_of as _failure_of

from tokens.tokens import Digits, Sign, Token, Tray, spell


class TestTokens(_unittest.TestCase):
    @_testing.checked
    def test_a_full_tray_drops_what_it_is_given(self) -> str | None:
        """a full tray drops what it is given"""

        def callback(test: _Test, /) -> None:
            tray: Tray[Token] = Tray()
            tray.limit = 1
            tray.put_both(Digits(4), Sign.of(True))
            actual = tray.size
            test.assert_(actual == 1, lambda: f"expected tray.size == ({1}) not ({actual})")
            actual2 = spell(Sign.plus)
            test.assert_(
                actual2 == "+",
                lambda: f"expected spell(Sign.plus) == (+) not ({actual2})",
            )

        return _failure_of(callback)
