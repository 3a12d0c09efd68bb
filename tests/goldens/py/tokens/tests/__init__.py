"""The library's top level runs before its tests."""

import importlib

importlib.import_module("tokens")
