"""JavaScript packages feel native, and can be published."""

import os
import shutil

import harness
from hosts import node
from targets.node import tsc

BACKEND = harness.ROOT / "include/tempest/backends/js"


class JavaScript(node.Shared):
    backend = "js"
    page = "js.md"

    def test_the_runtimes_declarations_are_what_tsc_makes_of_its_comments(self):
        """TEMPEST_UPDATE_GOLDENS=1 rewrites them."""
        folder = harness.write(harness.scratch(), {"package.json": '{"type": "module"}'})
        shutil.copytree(BACKEND / "runtime", folder, dirs_exist_ok=True)
        emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--removeComments", "--outDir", "made"]
        tsc("--allowJs", "--checkJs", *emit, "index.js", "testing.js", cwd=folder)
        made = harness.read(folder / "made")
        del made["index.d.ts"]
        if os.environ.get("TEMPEST_UPDATE_GOLDENS"):
            shutil.rmtree(BACKEND / "typings")
            harness.write(BACKEND / "typings", made)
        self.assertEqual(harness.read(BACKEND / "typings"), made)
