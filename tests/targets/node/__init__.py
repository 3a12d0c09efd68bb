"""The tests that JavaScript and TypeScript output must both pass."""

import functools
import json
import os
import shutil
import unittest
from pathlib import Path

import harness
from targets import network, scripted

CORNERS = Path(__file__).resolve().parent / "corners"
TOUR = harness.TESTS / "functional/tour.tmpl"
NAMES = ("depot", "orders", "hosted")

REQUEST_IN_A_TEST = """
let { NetRequest } = import("std/net");
test("asks") {
  async { (): GeneratorResult<Empty> extends GeneratorFn =>
    let text = do { (await (await new NetRequest("ADDRESS/got").send()).bodyContent) ?? "empty" } orelse "no reply";
    assert(false) { text }
  }
}
"""


def tsc(*words, cwd):
    """Runs the checker in strict mode, where it can find Node's types."""
    modules = os.environ.get("TEMPEST_NODE_MODULES") or harness.missing("TEMPEST_NODE_MODULES is not set")
    options = ["--strict", "--target", "es2022", "--module", "nodenext", "--noEmit"]
    types = ["--types", "node", "--typeRoots", f"{modules}/@types"]
    return harness.check(harness.tool("tsc"), "--ignoreConfig", *options, *types, *words, cwd=cwd)


def npm(*words, cwd):
    settings = {"npm_config_cache": harness.scratch(), "npm_config_update_notifier": "false"}
    return harness.check(harness.tool("npm"), *words, "--offline", "--no-audit", "--no-fund", cwd=cwd, env=settings)


def package_folders(output):
    return sorted(path.parent for path in output.glob("*/package.json"))


@functools.cache
def installed(backend, *options):
    """A new project that has only the packed libraries, and the clients."""
    project = harness.write(harness.scratch(), {"package.json": '{"type": "module"}'})
    npm("pack", *package_folders(harness.packages(backend, *options)), cwd=project)
    npm("install", *sorted(project.glob("*.tgz")), cwd=project)
    for client in ("client.js", "client.ts"):
        shutil.copy(harness.PACKAGES / "clients" / client, project)
    return project


@functools.cache
def extras(backend):
    """The output for what `harness.built` leaves out."""
    return harness.translated(backend, harness.work_root(CORNERS)), harness.translated(backend, TOUR)


def outputs(backend):
    return harness.built(backend), harness.packages(backend), *extras(backend), scripted.hot_paths(backend)


class Shared(unittest.TestCase):
    backend = ""

    def compile(self, output):
        """Makes the packages in an output folder ready to import."""

    def tempest(self, command, root, *options):
        return harness.tempest(command, "-b", self.backend, "-w", ".", *options, cwd=root)

    def test_hot_paths_give_the_same_answers(self):
        scripted.assert_hot_paths_agree(self, self.backend)

    def printed(self, output, script):
        self.compile(output)
        return harness.check(harness.tool("node"), "--input-type=module", "--eval", script, cwd=output)

    def test_a_client_uses_installed_libraries(self):
        self.assertEqual(harness.check(harness.tool("node"), "client.js", cwd=installed(self.backend)), "done\n")

    def test_bundled_libraries_need_no_runtime(self):
        project = installed(self.backend, "--bundle-runtime")
        self.assertEqual(sorted(path.name for path in project.glob("node_modules/[!.]*")), sorted(NAMES))
        self.assertEqual(harness.check(harness.tool("node"), "client.js", cwd=project), "done\n")

    def test_metadata_comes_from_the_config(self):
        depot, orders = (
            json.loads((harness.packages(self.backend) / name / "package.json").read_text()) for name in NAMES[:2]
        )
        self.assertEqual(depot["description"], 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot["version"], depot["license"]), ("1.2.3", "MIT"))
        self.assertEqual(sorted(orders["dependencies"]), ["@temperlang/core", "@temperlang/std", "depot"])
        self.assertEqual(orders["dependencies"]["depot"], "1.2.3")

    def test_the_config_names_the_package_and_its_dependencies(self):
        settings = '    export let js: JsConfig = { name: "@acme/geo", dependencies: ["@acme/units@^2.0.0"] };\n'
        files = {"config.temper.md": harness.config("geo") + settings, "a.temper": "export let n = 1;"}
        output = harness.translated(self.backend, harness.library("geo", files))
        described = json.loads((output / "geo/package.json").read_text())
        self.assertEqual(described["dependencies"]["@acme/units"], "^2.0.0")
        self.assertEqual(self.printed(output, 'console.log((await import("@acme/geo")).n)'), "1\n")

    def test_without_host_code_the_bodies_run(self):
        script = 'import { echo, tallyOf } from "hosted"; console.log(echo("a"), tallyOf([1]))'
        self.assertEqual(self.printed(harness.packages(self.backend, "--no-connected"), script), "no host code -1\n")

    def test_corners_agree_with_the_interpreter(self):
        root = harness.work_root(CORNERS)
        expected = harness.succeeded(harness.tempest("run", "-w", ".", cwd=root))
        self.assertIn("near loud near\n", expected)
        self.assertEqual(harness.succeeded(self.tempest("run", root)), expected)
        self.assertEqual(harness.succeeded(self.tempest("test", root, "--bundle-runtime")), "Tests passed: 3 of 3\n")

    def test_npm_runs_the_tests(self):
        self.assertRegex(npm("test", cwd=extras(self.backend)[0] / "corners"), r"pass 3\n")

    def test_lists_that_host_code_gets_are_frozen(self):
        script = (
            'import { held, doubled } from "corners"; console.log([held().item, doubled([1])].map(Object.isFrozen))'
        )
        self.assertIn("[ true, true ]\n", self.printed(extras(self.backend)[0], script))

    def test_a_host_class_may_extend_several_interfaces(self):
        script = """
            import { type } from "@temperlang/core";
            import { Base, Loud, Near, Quiet } from "corners";
            class Mine extends type(Quiet, Loud) {}
            console.log("mine:", new Mine().who(), [Base, Loud, Near].map((each) => new Mine() instanceof each).join());
        """
        self.assertIn("mine: loud true,true,false\n", self.printed(extras(self.backend)[0], script))

    def test_sums_are_tagged_objects(self):
        output = extras(self.backend)[1]
        script = """
            import { Tree, size } from "main";
            const tree = Tree.Node(Tree.Leaf(), 1, { _tag: "Leaf" });
            console.log(size(tree), JSON.stringify(tree));
        """
        shown = '1 {"_tag":"Node","left":{"_tag":"Leaf"},"value":1,"right":{"_tag":"Leaf"}}\n'
        self.assertEqual(self.printed(output, script), TOUR.with_suffix(".txt").read_text() + shown)

    def test_orelse_catches_a_hosts_bubble_and_nothing_else(self):
        source = """
            export let guarded(f: fn (): Int throws Bubble): Int { f() orelse -1 }
            export let relay(sent: Promise<Int>): Void {
              async { (): GeneratorResult<Empty> extends GeneratorFn => console.log("${await sent orelse -2}"); }
            }
        """
        script = """
            import { throws } from "node:assert";
            import { bubble } from "@temperlang/core";
            import { guarded, relay } from "guards";
            throws(() => guarded(() => null.length), TypeError);
            relay(Promise.resolve(5));
            relay(Promise.reject(new Error()));
            console.log(guarded(bubble));
        """
        output = harness.translated(self.backend, harness.library("guards", source))
        self.assertEqual(self.printed(output, script), "-1\n5\n-2\n")

    def test_a_panic_abandons_queued_blocks(self):
        source = 'async { (): GeneratorResult<Empty> extends GeneratorFn => console.log("late"); }\npanic();'
        done = self.tempest("run", harness.library("stops", source))
        self.assertEqual((done.returncode, done.stdout), (1, ""))

    def test_a_test_that_waits_for_host_code_does_not_pass_unfinished(self):
        source = """
            @connected let later(): Promise<Int>;
            test("waits") {
              async { (): GeneratorResult<Empty> extends GeneratorFn => assert((await later() orelse 0) == 2); }
            }
        """
        files = {"main.temper": source, "_connected.js": "export const later = async () => 1;\n"}
        done = self.tempest("test", harness.library("waits", files))
        self.assertIn("waits - the test ended while a block was waiting", done.stdout)

    def test_a_test_waits_for_its_request(self):
        source = REQUEST_IN_A_TEST.replace("ADDRESS", f"http://{network.serve(self, {}).authority}")
        self.assertIn("asks - GET /got\n", self.tempest("test", harness.library("net", source)).stdout)
