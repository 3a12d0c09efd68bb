"""Rust crates serve a client that is written by Rust's habits, once they are packed and installed."""

import functools
import json
import tarfile
import tomllib
import unittest
from pathlib import Path

import harness

HERE = Path(__file__).parent

# Folders of the output, each after those that it needs.
CRATES = ("temper-core", "std", "flags", "rollout", "kinds")

BUILT_ONCE = {"CARGO_INCREMENTAL": "0", "CARGO_PROFILE_DEV_DEBUG": "false"}

CLIENT_MANIFEST = """
[package]
name = "client"
version = "0.1.0"
edition = "2021"

[dependencies]
flags = "1.2"
rollout = "0.3"
kinds = "0.0.1"
"""

LOCAL_REGISTRY = """
[source.crates-io]
replace-with = "local"

[source.local]
directory = "registry"
"""


@functools.cache
def output():
    kinds = harness.library("kinds", (HERE / "rust/kinds.temper").read_text(encoding="utf-8"))
    return harness.translated("rust", harness.work_root(*harness.PUBLISHED_LIBRARIES, kinds))


def pack(crate, registry):
    """Unpacks the crate's `.crate` file in the registry. A lock file would need the runtime's optional HTTP client."""
    target = harness.scratch()
    options = ("--offline", "--no-verify", "--exclude-lockfile", "--target-dir", target)
    harness.check(harness.tool("cargo"), "package", *options, cwd=output() / crate)
    (packed,) = target.glob("package/*.crate")
    with tarfile.open(packed) as archive:
        archive.extractall(registry, filter="data")
    (registry / packed.stem / ".cargo-checksum.json").write_text(json.dumps({"files": {}}))


@functools.cache
def installed():
    """A clean project with the packed crates as its only registry. Clippy checks its programs as they are built."""
    files = {
        "Cargo.toml": CLIENT_MANIFEST,
        ".cargo/config.toml": LOCAL_REGISTRY,
        "src/bin/natural.rs": (HERE / "clients/client.rs").read_text(encoding="utf-8"),
        "src/bin/opening.rs": harness.opening_client("rust.md")[0],
    }
    project = harness.write(harness.scratch(), files)
    for crate in CRATES:
        pack(crate, project / "registry")
    strict = {"RUSTC_WORKSPACE_WRAPPER": harness.tool("clippy-driver"), "RUSTFLAGS": "-D warnings"}
    harness.check(harness.tool("cargo"), "build", "--offline", cwd=project, env=BUILT_ONCE | strict)
    return project


class Installed(unittest.TestCase):
    def test_the_natural_client(self):
        self.assertEqual(harness.check(installed() / "target/debug/natural"), "top level\nannounced\n")

    def test_the_client_that_opens_the_page(self):
        self.assertEqual(harness.check(installed() / "target/debug/opening"), harness.opening_client("rust.md")[1])

    def test_the_packages_have_their_authors_names_and_what_a_registry_demands(self):
        manifests = (tomllib.loads(path.read_text()) for path in installed().glob("registry/*/Cargo.toml"))
        packages = {each["package"]["name"]: each["package"] for each in manifests}
        self.assertEqual(sorted(packages), ["acme-runtime", "acme-std", "flags", "kinds", "rollout"])
        for name in ("acme-runtime", "acme-std", "flags", "rollout"):
            self.assertLessEqual({"description", "license"}, packages[name].keys(), name)


class Text(unittest.TestCase):
    def test_doc_tags_become_sections_and_hexadecimal_stays(self):
        code = (output() / "flags/src/mod.rs").read_text(encoding="utf-8")
        for text in (
            "/// # Arguments\n    ///\n    /// * `flag_name` - as it was registered\n",
            "/// # Returns\n    ///\n    /// true if the flag's rule admits the user\n",
            "/// # Errors\n    ///\n    /// `Err` if no flag has that name\n",
            "0x1b873593",
        ):
            self.assertIn(text, code)


class Bundles(unittest.TestCase):
    def test_a_small_bundle_lacks_what_it_does_not_use_and_serves_a_client(self):
        crate = harness.translated("rust", HERE / "rust/data.tmpl", "--bundle-runtime") / "main"
        modules = {path.stem for path in crate.glob("src/temper_core/*.rs")}
        self.assertIn("console", modules)
        self.assertEqual(modules & {"bytes", "date", "generator", "net", "process", "promise", "testing"}, set())
        harness.write(crate, {"examples/client.rs": (HERE / "clients/data.rs").read_text(encoding="utf-8")})
        command = (harness.tool("cargo"), "run", "--offline", "--example", "client")
        printed = harness.check(*command, cwd=crate, env=BUILT_ONCE | {"RUSTFLAGS": "-D warnings"})
        self.assertEqual(printed, 'Step { name: "a", rest: End } Task { work: .. }\n')
