"""Rust's optional forms pass Clippy and the oldest Rust, and a client uses them."""

import unittest

import harness
from systems import building
from targets.test_rust import check_with_clippy, check_with_oldest_rust, client

PROGRAMS = building.HERE / "rust"


def output_on(backend, source):
    return harness.succeeded(harness.tempest("run", "-b", backend, "-o", "out", source, cwd=harness.scratch()))


class Rust(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        source = (building.CLIENTS / "client.rs").read_text(encoding="utf-8")
        output = client(source, building.telemetry("rust"), "telemetry", "temper-core")
        self.assertEqual(output, building.client_output())

    def test_results_and_borrows_agree_with_the_interpreter(self):
        for name in ("results.temper", "holding.tmpl"):
            with self.subTest(name):
                source = PROGRAMS / name
                self.assertEqual(output_on("rust", source), output_on("interp", source))

    def test_clippy_has_no_warning(self):
        check_with_clippy([building.tour("rust"), building.telemetry("rust")])

    def test_the_oldest_rust_has_no_warning(self):
        check_with_oldest_rust([building.tour("rust")])
