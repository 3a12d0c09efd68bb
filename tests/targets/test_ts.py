"""TypeScript output compiles in strict mode, and installs with npm, declarations included."""

import harness
from targets import node


class TypeScript(node.Shared):
    backend = "ts"

    def compile(self, output):
        harness.check(harness.tool("tsc"), "--build", *node.package_folders(output), cwd=output)

    def test_the_checker(self):
        for output in node.outputs("ts"):
            self.compile(output)

    def test_the_declarations_serve_a_client(self):
        node.tsc("client.ts", cwd=node.installed("ts"))
