"""Lua's optional forms pass its linters, give the same answers on each Lua, and a client uses them."""

import os
import shutil
import unittest
from unittest import mock

import harness
from systems import building, test_targets
from targets import test_lua

CLIENT = building.CLIENTS / "client.lua"

# Patterns that give two values, that are no call, and that bubble.
PATTERNS = """(tempest 1 :lenient)
(function place [(text String)] -> Int32 :connected :inline :attribute "call.lua" "string.find($0, 'b')" (return 0))
(function size [(text String)] -> Int32 :connected :inline :attribute "call.lua" "#$0" (return 0))
(function first [(text String)] -> Int32 :bubbles :connected :inline
  :attribute "call.lua" "string.byte($0) or temper.bubble()" (return 0))
(body
  (op log (op list_length (list (call place "abc"))))
  (call size "dropped")
  (op log (concat (or_else (call first "a") 0) " " (or_else (call first "") -1))))
"""


class Lua(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        for version in test_lua.LUAS:
            with self.subTest(version):
                self.assertEqual(test_lua.lua(version, building.telemetry("lua"), CLIENT), building.client_output())

    def test_the_older_luas(self):
        """`test_targets.py` runs the newest."""
        for version in test_lua.LUAS[1:]:
            chosen = mock.patch.dict(os.environ, TEMPEST_LUA=str(harness.tool(version)))
            with self.subTest(version), chosen, mock.patch.object(test_targets, "BACKEND", "lua"):
                forms, result = test_targets.OptionalForms, unittest.TestResult()
                unittest.defaultTestLoader.loadTestsFromTestCase(forms).run(result)
                self.assertEqual(result.failures + result.errors, [])

    def test_a_pattern_in_line_is_one_value_wherever_it_stands(self):
        source = building.saved(PATTERNS)
        done = harness.tempest("run", "-b", "lua", "--library", "main", source.name, cwd=source.parent)
        self.assertEqual(harness.succeeded(done), "1\n97 -1\n")

    def test_the_checkers(self):
        folder = shutil.copytree(building.tour("lua"), harness.scratch() / "all")
        shutil.copytree(building.telemetry("lua") / "telemetry", folder / "telemetry")
        test_lua.lint(folder, CLIENT)
        self.assertIn("no problems found", harness.succeeded(test_lua.language_server(folder)))
