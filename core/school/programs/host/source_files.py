"""Reads the Python in a user's file, which may be a notebook."""

import ast
import re
import warnings
from importlib.util import decode_source
from typing import NamedTuple

# A line that only a notebook understands: `%time`, `!ls`, `files = !ls`, `deque?`, `pip install`.
_MAGIC = re.compile(
    r"^([ \t]*)(?:(?:[\w, .]+=[ \t]*)?(?:%+[A-Za-z]|![^=\n])|\?|[\w.]+\?|(?:pip|conda) \w)"
    r"(?:.*\\\n)*.*$",
    re.MULTILINE,
)
# A cell that starts with %% is in another language, unless it is one of these.
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun)")
NOT_PYTHON = SyntaxError, ValueError, RecursionError, MemoryError


class BadCell(NamedTuple):
    """A cell of a notebook that is not Python, and so has been made a comment."""

    line: int  # of its error, in the whole source
    error: str
    text: str


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def python_in(path: str, content: bytes) -> tuple[bytes, list[BadCell]]:
    """Return the code in a file, and its bad cells. Raises `ValueError` for a damaged notebook."""
    if not is_notebook(path):
        return content, []
    import json

    try:
        cells = [each for each in json.loads(content)["cells"] if each["cell_type"] == "code"]
        texts = ["".join(each["source"]) for each in cells]
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError(path) from error
    lines: list[str] = []
    bad_cells = []
    for text in texts:
        code = _code_of(re.sub(r"\r\n?", "\n", text))
        if problem := syntax_error_in(code, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            message = f"{type(problem).__name__}: {problem.msg}"
            bad_cells.append(BadCell(len(lines) + (problem.lineno or 1), message, code))
            code = re.sub(r"(?m)^", "# ", code.replace("\0", ""))
        lines += [*code.split("\n"), ""]
    return "\n".join(lines).encode(errors="replace"), bad_cells


def _code_of(cell: str) -> str:
    """Drop the lines that only a notebook understands. In plain Python, % and ! are operators."""
    if _OTHER_LANGUAGE.match(cell):
        return ""
    if syntax_error_in(cell, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
        indent = re.match(r"(?:[ \t]*\n)*([ \t]*)", cell)  # a notebook allows an indented cell
        cell = re.sub(rf"(?m)^{indent[1] if indent else ''}", "", cell)
        cell = _MAGIC.sub(lambda magic: magic[1] and f"{magic[1]}pass", cell)
    return cell.rstrip()


def syntax_error_in(source: str, flags: int = 0) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "program", "exec", flags, dont_inherit=True)
    except NOT_PYTHON as error:
        return error if isinstance(error, SyntaxError) else SyntaxError(str(error))
    return None


def readable(source: bytes) -> str:
    """Decode a file for display. If Python cannot decode it, running it will say so."""
    source = source.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return decode_source(source)
    except (SyntaxError, UnicodeError):
        return source.decode(errors="replace")
