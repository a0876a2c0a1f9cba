"""Find the one matrix in a JSON text, and turn its rows into lines for the grid reader."""

import json
import re
from collections import deque
from math import inf
from typing import Any

from core.errors import FormatError
from core.formats.lines import INFINITY, FileLine, not_one_tile, symbol_for
from core.formats.reader_types import NotAMazeError
from core.shapes import check_size
from core.text import Text, encodable

MAX_MEGABYTES = 64

# Blank lines, comments and a code fence may come first.
_START = re.compile(r"\ufeff?\s*+(?:(?:```|//|# )[^\r\n]*+\s++){0,9}+(?=[\[{])")
_OBJECT = re.compile(r'[\s\[]*\{\s*"[^"]*"\s*:')
_END = re.compile(r"start|end$|goal|exit|entr|finish|target|d[eé]part|sortie|arriv", re.IGNORECASE)
_DRAWN = re.compile(r"#|(.)\1\1")
_MOST_SYMBOLS = 16
_NAMES_SHOWN = 5


class JsonRows(list[FileLine]):
    """The rows of the matrix, one character a tile, and what to say about the rest of the file."""

    notes: tuple[Text, ...] = ()
    names_its_ends = False


def may_be_json(text: str) -> bool:
    return bool(_START.match(text))


def rows_in(text: str) -> JsonRows | None:
    """Return the matrix, or None if the text is no JSON: Python's and C's lists look much alike."""
    if not (start := _START.match(text)) or len(text) > MAX_MEGABYTES * 10**6:
        return None
    try:
        content, end = json.JSONDecoder().raw_decode(text, start.end())
        if text[end:].strip("` \t\r\n"):
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        if not _OBJECT.match(text, start.end()):
            return None
        problem = Text("The JSON is damaged or cut short here.")
        raise FileLine(error.lineno, "").error(error.colno - 1, problem) from None
    except (RecursionError, ValueError):
        raise NotAMazeError("This JSON is nested too deeply, or has too long a number.") from None
    values = _named_values(content)
    matrix = _one_matrix(values)
    check_size(len(matrix[0]), len(matrix))
    rows = JsonRows(_row(number, cells, len(matrix[0])) for number, cells in enumerate(matrix, 1))
    if isinstance(matrix[0][0], bool):
        rows.notes += (Text("“true” was read as 1, and “false” as 0."),)
    if others := [name for name, value in values if value is not matrix]:
        left_out = Text("Only the matrix was read, and not {names}.", names=_listed(others))
        rows.notes += (left_out,)
        rows.names_its_ends = any(_END.search(key) for name in others for key in name.split("."))
    return rows


def _named_values(content: Any) -> list[tuple[str, Any]]:
    """List what the JSON holds, each with its keys, down to matrices and plain values."""
    values, waiting = [], deque([("", content)])
    while waiting:
        name, value = waiting.popleft()
        if isinstance(value, dict):
            waiting += ((f"{name}.{key}".removeprefix("."), each) for key, each in value.items())
        elif _is_list_of(value, dict) or (_is_list_of(value, list) and _is_list_of(value[0], list)):
            waiting += ((f"{name}[{index}]", each) for index, each in enumerate(value))
        else:
            values.append((name, value))
    return values


def _is_list_of(value: Any, kind: type) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, kind) for v in value)


def _one_matrix(values: list[tuple[str, Any]]) -> list[Any]:
    """Return the list of lists or, failing that, of strings. Pairs under a key are positions."""
    tables = [(name, rows) for name, rows in values if _is_list_of(rows, list) and any(rows)]
    pairs = [name for name, rows in tables if name and {*map(len, rows)} == {2}]
    found = [(name, rows) for name, rows in tables if {*map(len, rows)} != {2} or not name] or [
        (name, rows)
        for name, rows in values
        if _is_list_of(rows, str) and any(rows) and (not name or _is_drawing(rows))
    ]
    if len(found) > 1:
        raise NotAMazeError(
            "This JSON has {count} matrices: {names}. Keep only the maze's.",
            count=len(found),
            names=_listed([name for name, _ in found]),
        )
    if not found and pairs:
        raise NotAMazeError(
            "This JSON has pairs in {names}, but no matrix with a number for every tile.",
            names=_listed(pairs),
        )
    if not found:
        raise NotAMazeError(
            "This JSON has no matrix: a list of rows, each a list of numbers or of true and false."
        )
    matrix: list[Any] = found[0][1]
    return matrix


def _is_drawing(rows: list[str]) -> bool:
    """Whether strings are the rows of a maze, and not words or code."""
    return any(map(_DRAWN.search, rows)) and len(set().union(*rows)) <= _MOST_SYMBOLS


def _row(number: int, cells: str | list[Any], width: int) -> FileLine:
    if len(cells) != width:
        raise FormatError(
            "Row {row} of the matrix has a length of {found}, and the first has {expected}.",
            row=number,
            found=len(cells),
            expected=width,
        )
    row = FileLine(number, "", in_matrix=True)
    if isinstance(cells, str):
        return row._replace(text=cells)
    if wrong := {*map(type, cells)} - {bool, int, float, str}:
        problem = Text("A tile must be a number, true, false or one character.")
        raise row.error(next(at for at, cell in enumerate(cells) if type(cell) in wrong), problem)
    words = {cell: _written(cell) for cell in dict.fromkeys(cells)}
    symbols = {cell: symbol_for(word or " ") or "" for cell, word in words.items()}
    for cell, symbol in symbols.items():
        if not symbol:
            raise row.error(cells.index(cell), not_one_tile(words[cell]))
    return row._replace(
        text="".join(map(symbols.__getitem__, cells)),
        original=",".join(map(words.__getitem__, cells)),
    )


def _written(cell: float | str) -> str:
    if cell in (inf, "inf", "Infinity"):
        return INFINITY
    return str(int(cell) if isinstance(cell, bool) else cell)


def _listed(names: list[str]) -> str:
    shown = [json.dumps(name[:40], ensure_ascii=False) for name in names[:_NAMES_SHOWN]]
    return encodable(", ".join(shown + ["…"] * (len(names) > _NAMES_SHOWN)))
