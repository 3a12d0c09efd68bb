"""Types leave no trace in what the compiler writes, so the hand-written side is JavaScript's."""

from target import Build, Runner


def prepare(build: Build) -> Runner:
    workloads = build.translate("ts") / "workloads"
    build.run("tsc", "--build", workloads)
    return Runner(["node", build.here.parent / "js/main.js", workloads / "dist"])
