"""The programs that use the IR's optional forms, for each target's tests."""

import functools
import os
from pathlib import Path

import harness
from systems.random_programs import HEAD, Program, library_text

HERE = harness.TESTS / "systems"
CLIENTS = HERE / "clients"
SCHEMA = harness.ROOT / "examples/schema/telemetry.schema"
TOUR = HERE / "tour.tmpl"


def seeds(default: str) -> range:
    """TEMPEST_SEEDS, such as `100:300`, chooses others."""
    return range(*map(int, os.environ.get("TEMPEST_SEEDS", default).split(":")))


def saved(text: str) -> Path:
    return harness.write(harness.scratch(), {"main.tmpl": text}) / "main.tmpl"


def random_file(programs: list[Program]) -> Path:
    return saved(HEAD + library_text("main", programs))


def lowered(source: Path) -> Path:
    """The same program without any optional form."""
    return saved(harness.check(harness.BUILD / "examples/schema/lowered", source))


def compile_schema(source: Path) -> harness.Result:
    return harness.run(harness.BUILD / "examples/schema/schema", source)


@functools.cache
def telemetry(backend: str) -> Path:
    """The back end's output for the library `telemetry` of examples/schema, with std and the runtime."""
    return harness.translated(backend, saved(harness.succeeded(compile_schema(SCHEMA))))


def client_output() -> str:
    """What each client in `clients/` prints."""
    return (CLIENTS / "expected.txt").read_text()


@functools.cache
def tour(backend: str) -> Path:
    """The back end's output for the library `tour`, which has every optional form, for its strict checkers."""
    return harness.translated(backend, TOUR)
