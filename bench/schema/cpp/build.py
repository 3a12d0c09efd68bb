import os

from target import Build, Runner

FLAGS = ("-std=c++17", "-O2", "-DNDEBUG", "-ffp-contract=off", "-pthread")


def prepare(build: Build) -> Runner:
    packages = build.translate("cpp")
    sources = [packages / "telemetry/init.cpp", packages / "std/errors.cpp", *sorted(build.here.glob("*.cpp"))]
    build.run(os.environ.get("CXX", "c++"), *FLAGS, f"-I{packages}", *sources)
    return Runner([build.work / "a.out"])
