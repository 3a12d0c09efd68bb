"""C's optional forms are free of warnings, undefined behaviour and leaks, and a C client uses them."""

import re
import unittest

import harness
from functional.compiling import printed
from systems import building
from systems.random_programs import Program
from targets import native
from targets.test_c import FLAT, clang, gcc

LIFETIMES = building.HERE / "lifetimes.tmpl"

OVERRUN = """(tempest 1 :lenient)
(function say [] -> Int32 (op log "first") (return 1))
(body (let items (op array_filled 0 : Array<Int32 3>)) (op array_set items 3 (call say)))
"""


def strict(output, compiler):
    return native.Archive(output, compiler, *native.STRICT, *native.SANITIZERS)


def check_overrun(case, backend):
    source = building.saved(OVERRUN)
    done = harness.tempest("run", "-b", backend, source.name, cwd=source.parent)
    case.assertEqual(done.stdout, "first\n")
    case.assertIn("index 3 out of bounds for length 3", done.stderr)


class C(unittest.TestCase):
    maxDiff = 4000

    def check_both_styles(self, source, library, expected):
        """Each style runs under one compiler's sanitizers, and is also shown to the other."""
        for options, runner, reader in (((), gcc(), clang()), (FLAT, clang(), gcc())):
            with self.subTest(options):
                output = harness.translated("c", source, *options)
                own = (output / library).glob("src/**/*.c")
                harness.check(reader, *native.STRICT, *native.includes(output), "-fsyntax-only", *own)
                self.assertEqual(strict(output, runner).run(output / library / "main.c"), expected)

    def test_a_client_decodes_and_asks_for_errors(self):
        archive = strict(building.telemetry("c"), gcc())
        self.assertEqual(archive.run(building.CLIENTS / "client.c"), building.client_output())

    def test_the_tour(self):
        self.check_both_styles(building.TOUR, "tour", building.TOUR.with_suffix(".txt").read_text())

    def test_hosts_see_their_own_types(self):
        header = re.sub(r"\s+", " ", (building.tour("c") / "tour/include/tour/tour.h").read_text())
        self.assertIn("tour_Suit_DARK_SPADES = -2, } tour_Suit;", header)
        self.assertIn("typedef struct tour_Card { tour_Suit suit; uint8_t rank; } tour_Card;", header)
        self.assertIn("void tour_bump(uint16_t *counter, uint16_t steps[2]);", header)
        self.assertIn("(div_t text);", header)

    def test_random_programs(self):
        programs = [Program(seed) for seed in building.seeds("0:4")]
        expected = "".join(f"{line}\n" for program in programs for line in program.printed)
        self.check_both_styles(building.random_file(programs), "main", expected)

    def test_no_store_is_lost_and_no_pointer_dangles(self):
        source = building.saved(LIFETIMES.read_text())
        self.check_both_styles(source, "main", printed(source, "interp"))

    def test_an_index_is_checked_after_the_value_is_worked_out(self):
        check_overrun(self, "c")
