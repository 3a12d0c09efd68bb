import os

from target import Build, Runner


def prepare(build: Build) -> Runner:
    out = build.translate("c")
    sources = [*out.glob("*/src/*.c"), *out.glob("temper-core/*.c"), *build.here.glob("*.c")]
    includes = [f"-I{folder}" for folder in (out / "temper-core", *out.glob("*/include"))]
    build.run(os.environ.get("CC", "cc"), "-std=c11", "-O2", *includes, *sources, "-lm", "-ldl")
    return Runner([build.work / "a.out"])
