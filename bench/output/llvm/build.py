import os

from target import Build, Runner

# The IR calls the runtime's inline functions, which only link-time optimisation can inline.
FLAGS = ("-O2", "-flto", "-DNDEBUG", "-ffp-contract=off")


def prepare(build: Build) -> Runner:
    out = build.translate("llvm")
    clang = os.environ.get("TEMPEST_CLANG", "clang-19")
    build.run(clang, *FLAGS, "-c", *out.glob("*/src/*.ll"), *out.glob("temper-core/*.c"))
    both_sides = (build.here.parent / "c/main.cpp", build.here.parent / "cpp/hand.cpp", *build.work.glob("*.o"))
    build.run(clang, "--driver-mode=g++", "-std=c++17", *FLAGS, *both_sides, "-ldl")
    return Runner([build.work / "a.out"], lacks=["json"])
