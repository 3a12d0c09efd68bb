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
calls = {{ path = "out/rust/calls" }}
"""


def prepare(build: Build) -> Runner:
    build.translate("rust")
    (build.work / "Cargo.toml").write_text(MANIFEST.format(main=json.dumps(str(build.here / "main.rs"))))
    build.run("cargo", "build", "--release", "--target-dir", "target")
    return Runner([build.work / "target/release/bench"])
