from target import Build, Runner


def prepare(build: Build) -> Runner:
    return Runner(["node", build.here / "main.js", build.translate("js") / "calls"])
