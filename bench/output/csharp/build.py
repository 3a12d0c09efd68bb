from dotnet_build import prepare_for
from target import Build, Runner


def prepare(build: Build) -> Runner:
    return prepare_for(build, "csharp", "cs")
