"""`console.log`, over `logging`."""

import logging
import sys


class LoggingConsole:
    """Logs at the informational level, to the logger of this name."""

    __slots__ = ("_logger",)

    def __init__(self, name: str) -> None:
        self._logger = logging.getLogger(name)

    def log(self, message: str, /) -> None:
        self._logger.info(message)


def init_simple_logging() -> None:
    """Sends each message to standard output, bare and as UTF-8."""
    if (reconfigure := getattr(sys.stdout, "reconfigure", None)) is not None:
        reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(level=logging.INFO, format="%(message)s", stream=sys.stdout)
