"""What examples/schema makes of schemas other than its own."""

import unittest

import harness
from systems import building


def compiled(text):
    return building.compile_schema(harness.write(harness.scratch(), {"a.schema": text}) / "a.schema")


class Schemas(unittest.TestCase):
    def test_a_fault_has_its_place(self):
        faults = {
            "record A\n  x Missing\n": "a.schema:2:.*`Missing` is not declared above",
            "record A\n  x [A]\n": "a.schema:2:.*`A` is not declared above",
            "record A\n": "a.schema:1:.*`A` is empty",
            "enum A\n  x 256\n": "a.schema:2:.*from 0 to 255",
            "enum A\n  x 1\n  y 1\n": "a.schema:1:.*a different Int32",
            "record A\n  x u8\n  x u8\n": "a.schema:3:.*`x`",
            "record u8\n  x u8\n": "a.schema:1:.*already declared",
            "  x u8\n": "a.schema:1:.*an indented line",
        }
        for text, message in faults.items():
            with self.subTest(text):
                done = compiled(text)
                self.assertRegex(done.stderr, message)
                self.assertEqual((done.returncode, done.stdout), (1, ""))

    def test_line_endings_tabs_and_a_byte_order_mark_change_nothing(self):
        clean = building.SCHEMA.read_text()
        saved = "\ufeff" + clean.replace("\n  ", "\n\t").replace("\n", "\r\n")
        self.assertEqual(harness.succeeded(compiled(saved)), harness.succeeded(compiled(clean)))
