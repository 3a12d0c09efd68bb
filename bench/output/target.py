"""What a target's build.py is given, and what it gives back."""

import runpy
import subprocess
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent / "programs"
Word = str | Path


@dataclass(frozen=True)
class Runner:
    command: Sequence[Word]
    """With `generated|hand NAME SIZE ROUNDS` added, it runs the workload ROUNDS times and prints each result."""
    lacks: Collection[str] = ()
    """The std workloads for which the platform has no library of its own."""
    warm_up: int = 1
    """The rounds after which the code runs at its full speed."""


@dataclass(frozen=True)
class Build:
    tempest: Path
    here: Path
    """The target's folder."""
    work: Path
    """An empty folder."""
    source: Path = PROGRAMS
    """A work root, or a file in the text form."""

    def run(self, *command: Word) -> None:
        """Runs a tool in the work folder, and shows its output if it fails."""
        done = subprocess.run(command, cwd=self.work, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")

    def translate(self, backend: str, *options: str) -> Path:
        """The folder that holds the packages of the workloads, std and the runtime."""
        inputs: list[Word] = ["-w", self.source] if self.source.is_dir() else [self.source]
        self.run(self.tempest, "build", "-b", backend, *inputs, "-o", "out", *options)
        return self.work / "out" / backend


def prepare(build: Build) -> Runner:
    """Builds by the `build.py` of the target's folder, or else by the workloads' one for that target."""
    own = build.here / "build.py"
    script = own if own.exists() else PROGRAMS.parent / build.here.name / "build.py"
    runner: Runner = runpy.run_path(str(script))["prepare"](build)
    return runner
