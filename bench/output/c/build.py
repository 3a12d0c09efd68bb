import os

from target import Build, Runner

FLAGS = ("-O2", "-DNDEBUG", "-ffp-contract=off")


def prepare(build: Build) -> Runner:
    out = build.translate("c")
    sources = [*out.glob("*/src/*.c"), *out.glob("temper-core/*.c")]
    includes = [f"-I{folder}" for folder in (out / "temper-core", *out.glob("*/include"))]
    build.run(os.environ.get("CC", "cc"), "-std=c11", *FLAGS, *includes, "-c", *sources)
    both_sides = (build.here / "main.cpp", build.here.parent / "cpp/hand.cpp", *build.work.glob("*.o"))
    build.run(os.environ.get("CXX", "c++"), "-std=c++17", *FLAGS, *both_sides, "-ldl")
    return Runner([build.work / "a.out"], lacks=["json"])
