"""Runs the example mini_ml."""

from pathlib import Path

import harness

TOUR = harness.TESTS / "functional/tour.tmpl"
CASTS = harness.TESTS / "functional/casts.tmpl"
LATE = harness.TESTS / "functional/late.tmpl"
SAMPLES = sorted((harness.ROOT / "examples/mini_ml/samples").glob("*.ml"))


def mini_ml(*sources: Path | str, cwd: Path = harness.ROOT) -> harness.Result:
    return harness.run(harness.BUILD / "examples/mini_ml/mini_ml", *sources, cwd=cwd)


def compiled(*sources: Path) -> Path:
    """A `.tmpl` file that runs the sources one after another."""
    return harness.write(harness.scratch(), {"main.tmpl": harness.succeeded(mini_ml(*sources))}) / "main.tmpl"


def printed(program: Path, backend: str = "interp", library: str = "main") -> str:
    return harness.succeeded(
        harness.tempest("run", "-b", backend, "-o", "out", "--library", library, program, cwd=harness.scratch())
    )
