"""Where a user's program prints when no debugger is listening: standard error, or nowhere."""

import sys
from contextlib import suppress

_is_silenced = False


def silence_programs() -> None:
    """Drop their output from now on. A window does this, to spare the terminal that launched it."""
    global _is_silenced
    _is_silenced = True


def echo(text: str) -> None:
    if sys.stderr and not _is_silenced:
        with suppress(OSError):
            sys.stderr.write(text)
            sys.stderr.flush()
