"""Runs the top level of the library whose package is the first argument."""

import importlib
import sys

from ._console import init_simple_logging
from ._program import run_program

init_simple_logging()
library = sys.argv.pop(1)
run_program(lambda: importlib.import_module(library))
# A package that bundles the runtime has a queue of its own.
for name, module in list(sys.modules.items()):
    if name.endswith(f"._bundled.{__package__}"):
        module.await_safe_to_exit()
