"""A work root for the custom driver in probe_driver.cpp."""

import os
import subprocess
import time
import unittest
from collections.abc import Callable, Mapping
from typing import Any

import harness

PROBE = harness.BUILD / "tests/probe-tempest"


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"still waiting after {seconds} s")
        time.sleep(0.02)


class ProbeTest(unittest.TestCase):
    """Starts with a library `lib` in the work root."""

    def setUp(self) -> None:
        self.root = harness.scratch()
        self.package = self.root / "temper.out/probe/lib"
        self.run_folder = self.root / "temper.out/.run-probe"
        self.env: dict[str, harness.Word] = {"TEMPEST_CACHE": harness.scratch(), "ROOT": self.root}
        self.write({"config.temper.md": harness.config("lib"), "main.temper": ""})

    def write(self, files: Mapping[str, str | bytes]) -> None:
        harness.write(self.root, files)

    def tempest(self, *words: harness.Word, status: int = 0, cwd: str = ".") -> harness.Result:
        done = harness.run(PROBE, *words, cwd=self.root / cwd, env=self.env, timeout=300)
        self.assertEqual(done.returncode, status, (done.stdout + done.stderr)[-4000:])
        return done

    def probe(self, command: str, *words: harness.Word, status: int = 0) -> harness.Result:
        return self.tempest(command, "-b", "probe", *words, status=status)

    def start(self, *words: harness.Word, **options: Any) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([PROBE, *words], cwd=self.root, env={**os.environ, **self.env}, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process
