"""JavaScript output passes the strict checker, installs with npm, and maps back to its source."""

import harness
from targets import network, node
from targets.network import cases

# A JavaScript call has no type arguments, and the checker infers wrong ones here. TypeScript's test has these too.
NEEDS_TYPE_ARGUMENTS = {"growing-generics", "nested-nullables"}


class JavaScript(node.Shared):
    backend = "js"

    def test_the_checker(self):
        for output in node.outputs("js"):
            folders = [folder for folder in node.package_folders(output) if folder.name not in NEEDS_TYPE_ARGUMENTS]
            files = [path for folder in folders for path in [*folder.rglob("*.js"), *folder.rglob("*.d.ts")]]
            node.tsc("--allowJs", "--checkJs", *files, cwd=output)

    def test_the_checker_on_a_client(self):
        node.tsc("--allowJs", "--checkJs", "--maxNodeModuleJsDepth", "9", "client.js", cwd=node.installed("js"))

    def test_requests_go_through_fetch_where_node_is_not(self):
        folder = harness.write(harness.scratch(), {"browser.cjs": "delete process.getBuiltinModule;\n"})
        table = [*cases.REDIRECTS, *cases.CHARSETS]
        network.check_cases(self, "js", table, {"NODE_OPTIONS": f"--require {folder}/browser.cjs"})

    def test_a_stack_trace_shows_the_temper_lines(self):
        files = {
            "deep/deep.temper": "// é\nexport let third(items: List<Int>): Int {\n  let at = 2;\n  items[at]\n}\n",
            "main.temper": 'let { third } = import("./deep");\n\nconsole.log("😀 ${third([1])}");\n',
        }
        root = harness.library("traced", files)
        done = self.tempest("run", root)
        self.assertEqual(done.returncode, 1)
        self.assertIn("index 2 out of bounds for length 1", done.stderr)
        self.assertIn(f"{root}/deep/deep.temper:4:", done.stderr)
        self.assertIn(f"{root}/main.temper:3:", done.stderr)
