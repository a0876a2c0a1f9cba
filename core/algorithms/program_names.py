"""Tells a user's program from one of our algorithms, by the name that the user typed."""

import re

_PYTHON_FILE = re.compile(r"(.*\.(?:py|ipynb))(?::(\w+))?", re.IGNORECASE | re.DOTALL)


def command_in(spelling: str) -> tuple[str, str] | None:
    """Return the protocol and the command of `run:COMMAND` or `mms:COMMAND`."""
    prefix, colon, command = spelling.partition(":")
    prefix = prefix.strip().lower()
    return (prefix, command.strip()) if colon and prefix in ("run", "mms") else None


def file_in(spelling: str) -> tuple[str, str] | None:
    """Return the file and the function of `FILE.py[:FUNCTION]`. The file may be a notebook."""
    match = None if command_in(spelling) else _PYTHON_FILE.fullmatch(spelling.strip())
    return (match[1], match[2] or "") if match else None


def names_a_program(spelling: str) -> bool:
    return bool(command_in(spelling) or file_in(spelling))
