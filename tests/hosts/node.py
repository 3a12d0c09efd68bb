"""The tests of host code that JavaScript and TypeScript packages must both pass."""

import functools
import json
import os
import shutil
import unittest

import harness
from targets import node

CLIENTS = harness.TESTS / "hosts/clients/node"


@functools.cache
def small_bundle(backend):
    return harness.translated(backend, harness.work_root(CLIENTS / "kinds"), "--bundle-runtime")


def installed(backend, page):
    """A new project with the packed libraries, and the clients, which the strict checker has compiled."""
    project = harness.write(harness.scratch(), {"package.json": '{"type": "module"}'})
    node.npm("pack", *node.package_folders(harness.published(backend)), small_bundle(backend) / "kinds", cwd=project)
    node.npm("install", *sorted(project.glob("*.tgz")), cwd=project)
    harness.write(project, {"opening.ts": harness.opening_client(page)[0]})
    for client in CLIENTS.glob("*.ts"):
        shutil.copy(client, project)
    node.tsc("--noEmit", "false", *project.glob("*.ts"), cwd=project)
    return project


class Shared(unittest.TestCase):
    backend = ""
    page = ""

    @classmethod
    def setUpClass(cls):
        cls.project = installed(cls.backend, cls.page)

    def printed(self, client):
        return harness.check(harness.tool("node"), client, cwd=self.project)

    def test_a_natural_client(self):
        self.assertEqual(self.printed("flags.js"), "done\n")

    def test_a_client_of_a_bundle_with_other_kinds_of_types(self):
        self.assertEqual(self.printed("kinds.js"), "done\n")

    def test_the_client_that_opens_the_page(self):
        self.assertEqual(self.printed("opening.js"), harness.opening_client(self.page)[1])

    def test_packages_need_only_the_names_that_their_author_chose(self):
        described = json.loads((self.project / "node_modules/rollout/package.json").read_text())
        self.assertEqual(sorted(described["dependencies"]), ["@acme/runtime", "@acme/std", "flags"])

    def test_npm_would_publish_each_package(self):
        for archive in sorted(self.project.glob("*.tgz")):
            # `node.npm` runs offline.
            report = node.npm("publish", archive, "--dry-run", "--tag", "latest", cwd=self.project)
            self.assertRegex(report, r"^\+ [@\w/]+@\d")

    def test_declarations_have_doc_tags_and_no_twins(self):
        package = self.project / "node_modules/flags"
        text = (package / ("_types" if self.backend == "ts" else "") / "flags.d.ts").read_text()
        tags = [
            "@param major changes when old clients break",
            "@param traits what else is known\n   *   of the user",
            "@returns true if the flag's rule admits the user",
            "@throws {UnknownFlag} if no flag has that name",
            "@throws {temper.Bubble} if it fails",
        ]
        for tag in tags:
            self.assertIn(tag, text)
        self.assertNotIn("Unchecked", text)

    def test_a_bundle_lacks_the_parts_that_it_does_not_use(self):
        files = set(os.listdir(small_bundle(self.backend) / "kinds/_bundled/core"))
        self.assertLessEqual({"index.js", "generators.js"}, files)
        self.assertEqual(files & {"bytes.js", "dates.js", "http.js", "http.d.ts", "testing.js", "turns.js"}, set())

    def test_tests_run_under_the_chosen_names(self):
        root = harness.published(self.backend).parents[1]
        done = harness.tempest("test", "-b", self.backend, "-w", ".", "--library", "flags", cwd=root)
        self.assertEqual(harness.succeeded(done), "Tests passed: 1 of 1\n")
