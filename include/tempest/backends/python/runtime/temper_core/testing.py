# tempest:if tests
"""Run by `python -m`, it runs the `tests` package of the current folder, and writes JUnit XML to the path given."""

import functools
import re
import sys
import traceback
import unittest
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import TypeVar
from xml.etree import ElementTree

from ._console import init_simple_logging
from ._failures import Panic
from ._program import run_program

_Case = TypeVar("_Case", bound=unittest.TestCase)
_Raised = tuple[type[BaseException], BaseException, TracebackType] | tuple[None, None, None]
_MOST_CALLS_SHOWN = 32
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def checked(test: Callable[[_Case], str | None]) -> Callable[[_Case], None]:
    """Makes a test method from one that gives the text of its failure, or None."""

    @functools.wraps(test)
    def method(case: _Case) -> None:
        failures: list[str | None] = []
        try:
            run_program(lambda: failures.append(test(case)))
        except Panic as panic:
            raise case.failureException(str(panic)) from panic
        if failures[0] is not None:
            case.fail(failures[0])

    return method


def in_source_order(loader: unittest.TestLoader, tests: unittest.TestSuite, _pattern: str | None) -> unittest.TestSuite:
    """A test module's `load_tests`. Tests share module state, and unittest would order them by name."""
    cases = [case for suite in tests if isinstance(suite, unittest.TestSuite) for case in suite]
    places = {name: place for owner in {type(case) for case in cases} for place, name in enumerate(vars(owner))}
    by_name = {case.id().rpartition(".")[2]: case for case in cases if isinstance(case, unittest.TestCase)}
    return loader.suiteClass([by_name[name] for name in sorted(by_name, key=places.__getitem__)])


def _xml_text(text: str) -> str:
    return _NOT_XML.sub(lambda found: f"[0x{ord(found[0]):x}]", text)


def _source_place(frame: traceback.FrameSummary) -> str | None:
    """Where a frame is in the Temper source, if `tempest test` has put a map of lines beside its file."""
    lines = Path(f"{frame.filename}.lines")
    if frame.lineno is None or not lines.exists():
        return None
    entries = (line.partition(" ") for line in lines.read_text(encoding="utf-8").splitlines())
    earlier = [place for number, _, place in entries if int(number) <= frame.lineno]
    return earlier[-1] if earlier else None


def _source_stack(problem: BaseException | None) -> str:
    """The innermost calls of Temper code that a panic ended, a line each."""
    if problem is None:
        return ""
    if isinstance(problem.__cause__, Panic):
        return _source_stack(problem.__cause__)
    frames = reversed(traceback.extract_tb(problem.__traceback__, limit=-_MOST_CALLS_SHOWN))
    return "\n".join(f"  at {frame.name} ({place})" for frame in frames if (place := _source_place(frame)))


class _Report(unittest.TestResult):
    def __init__(self) -> None:
        super().__init__()
        self.suite = ElementTree.Element("testsuite", name="tests")

    def add_case(self, test: unittest.TestCase) -> ElementTree.Element:
        owner, _, name = test.id().rpartition(".")
        return ElementTree.SubElement(self.suite, "testcase", classname=owner, name=name)

    def add_problem(self, test: unittest.TestCase, tag: str, raised: _Raised) -> None:
        problem = ElementTree.SubElement(self.add_case(test), tag, message=_xml_text(str(raised[1])))
        problem.set("place", _xml_text(_source_stack(raised[1])))
        problem.text = _xml_text("".join(traceback.format_exception(raised[1])))
        print(f"{test.id()}: {raised[1]}", file=sys.stderr)

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.add_case(test)

    def addFailure(self, test: unittest.TestCase, err: _Raised) -> None:
        super().addFailure(test, err)
        self.add_problem(test, "failure", err)

    def addError(self, test: unittest.TestCase, err: _Raised) -> None:
        super().addError(test, err)
        self.add_problem(test, "error", err)


def main(report_path: str) -> int:
    init_simple_logging()
    tests = unittest.TestSuite()
    run_program(lambda: tests.addTest(unittest.defaultTestLoader.discover("tests", top_level_dir=".")))
    report = _Report()
    tests.run(report)
    report.suite.attrib.update(
        tests=str(report.testsRun), failures=str(len(report.failures)), errors=str(len(report.errors))
    )
    root = ElementTree.Element("testsuites")
    root.append(report.suite)
    ElementTree.ElementTree(root).write(report_path, encoding="utf-8", xml_declaration=True)
    return 0 if report.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
