"""Rust's optional forms pass Clippy and the oldest Rust, and a client uses them."""

import unittest

from systems import building
from targets.test_rust import check_with_clippy, check_with_oldest_rust, client


class Rust(unittest.TestCase):
    def test_a_client_decodes_and_catches_errors(self):
        source = (building.CLIENTS / "client.rs").read_text(encoding="utf-8")
        printed = client(source, building.telemetry("rust"), "telemetry", "temper-core", "temper-std")
        self.assertEqual(printed, building.client_output())

    def test_clippy_has_no_warning(self):
        check_with_clippy([building.tour("rust"), building.telemetry("rust")])

    def test_the_oldest_rust_has_no_warning(self):
        check_with_oldest_rust([building.tour("rust")])
