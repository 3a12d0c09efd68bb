import json

from target import Build, Runner

MANIFEST = """\
[package]
name = "bench"
version = "0.0.0"
edition = "2021"

[[bin]]
name = "bench"
path = {main}

[dependencies]
{library} = {{ path = "out/rust/{library}" }}
"""


def prepare(build: Build) -> Runner:
    build.translate("rust")
    library = "workloads" if build.source.is_dir() else build.source.stem
    manifest = MANIFEST.format(main=json.dumps(str(build.here / "main.rs")), library=library)
    (build.work / "Cargo.toml").write_text(manifest)
    build.run("cargo", "build", "--release", "--target-dir", "target")
    return Runner([build.work / "target/release/bench"], lacks=["json", "regex"])
