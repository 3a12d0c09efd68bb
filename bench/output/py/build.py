import sys

from target import Build, Runner


def prepare(build: Build) -> Runner:
    path = ":".join(str(package) for package in build.translate("py").iterdir())
    return Runner(["env", f"PYTHONPATH={path}", sys.executable, "-B", build.here / "main.py"])
