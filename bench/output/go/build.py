import shutil

from target import Build, Runner


def prepare(build: Build) -> Runner:
    modules = [manifest.parent for manifest in build.translate("go").glob("*/go.mod")]
    for source in build.here.glob("*.go"):
        shutil.copy(source, build.work)
    build.run("go", "mod", "init", "example.com/bench")
    build.run("go", "work", "init", ".", *modules)
    build.run("go", "build", "-trimpath", "-o", "bench")
    # One thread, so that CPU time is the work itself, with no idle collector's.
    return Runner(["env", "GOMAXPROCS=1", build.work / "bench"])
