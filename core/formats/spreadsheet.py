"""Tables as CSV, for a spreadsheet to open."""

import csv
import io
from collections.abc import Iterable
from itertools import chain

# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def csv_text(
    header: Iterable[object], rows: Iterable[Iterable[object]], decimal_point: str = "."
) -> str:
    """Write a table as CSV. A decimal comma brings semicolons and a byte order mark, for Excel."""

    def cell(value: object) -> object:
        if isinstance(value, float):
            return str(round(value, 3)).replace(".", decimal_point)
        is_formula = isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA)
        return f"'{value}" if is_formula else value

    table, has_comma = io.StringIO(), decimal_point == ","
    writer = csv.writer(table, delimiter=";" if has_comma else ",", lineterminator="\n")
    writer.writerows(map(cell, row) for row in chain([header], rows))
    return "\N{BYTE ORDER MARK}" * has_comma + table.getvalue()
