"""What the tests of Lua, Python, JavaScript and TypeScript share."""

import functools
import re
from pathlib import Path

import harness

HOT_PATHS = Path(__file__).parent / "hot-paths"
PANIC = re.compile(r"index -?\d+ out of bounds for length \d+")


@functools.cache
def hot_paths(backend):
    """The output for the code that is spelled for speed."""
    return harness.translated(backend, harness.work_root(HOT_PATHS))


def outcome(*options, **env):
    root = harness.work_root(HOT_PATHS)
    printed = harness.succeeded(harness.tempest("run", *options, "-w", ".", cwd=root, env=env))
    tested = harness.tempest("test", *options, "-w", ".", cwd=root, env=env)
    return printed.splitlines(), PANIC.findall(tested.stdout)


def assert_hot_paths_agree(case, backend, **env):
    lines, panics = outcome()
    case.assertEqual(len(panics), (HOT_PATHS / "lists.temper").read_text().count("\ntest("))
    found_lines, found_panics = outcome("-b", backend, **env)
    for found, line in zip(found_lines, lines, strict=True):
        case.assertEqual(found, line)
    case.assertEqual(found_panics, panics)
