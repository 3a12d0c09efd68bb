# tempest:if process
"""The process's arguments, input and exit status."""

import logging
import os
import sys


def arguments() -> tuple[str, ...]:
    return tuple(os.fsencode(each).decode(errors="replace") for each in sys.argv[1:])


def read_line() -> bytes:
    return sys.stdin.buffer.readline()


def read_rest() -> bytes:
    return sys.stdin.buffer.read()


def exit_process(status: int) -> None:
    """`sys.exit` would end only the thread that runs async blocks."""
    logging.shutdown()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status & 0xFF)
