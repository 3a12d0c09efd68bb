"""The interpreter, beside the hand-written Python."""

import sys

from target import Build, Runner


def prepare(build: Build) -> Runner:
    return Runner([sys.executable, "-B", build.here / "main.py", build.tempest, build.work])
