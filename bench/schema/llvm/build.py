import os

from target import Build, Runner

# The IR calls the runtime's inline functions, which only link-time optimisation can inline.
FLAGS = ("-std=c11", "-O2", "-flto", "-DRECORDS_ARE_OBJECTS")


def prepare(build: Build) -> Runner:
    out = build.translate("llvm")
    sources = [*out.glob("*/src/*.ll"), *out.glob("temper-core/*.c"), *build.here.parent.glob("c/*.c")]
    includes = [f"-I{folder}" for folder in (out / "temper-core", *out.glob("*/include"))]
    build.run(os.environ.get("TEMPEST_CLANG", "clang-19"), *FLAGS, *includes, *sources, "-lm", "-ldl")
    return Runner([build.work / "a.out"])
