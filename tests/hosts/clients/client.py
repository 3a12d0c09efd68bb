"""Uses `flags` and `rollout` by Python's habits. Both strict checkers accept it."""

import copy
import datetime
import inspect
import math
import pickle
import unittest
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any, assert_never

import flags
import rollout
from acme_runtime import Bubble
from acme_std.json import parse_json
from flags import Both, Everyone, Flag, HasTrait, Listener, Percent, Registry, Rule, UnknownFlag, User, Version

ADA = User("ada", team=None, score=0.9)


def explain(rule: Rule) -> str:
    match rule:
        case Everyone():
            return "all"
        case Percent(share):
            return f"{share}%"
        case HasTrait(key=key):
            return key
        case Both(left, right):
            return f"{explain(left)} and {explain(right)}"
        case _:
            assert_never(rule)


def unchecked(value: object) -> Any:
    """Gets a mistake past the checkers."""
    return value


@dataclass
class Log(Listener):
    prefix: str
    lines: list[str] = field(default_factory=list[str])

    def heard(self, line: str) -> None:
        self.lines.append(line)


class Silent(Listener):
    def heard(self, message: str) -> None:
        pass


class WithClassAttribute(Silent):
    prefix = "a"


class WithInstanceAttribute(Silent):
    def __init__(self) -> None:
        self.prefix = "b"


class WithProperty(Silent):
    @property
    def prefix(self) -> str:
        return "c"


class Values(unittest.TestCase):
    def test_order(self) -> None:
        versions = [Version(2, 0), Version(1, 10), Version(1, 2, "-rc")]
        self.assertEqual([str(each) for each in sorted(versions)], ["1.2-rc", "1.10", "2.0"])
        self.assertTrue(Version(1, 0, "a") <= Version(1, 0) >= Version(1, 0, "b") > Version(0, 9))
        self.assertRaises(TypeError, lambda: Version(1, 0) < 1)

    def test_equality_and_hashes(self) -> None:
        self.assertEqual(len({Version(1, 0, "a"), Version(1, 0, "b"), Version(1, 1)}), 2)
        self.assertEqual(len({User("a", None, float("nan")), User("a", None, math.nan), ADA}), 2)
        self.assertEqual({Both(Everyone(), Percent(5)): 1}[Both(Everyone(), Percent(5))], 1)
        self.assertNotEqual(Percent(5), 5)

    def test_debug_forms(self) -> None:
        self.assertEqual(repr(ADA), "User(name='ada', team=None, score=0.9, is_high=True)")
        flag = Flag("a", Percent(5))
        flag.replacement = flag
        self.assertRegex(repr(flag), r"^Flag\(name='a', rule=Percent\(share=5\), .*replacement=Flag\(\.\.\.\)\)$")

    def test_matching(self) -> None:
        flag = Flag("a", Both(Percent(5), Both(HasTrait("plan", "pro"), Everyone())))
        self.assertEqual(explain(flag.rule), "5% and plan and all")
        self.assertIsInstance(flag.rule, Rule)

    def test_copies_and_pickles(self) -> None:
        flag = Flag("a", Percent(5), ["ui"])
        flag.owners = {"web": ["ada"]}
        flag.replacement = flag
        for twin in (copy.deepcopy(flag), pickle.loads(pickle.dumps(flag))):
            self.assertEqual((twin.rule, twin.tags, twin.owners), (Percent(5), ("ui",), {"web": ("ada",)}))
            self.assertIs(twin.replacement, twin)
        self.assertEqual(pickle.loads(pickle.dumps(UnknownFlag(flag="b"))).flag, "b")


class Calls(unittest.TestCase):
    def test_collections_closures_and_listeners(self) -> None:
        log = Log("> ")
        registry = Registry([Flag("pro", HasTrait("plan", "pro")), Flag("all", Everyone(), tags=["ui"])], log)
        self.assertTrue(registry.is_on(flag_name="pro", user=ADA, traits={"plan": "pro"}))
        self.assertEqual(log.lines, ["> pro true"])
        self.assertEqual(registry.names(lambda flag: "ui" in flag.tags), ("all",))
        self.assertEqual((flags.total(range(4)), flags.keys_of(OrderedDict(b="", a=""))), (6, "b,a"))
        self.assertTrue(Flag("a", Everyone()).rule.admits(user=ADA, traits={}))

    def test_each_way_to_implement_a_property(self) -> None:
        listeners: list[Listener] = [WithClassAttribute(), WithInstanceAttribute(), WithProperty()]
        self.assertEqual([each.prefix for each in listeners], ["a", "b", "c"])
        self.assertRaisesRegex(AttributeError, "Silent must have the attribute 'prefix'", lambda: Silent().prefix)

    def test_errors(self) -> None:
        with self.assertRaises(UnknownFlag) as caught:
            Registry([]).is_on("dark", ADA, {})
        self.assertEqual(caught.exception.flag, "dark")
        self.assertRaises(Bubble, flags.parse_share, "x")
        self.assertEqual(flags.attempt(lambda: flags.parse_share("x").share, 7), 7)
        self.assertRaises(ValueError, flags.attempt, lambda: int("x"), 7)

    def test_two_libraries_share_types(self) -> None:
        step = rollout.widen(Flag("a", Everyone()), [10, 20], flags.launch_day())
        self.assertEqual((step.flag.rule, step.day), (Percent(30), datetime.date(2024, 2, 29)))
        self.assertEqual([rollout.compact(read("[1, 2]")) for read in (flags.settings, parse_json)], ["[1,2]"] * 2)

    def test_docstrings(self) -> None:
        text = inspect.getdoc(Registry.is_on) or ""
        self.assertIn("gets a flag.\n\nArgs:\n    flag_name: as it was registered\n", text)
        self.assertIn("Raises:\n    UnknownFlag: if no flag has that name", text)
        self.assertIn("an app.\n\nArgs:\n    major: changes", inspect.getdoc(Version) or "")
        self.assertEqual(flags.parse_share.__doc__, "Raises Bubble if it fails.")


class Guards(unittest.TestCase):
    def test_wrong_arguments(self) -> None:
        self.assertRaisesRegex(OverflowError, "^right must be from", flags.add, 1, 2**31)
        self.assertRaisesRegex(TypeError, "^left must be an int, not float", flags.add, 1.5, 1)
        self.assertRaisesRegex(TypeError, "^name must be a str, not None", flags.greet, None)
        self.assertRaisesRegex(TypeError, "^rule must not be None", Flag, "a", None)
        self.assertRaisesRegex(TypeError, "^tags must be a sequence, not str", Flag, "a", Everyone(), "ui")
        self.assertRaisesRegex(TypeError, "^wanted must be callable", Registry([]).names, None)
        self.assertEqual((flags.add(2**31 - 1, 1), flags.half(3), flags.Probe().seen), (-(2**31), "1.5", 1))

    def test_wrong_items(self) -> None:
        for wrong in (None, 1.0, "1", object()):
            self.assertRaisesRegex(TypeError, "^an item of weights", flags.total, [1, wrong, 2])
        self.assertRaisesRegex(OverflowError, "^an item of weights", flags.total, [1, -(2**31) - 1])
        self.assertRaisesRegex(TypeError, "^an item of weights", flags.first, [None])
        self.assertRaisesRegex(TypeError, "^a key of traits", flags.keys_of, {1: "a"})

    def test_setters(self) -> None:
        flag = Flag("a", Everyone())
        with self.assertRaisesRegex(TypeError, "^weight must be an int"):
            flag.weight = unchecked(0.5)
        flag.weight = 2
        self.assertEqual(flag.weight, 2)

    def test_what_is_kept_is_copied(self) -> None:
        tags, owners = ["ui"], {"web": ["ada"]}
        flag = Flag("a", Everyone(), tags)
        flag.owners = owners
        tags.clear()
        owners["web"].clear()
        owners["app"] = []
        self.assertEqual((flag.tags, flag.owners), (("ui",), {"web": ("ada",)}))


if __name__ == "__main__":
    unittest.main()
