import os
import shutil

from target import PROGRAMS, Build, Runner

FLAGS = ("-O2", "-DNDEBUG", "-ffp-contract=off", "-pthread")


def prepare(build: Build) -> Runner:
    names = [f"workload-{folder.name}" for folder in sorted(PROGRAMS.iterdir()) if folder.is_dir()]
    for name in names:
        library = shutil.copytree(PROGRAMS / name.removeprefix("workload-"), build.work / "sources" / name)
        (library / "config.temper.md").write_text(f'# {name}\n\n    export let name = "{name}";\n')
    build.run(build.tempest, "build", "-b", "cpp", "-w", "sources", "-o", "out")
    compiler = os.environ.get("CXX", "c++")
    generated = [f"out/cpp/{name}/init.cpp" for name in names if name != "workload-json"]
    generated += [f"out/cpp/std/{module}.cpp" for module in ("errors", "regex", "tempest/regex")]
    build.run(compiler, "-std=c++17", *FLAGS, "-Iout/cpp", *generated, build.here / "hand.cpp", build.here / "main.cpp")
    return Runner([build.work / "a.out"], lacks=["json"])
