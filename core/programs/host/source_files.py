"""Reads the Python in a user's file, which may be a notebook."""

import re
from importlib.util import decode_source

_MAGIC = re.compile(r"^([ \t]*)(?:%+[A-Za-z]|![^=]).*$", re.MULTILINE)
# A cell that starts with %% is in another language, unless it is one of these.
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun)")


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def python_in(path: str, content: bytes) -> bytes:
    """The code that a file holds. Raises `ValueError` for a damaged notebook."""
    if not is_notebook(path):
        return content
    import json

    try:
        cells = [each for each in json.loads(content)["cells"] if each["cell_type"] == "code"]
        return "\n".join(_code_of("".join(each["source"])) for each in cells).encode()
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError(path) from error


def _code_of(cell: str) -> str:
    """A cell less its % and ! lines. In a cell that is plain Python, those are operators."""
    if _OTHER_LANGUAGE.match(cell):
        return ""
    if _MAGIC.search(cell):
        try:
            compile(cell, "cell", "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            cell = _MAGIC.sub(lambda magic: magic[1] and f"{magic[1]}pass", cell)
    return cell.rstrip() + "\n"


def readable(source: bytes) -> str:
    """A file's text, to show. If Python cannot decode it, running it will say so."""
    source = source.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return decode_source(source)
    except (SyntaxError, UnicodeError):
        return source.decode(errors="replace")
