"""The IR's optional forms give the right answers on the target that TEMPEST_BACKEND names."""

import os
import re
import subprocess
import unittest

import harness
from functional.compiling import printed
from systems import building
from systems.random_programs import Program

BACKEND = os.environ.get("TEMPEST_BACKEND", "interp")
SEEDS = building.seeds("0:300" if BACKEND == "interp" else "0:12")
BATCH = 50

# It prints its arguments and its input, and then does what its first argument says.
PROCESS = """(tempest 1 :lenient)
(uses "errors")
(class Spilt :extends [std::errors::Error] (field drops Int32))
(variable late Int32 :mutable)
(function point [] (op pointer_set (op address_of late) 1))
(function text [(data Bytes)] -> String (return (or_else (op bytes_to_string data 0 99) "not text")))
(function spill [] :bubbles (or_else (op string_to_int32 "tea" 10) (bubble (new Spilt 3)) : Void))
(body
  (let words (op process_arguments))
  (op log (op list_join words "|" (lambda [(word String)] -> String (return word))))
  (op log (call text (op process_read_line)))
  (op log (call text (op process_read_rest)))
  (op log (op bytes_length (op process_read_line)))
  (switch (op list_get words 0)
    (case "exit" => (op process_exit 263))
    (case "point" => (call point))
    (case "throw" => (call spill))
    => (op log (op bytes_get32 (op bytes_from_string "abcde") 3 true)))
  (op log "not reached")
  (let late 0))
"""


class OptionalForms(unittest.TestCase):
    maxDiff = 4000

    def check_random_programs(self, seeds, prepare):
        for start in range(0, len(seeds), BATCH):
            programs = [Program(seed) for seed in seeds[start : start + BATCH]]
            output = printed(prepare(building.random_file(programs)), BACKEND)
            parts = re.split("^(?=program )", output, flags=re.MULTILINE)[1:]
            for program, part in zip(programs, parts, strict=True):
                with self.subTest(program.seed):
                    self.assertEqual(part.split("\n"), [*program.printed, ""])

    def test_the_tour(self):
        self.assertEqual(printed(building.TOUR, BACKEND, "tour"), building.TOUR.with_suffix(".txt").read_text())

    def test_random_programs(self):
        self.check_random_programs(SEEDS, lambda source: source)

    @unittest.skipUnless(BACKEND in ("interp", "py") or "TEMPEST_SEEDS" in os.environ, "it is ordinary code by then")
    def test_random_programs_through_the_shared_lowerings(self):
        self.check_random_programs(SEEDS, building.lowered)

    def test_the_process(self):
        source = building.saved(PROCESS)
        endings = {
            "exit": (7, ""),
            "throw": (1, r"spilt \(drops: 3\)\s+caused by: parse error \(input: tea, .*\s+at main.tmpl:7:\d+"),
            "point": (1, "late.* is read before it is set"),
            "read": (1, "index 5 out of bounds for length 5"),
        }
        for word, (status, message) in endings.items():
            with self.subTest(word):
                command = [harness.TEMPEST, "run", "-b", BACKEND, "-o", "out", "--library", "main", source.name]
                done = subprocess.run(
                    [*command, "--", word, "-é b", ""],
                    input="één\r\ntwo\nthree".encode(),
                    cwd=source.parent,
                    capture_output=True,
                    check=False,
                )
                if b"was not found; install" in done.stderr:
                    harness.missing(done.stderr.decode())
                self.assertEqual(done.stdout.decode(), f"{word}|-é b|\néén\r\n\ntwo\nthree\n0\n", done.stderr)
                self.assertRegex(done.stderr.decode(), message or "^$")
                self.assertEqual(done.returncode, status)
