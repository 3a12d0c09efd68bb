"""What the Python tests share: the command under test, scratch folders, and tools that may be missing.

    TEMPEST_BUILD              the build folder (default: build)
    TEMPEST                    the command (default: tools/tempest there)
    TEMPEST_REQUIRE_CHECKERS   makes a missing tool a failure instead of a skip
    TEMPEST_UNOPTIMISED        gives --no-optimise to each command that translates
    TEMPEST_PROGRAMS           the only folders of tests/programs to use, with commas between their names

One file runs by itself as, for example, `PYTHONPATH=tests python3 -m unittest driver.test_output`.
"""

import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent
PACKAGES = TESTS / "packages"
# The libraries that each target's client program uses.
CLIENT_LIBRARIES = (PACKAGES / "depot", PACKAGES / "orders", PACKAGES / "hosted")
# Those that each target's natural client uses, and that are published under names of their own.
PUBLISHED_LIBRARIES = (PACKAGES / "flags", PACKAGES / "rollout")
BUILD = Path(os.environ.get("TEMPEST_BUILD", ROOT / "build")).resolve()
TEMPEST = Path(os.environ.get("TEMPEST", BUILD / "tools/tempest")).resolve()
UNOPTIMISED = bool(os.environ.get("TEMPEST_UNOPTIMISED"))

Word = str | Path
Result = subprocess.CompletedProcess[str]

about_optimised_output = unittest.skipIf(UNOPTIMISED, "it is about optimised output")

_scratch = tempfile.TemporaryDirectory(prefix="tempest-tests-")


def scratch() -> Path:
    """A new, empty folder that lasts until the tests end."""
    return Path(tempfile.mkdtemp(dir=_scratch.name)).resolve()


def missing(why: str) -> NoReturn:
    if os.environ.get("TEMPEST_REQUIRE_CHECKERS"):
        raise AssertionError(why)
    raise unittest.SkipTest(why)


def tool(name: str, setting: str = "") -> str:
    """The path of a program, from the environment variable `setting` or the PATH. Skips the test without it."""
    return shutil.which(os.environ.get(setting) or name) or missing(f"{name} is not installed")


def run(*command: Word, cwd: Path = ROOT, env: Mapping[str, Word] = {}, timeout: float = 900) -> Result:
    """Runs a command with `env` added to the environment, and collects its output as it is."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=timeout,
        check=False,
    )
    out, err = (stream.decode(errors="replace") for stream in (done.stdout, done.stderr))
    return subprocess.CompletedProcess(command, done.returncode, out, err)


def succeeded(done: Result) -> str:
    """The standard output of a command that must have succeeded."""
    if done.returncode != 0:
        command = " ".join(map(str, done.args))[:500]
        raise AssertionError(f"{command} gave {done.returncode}:\n{(done.stdout + done.stderr)[-8000:]}")
    return done.stdout


def check(*command: Word, cwd: Path = ROOT, env: Mapping[str, Word] = {}) -> str:
    return succeeded(run(*command, cwd=cwd, env=env))


def tempest(*words: Word, cwd: Path, env: Mapping[str, Word] = {}) -> Result:
    """Runs the command under test. Skips the test if that needs a toolchain that is not installed."""
    if UNOPTIMISED and words[0] in ("build", "run", "test", "compile"):
        words = (words[0], "--no-optimise", *words[1:])
    done = run(TEMPEST, *words, cwd=cwd, env=env)
    for line in done.stderr.splitlines():
        if line.startswith("error: ") and "was not found; install" in line:
            missing(line.removeprefix("error: "))
    return done


def write(folder: Path, files: Mapping[str, str | bytes]) -> Path:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


def read(folder: Path) -> dict[str, bytes]:
    """Every file under the folder, by its relative path."""
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def config(name: str) -> str:
    return f'# {name}\n\n    export let name = "{name}";\n'


def library(name: str, sources: str | Mapping[str, str]) -> Path:
    """A scratch folder with a library of these files, or with this text as its main.temper."""
    files = {"main.temper": sources} if isinstance(sources, str) else sources
    return write(scratch(), {"config.temper.md": config(name), **files})


def work_root(*libraries: Path) -> Path:
    """A scratch folder with a copy of each library."""
    root = scratch()
    for folder in libraries:
        shutil.copytree(folder, root / folder.name, ignore=shutil.ignore_patterns("temper.out"))
    return root


def folders(parent: str) -> list[Path]:
    """The folders in a folder of tests/."""
    if parent == "programs" and (chosen := os.environ.get("TEMPEST_PROGRAMS")):
        return [TESTS / parent / name for name in chosen.split(",")]
    return sorted(path for path in (TESTS / parent).glob("*") if path.is_dir() and path.name != "temper.out")


def translated(backend: str, source: Path, *options: str) -> Path:
    """The back end's output folder for a work root in scratch, which then holds that folder, or for one file."""
    root, inputs = (source, ["-w", "."]) if source.is_dir() else (scratch(), [str(source), "-o", "temper.out"])
    succeeded(tempest("build", "-b", backend, *inputs, *options, cwd=root))
    return root / "temper.out" / backend


@functools.cache
def packages(backend: str, *options: str) -> Path:
    """The back end's output for the libraries that clients use. Tests share it."""
    return translated(backend, work_root(*CLIENT_LIBRARIES), *options)


@functools.cache
def published(backend: str, *options: str) -> Path:
    """The back end's output for `flags` and `rollout`. Tests share it."""
    return translated(backend, work_root(*PUBLISHED_LIBRARIES), *options)


def opening_client(page: str) -> tuple[str, str]:
    """The first two blocks of code on a page of docs/targets: a client of `flags`, and what it prints."""
    text = (ROOT / "docs/targets" / page).read_text(encoding="utf-8")
    client, printed = re.findall(r"^```\w*\n(.*?)^```$", text, flags=re.MULTILINE | re.DOTALL)[:2]
    return client, printed


@functools.cache
def programs(backend: str) -> list[Path]:
    """The test programs for the back end to run and check. Under TEMPEST_UNOPTIMISED, one is left out if it imports
    nothing, and its package and the runtime are byte for byte what the optimised tests get."""
    every = folders("programs")
    if not UNOPTIMISED or backend == "interp":
        return every
    root = work_root(*every)
    plain = read(translated(backend, root))
    check(TEMPEST, "build", "-b", backend, "-w", ".", "-o", "optimised", cwd=root)
    optimised = read(root / "optimised" / backend)
    changed = {path.partition("/")[0] for path, _ in plain.items() ^ optimised.items()}
    unchanged = {path.partition("/")[0] for path in plain} - changed

    def is_checked_already(program: Path) -> bool:
        imports = any(b"import(" in text for text in read(program).values())
        return {program.name, "temper-core"} <= unchanged and not imports

    return [program for program in every if not is_checked_already(program)]


@functools.cache
def built(backend: str) -> Path:
    """The back end's output for the test programs, test libraries and goldens, with std and the runtime: what its
    strict checkers check."""
    return translated(backend, work_root(*programs(backend), *folders("libraries"), *folders("goldens/sources")))
