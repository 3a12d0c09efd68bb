"""Runs a library's top level: `python -m temper_core my_lib`."""

import importlib
import sys

from ._console import init_simple_logging
from ._turns import run_program

init_simple_logging()
library = sys.argv.pop(1)
run_program(lambda: importlib.import_module(library))
# A package that bundles the runtime has a queue of its own.
for name, module in list(sys.modules.items()):
    if name.endswith("._bundled.temper_core"):
        module.await_safe_to_exit()
