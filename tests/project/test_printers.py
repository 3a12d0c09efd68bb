"""Passes decide and printers print: the rules for each back end's parts, and for the shared writers."""

import re
import unittest

from project.test_headers import HEADERS, INCLUDE, includes


def closure(header):
    direct = {name for name in includes(header) if name.startswith("tempest/emit/")}
    return direct.union(*map(closure, direct))


WRITER = "tempest/emit/body_writer.hpp"
SHARED_PRINTERS = [WRITER, *sorted(closure(WRITER))]
PRINTERS = SHARED_PRINTERS + [name for name in HEADERS if "/print/" in name]

# TypeScript is JavaScript's printer with another profile. The others hold what some back ends share.
NOT_WHOLE_BACKENDS = {"typescript", "dotnet", "scripted"}
PARTS = {"backend.hpp", "profile.hpp", "tables.hpp", "package.hpp", "print"}
OPTIONAL_PARTS = {"tables", "package", "passes", "runtime", "typings", "meson.build"}

FORBIDDEN = {
    "changes the program": r"(?<!const )\bstore&|\bconst_cast\b|\bfactory\b",
    "makes a name": r"\b(to_identifier|to_case)\(",
    "searches a body": r"\bwalk\(|\bsearch::",
    "decides whether to optimise": r"\.optimise\b",
}


def code_of(header):
    """Its text without comments and literals."""
    text = (INCLUDE / header).read_text(encoding="utf-8")
    return re.sub(r"""//.*|R"\((?s:.*?)\)"|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'""", " ", text)


def decides(header):
    """Whether it is an analysis or a pass. A `kinds.hpp` only declares the nodes and traits that passes leave."""
    return bool(re.search("/(analysis|passes)/", header)) and not header.endswith("/kinds.hpp")


def analyses():
    """The names of the classes and functions in analysis/, which a printer can see through its profile."""
    code = "\n".join(code_of(name) for name in HEADERS if name.startswith("tempest/analysis/"))
    classes = re.findall(r"^class (?:\[\[nodiscard\]\] )?(\w+)", code, flags=re.MULTILINE)
    functions = re.findall(r"^inline [^=(]*?(\w+)\(store const&", code, flags=re.MULTILINE)
    return classes, functions


class Printers(unittest.TestCase):
    maxDiff = None

    def assert_none(self, faults):
        self.assertFalse(faults, "".join(f"\n{fault}" for fault in faults))

    def test_every_back_end_has_the_same_parts(self):
        faults = []
        for folder in (INCLUDE / "tempest/backends").iterdir():
            parts = {path.name for path in folder.iterdir()}
            faults += [f"{folder.name} has {part}" for part in parts - PARTS - OPTIONAL_PARTS]
            if folder.name not in NOT_WHOLE_BACKENDS:
                faults += [f"{folder.name} lacks {part}" for part in PARTS - parts]
        self.assert_none(faults)

    def test_they_include_no_analysis_and_no_pass(self):
        self.assertGreater(len(PRINTERS), 50)
        self.assert_none([f"{name}: {other}" for name in PRINTERS for other in includes(name) if decides(other)])

    def test_they_name_no_analysis(self):
        classes, functions = analyses()
        self.assertIn("captures", classes)
        use_of_class = rf"({'|'.join(classes)})(?: const)?(?:[&*>]| \w|\(\w)"
        call = rf"({'|'.join(functions)})\([\w.]*ir"
        mention = re.compile(rf"(?<![\w.>])(?:{use_of_class}|{call})")
        found = [(name, match) for name in PRINTERS for match in mention.finditer(code_of(name))]
        self.assert_none(sorted({f"{name}: {match[1] or match[2]}" for name, match in found}))

    def test_they_only_read_the_program(self):
        self.assert_none(
            [
                f"{name} {deed}: {found[0]}"
                for name in PRINTERS
                for deed, pattern in FORBIDDEN.items()
                if (found := re.search(pattern, code_of(name)))
            ]
        )

    def test_only_the_ir_reads_a_node_as_words(self):
        outside = [name for name in HEADERS if not name.startswith("tempest/ir/")]
        self.assert_none([name for name in outside if re.search(r"\.(word_at|words_of)\(", code_of(name))])
