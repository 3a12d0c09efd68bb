"""Runs a translator and takes its cost."""

import os
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

Word = str | Path


@dataclass(frozen=True)
class Cost:
    cpu: float
    """Seconds, in the process and in the kernel."""
    wall: float
    mebibytes: float


@dataclass(frozen=True)
class Sources:
    root: Path
    paths: list[str]
    lines: int
    bytes: int


def save(root: Path, files: Mapping[str, str]) -> Sources:
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8")
    texts = files.values()
    return Sources(root, list(files), sum(text.count("\n") for text in texts), sum(len(t.encode()) for t in texts))


def own_and_children(*command: Word) -> tuple[float, float]:
    """The CPU seconds of a process itself, and of those that it starts."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        own = time.clock_gettime(~child.pid << 3 | 2)  # What clock_getcpuclockid gives on Linux.
        _, status, used = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"{command[0]} failed")
    return own, used.ru_utime + used.ru_stime - own


@dataclass(frozen=True)
class Meter:
    out: Path
    """The folder that translators write in. It is emptied before each run."""
    tries: int

    def once(self, *command: Word) -> Cost:
        shutil.rmtree(self.out, ignore_errors=True)
        self.out.mkdir()
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
            _, status, used = os.wait4(child.pid, 0)
        if status != 0:
            raise SystemExit(f"{command[0]} failed")
        return Cost(used.ru_utime + used.ru_stime, time.perf_counter() - start, 0)

    def peak(self, *command: Word) -> float:
        """MiB, under GNU time, since a child of Python starts with Python's own peak."""
        self.once("time", "--format=%M", f"--output={self.out}/peak", *command)
        return int((self.out / "peak").read_text()) / 1024

    def costs(self, *commands: Sequence[Word], repeat: int = 1) -> list[Cost]:
        """Each command's run that took the least CPU time. They take turns, so a busy spell slows them alike."""
        rounds = [[self.once(*command) for command in commands] for _ in range(self.tries * repeat)]
        best = [min(runs, key=lambda cost: cost.cpu) for runs in zip(*rounds, strict=True)]
        return [replace(cost, mebibytes=self.peak(*command)) for cost, command in zip(best, commands, strict=True)]

    def cost(self, *command: Word, repeat: int = 1) -> Cost:
        return self.costs(command, repeat=repeat)[0]
