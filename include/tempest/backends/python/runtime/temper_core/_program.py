"""How a program starts and ends."""

import sys
from collections.abc import Callable
# tempest:if async net
from functools import partial

from ._turns import run_blocks, run_with_blocks
# tempest:end

_RECURSION_LIMIT = 10_000


def await_safe_to_exit() -> None:
    """Runs async blocks until none is queued and no request is in flight. Raises what a block failed with."""
    # tempest:if async net
    run_blocks()
    # tempest:end


def run_program(top_level: Callable[[], object]) -> None:
    """Runs `top_level` with room to recurse, and then any async blocks."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    # tempest:if async net
    top_level = partial(run_with_blocks, top_level)
    # tempest:end
    top_level()
