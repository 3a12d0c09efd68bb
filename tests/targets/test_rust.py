"""Rust output passes Clippy, builds on the oldest Rust that it names, and serves a Cargo client."""

import functools
import json
import os
import shutil
import tomllib
import unittest
from pathlib import Path

import harness
from functional import compiling

CLIENT = harness.PACKAGES / "clients/client.rs"

UNSHARED = harness.TESTS / "targets/rust"

# Leaves out what only a debugger or a second build would use.
BUILT_ONCE = {"CARGO_INCREMENTAL": "0", "CARGO_PROFILE_DEV_DEBUG": "false"}

BUNDLE_CLIENT = """
fn main() {
    let tea = depot::Item::new("tea", 250, None::<&str>);
    println!("{} {}", orders::to_json(tea).unwrap(), hosted::echo("ab", None));
}
"""

CHAINS = """
export interface Part {}
export class Link(public next: Link?) {}
export class Nest(public inner: List<Part>) extends Part {}

export let links(count: Int): Link {
  var head = new Link(null);
  for (var i = 0; i < count; i += 1) { head = new Link(head); }
  head
}

export let nests(count: Int): Nest {
  var nest = new Nest([]);
  for (var i = 0; i < count; i += 1) { nest = new Nest([nest]); }
  nest
}
"""

CHAINS_CLIENT = """
#[derive(Clone)]
struct Leaf(std::sync::Arc<()>);

impl chains::PartTrait for Leaf {
    fn clone_boxed(&self) -> chains::Part {
        chains::Part::new(self.clone())
    }
}

fn main() {
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let freed = small_stack.spawn(|| {
        drop((chains::links(1_000_000), chains::nests(200_000)));
        let leaf = Leaf(Default::default());
        drop((0..1000).fold(chains::Part::new(leaf.clone()), |part, _| chains::Part::new(chains::Nest::new([part]))));
        std::sync::Arc::strong_count(&leaf.0)
    });
    println!("{}", freed.unwrap().join().unwrap());
}
"""

WRAPS_CLIENT = """
fn main() {
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let freed = small_stack.spawn(|| unshared::wrap_and_free(1_000_000));
    println!("{}", freed.unwrap().join().unwrap());
}
"""

BOUND_CLIENT = """
fn main() {
    threadbound::init(None).unwrap();
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let freed = small_stack.spawn(|| threadbound::chain_and_free(1_000_000));
    println!("{}", freed.unwrap().join().unwrap());
}
"""

DOCUMENTED = """
/**
 * ```
 * panic!()
 * ```
 *
 *     panic!()
 *
 * - ```rust
 *   panic!()
 * >     panic!()
 *
 * ~~~rust
 * panic!()
 */
export let one(): Int { 1 }

test("one is one") { assert(one() == 1); }
"""

EMBEDDED = """
(tempest 1)
(function width [(text String)] -> Int32 :connected
  :attribute "call.rust" "size_of_val($0.as_str()) as i32" :attribute "import.rust" "use std::mem::size_of_val;")
(test bytes [] -> String? :bubbles :test_only
  (if (op int32_ne (call width "thé") 4) (block (return (some "not in bytes"))))
  (return (null : String?)))
(test bubbles [] -> String? :bubbles :test_only (bubble))
(body)
"""


@functools.cache
def unshared():
    source = (UNSHARED / "unshared.temper").read_text(encoding="utf-8")
    return harness.translated("rust", harness.library("unshared", source))


@functools.cache
def threadbound():
    files = {"main.temper": "threadbound.temper", "other/other.temper": "other.temper"}
    sources = {path: (UNSHARED / name).read_text(encoding="utf-8") for path, name in files.items()}
    return harness.translated("rust", harness.library("threadbound", sources))


def workspaces(checked):
    """Each output in turn as a workspace, so that one command checks all its crates. It fetches no HTTP client.

    They take turns in one folder, where a file that is the same stays untouched, so Cargo checks the runtime once.
    """
    folder, earlier = harness.scratch(), {}
    for output in checked:
        files = harness.read(output)
        if runtime := files.get("temper-core/Cargo.toml"):
            files["temper-core/Cargo.toml"] = runtime.partition(b"[features]")[0] + b"[features]\nnet = []\n"
        members = [path.parent.name for path in sorted(output.glob("*/Cargo.toml"))]
        files["Cargo.toml"] = f'[workspace]\nresolver = "2"\nmembers = {json.dumps(members)}\n'
        for name in earlier.keys() - files.keys():
            (folder / name).unlink()
        yield harness.write(folder, dict(files.items() - earlier.items()))
        earlier = files


def cargo(*words, cwd):
    return harness.check(harness.tool("cargo"), words[0], "--offline", "--quiet", *words[1:], cwd=cwd, env=BUILT_ONCE)


def client(source, output, *crates):
    """What a new project prints, which depends on these crates."""
    manifest = '[package]\nname = "client"\nversion = "0.1.0"\nedition = "2021"\n\n[dependencies]\n'
    manifest += "".join(f"{crate} = {{ path = {json.dumps(str(output / crate))} }}\n" for crate in crates)
    return cargo("run", cwd=harness.write(harness.scratch(), {"Cargo.toml": manifest, "src/main.rs": source}))


@functools.cache
def outputs():
    casts = harness.translated("rust", compiling.CASTS)
    bundled = harness.packages("rust", "--bundle-runtime")
    return [harness.built("rust"), harness.packages("rust"), casts, unshared(), threadbound(), bundled]


def check_with_clippy(checked):
    harness.tool("cargo-clippy")
    for workspace in workspaces(checked):
        cargo("clippy", "--workspace", "--all-targets", "--", "-D", "warnings", cwd=workspace)


def check_with_oldest_rust(checked):
    folder = os.environ.get("TEMPEST_OLDEST_RUST") or harness.missing("TEMPEST_OLDEST_RUST is not set")
    tools = {"RUSTC": Path(folder, "rustc"), "RUSTFLAGS": "-D warnings"}
    version = harness.check(tools["RUSTC"], "--version")
    assert version.startswith("rustc 1.71."), version
    command = [Path(folder, "cargo"), "check", "--offline", "--workspace", "--all-targets"]
    for workspace in workspaces(checked):
        harness.check(*command, cwd=workspace, env=tools | BUILT_ONCE)


class Checkers(unittest.TestCase):
    def test_clippy(self):
        check_with_clippy(outputs())

    def test_the_oldest_rust(self):
        check_with_oldest_rust(outputs())


class Packages(unittest.TestCase):
    def test_a_client_uses_the_libraries(self):
        client(CLIENT.read_text(encoding="utf-8"), harness.packages("rust"), "depot", "orders", "hosted", "temper-core")

    def test_bundled_libraries_need_only_each_other(self):
        alone = harness.scratch()
        for name in ("depot", "orders", "hosted"):
            shutil.copytree(harness.packages("rust", "--bundle-runtime") / name, alone / name)
        self.assertEqual(client(BUNDLE_CLIENT, alone, "depot", "orders", "hosted"), '{"tea":250} abab\n')

    def test_metadata_comes_from_the_config(self):
        depot, orders = (
            tomllib.loads((harness.packages("rust") / name / "Cargo.toml").read_text()) for name in ("depot", "orders")
        )
        self.assertEqual(depot["package"]["description"], 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot["package"]["version"], depot["package"]["license"]), ("1.2.3", "MIT"))
        self.assertEqual(sorted(orders["dependencies"]), ["depot", "temper-core", "temper-std"])
        self.assertEqual(orders["dependencies"]["depot"], {"path": "../depot", "version": "=1.2.3"})

    def test_long_chains_are_freed_on_a_small_stack(self):
        self.assertEqual(
            client(CHAINS_CLIENT, harness.translated("rust", harness.library("chains", CHAINS)), "chains"), "1\n"
        )

    def test_cargo_runs_the_tests_and_finds_none_in_comments(self):
        report = cargo("test", cwd=harness.translated("rust", harness.library("documented", DOCUMENTED)) / "documented")
        self.assertEqual(
            [line for line in report.splitlines() if line.startswith("running")], ["running 1 test", "running 0 tests"]
        )

    def test_cargo_runs_the_tests_in_source_order(self):
        output = harness.translated("rust", harness.work_root(*harness.folders("load-order")))
        self.assertIn("6 passed; 0 failed", cargo("test", "--lib", cwd=output / "app"))

    def test_an_embedder_spells_a_host_function(self):
        root = harness.write(harness.scratch(), {"main.tmpl": EMBEDDED})
        done = harness.tempest("test", "-b", "rust", "main.tmpl", cwd=root)
        self.assertIn("bubbles - Bubble", done.stdout + done.stderr)
        self.assertIn("Tests passed: 1 of 2", done.stdout + done.stderr)


class Unshared(unittest.TestCase):
    def test_the_answers_are_the_interpreters(self):
        ours, expected = (
            harness.succeeded(
                harness.tempest("run", "-b", backend, "-w", ".", "-o", harness.scratch(), cwd=unshared().parents[1])
            )
            for backend in ("rust", "interp")
        )
        self.assertEqual(ours, expected)
        self.assertIn("true true true\n", ours)

    @harness.about_optimised_output
    def test_what_stays_in_its_function_has_no_lock(self):
        code = (unshared() / "unshared/src/mod.rs").read_text(encoding="utf-8")
        for text in (
            "let mut plain: Vec<i32> = vec![5, 3];",
            "let mut text = String::new();",
            "let mut counts = Table::",
            "let mut alone = tens(up_to(1));",
            "fn tens(mut source: impl Steps<i32>) -> impl Steps<i32>",
            "tens(Cursor::new(source.clone()))",
            "let total = cell::Cell::new(",
            "Inline<LeafInner>",
            "InlineLink<WrapInner>",
            ".ok_or(Error::new())?",
        ):
            self.assertIn(text, code)

    def test_long_chains_are_freed_on_a_small_stack(self):
        self.assertEqual(client(WRAPS_CLIENT, unshared(), "unshared").splitlines()[-1], "1")


class Threadbound(unittest.TestCase):
    def test_it_agrees_with_the_interpreter_and_frees_a_long_chain(self):
        expected = harness.tempest("run", "-b", "interp", "-w", ".", cwd=threadbound().parents[1])
        self.assertEqual(client(BOUND_CLIENT, threadbound(), "threadbound"), harness.succeeded(expected) + "999999\n")

    def test_only_what_may_leave_its_thread_is_shared(self):
        code = (threadbound() / "threadbound/src/mod.rs").read_text(encoding="utf-8")
        for text in (
            "LocalLink<NodeInner>",
            "visits: cell::Cell<i32>",
            "lines: LocalListBuilder<f64>",
            "text: LocalStringBuilder",
            "counts: LocalMapBuilder<",
            "waiting: LocalQueue<Node>",
            "seen: LocalBitVector",
            *(f"Arc<{name}Inner>" for name in ("Stored", "Held", "Argument", "Erased", "Yielded")),
        ):
            self.assertIn(text, code)


class Loans(unittest.TestCase):
    def test_a_last_read_is_lent_while_a_later_operand_assigns_the_variable(self):
        """Nothing reads that assignment, which linters object to, so this is not among the test programs."""
        source = """
            let count(start: String): Int {
              var items = [start, "second"];
              items[do { items = []; 1 }].countBetween(String.begin, start.end)
            }
            console.log(count("abc").toString());
        """
        folder = harness.write(harness.scratch(), {"lent.temper": source})
        self.assertEqual(harness.succeeded(harness.tempest("run", "-b", "rust", "lent.temper", cwd=folder)), "3\n")
