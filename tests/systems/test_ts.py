"""TypeScript's optional forms compile in strict mode, and a client uses them."""

import unittest

import harness
from systems import building, test_js
from targets import node


def compile_packages(output):
    harness.check(harness.tool("tsc"), "--build", *node.package_folders(output), cwd=output)


class TypeScript(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        output = building.telemetry("ts")
        compile_packages(output)
        node.tsc(test_js.with_client(output, "client.mts"), cwd=output)
        client = test_js.with_client(output, "client.mjs")
        self.assertEqual(harness.check(harness.tool("node"), client), building.client_output())

    def test_the_checker(self):
        compile_packages(building.tour("ts"))
