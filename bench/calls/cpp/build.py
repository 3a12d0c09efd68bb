import os

from target import Build, Runner

FLAGS = ("-std=c++14", "-O2", "-DNDEBUG", "-ffp-contract=off", "-pthread")


def prepare(build: Build) -> Runner:
    """Each side is a unit of its own, so that neither is inlined into the loops."""
    build.run(build.tempest, "build", "-b", "cpp", "-w", build.source, "-o", "out")
    sources = ("out/cpp/calls/init.cpp", build.here / "hand.cpp", build.here / "main.cpp")
    build.run(os.environ.get("CXX", "c++"), *FLAGS, "-Iout/cpp", *sources)
    return Runner([build.work / "a.out"])
