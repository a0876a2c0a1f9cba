"""Rows of text as one rectangle of bytes, so that no reader loops over tiles."""

from collections.abc import Mapping

import numpy as np

from core.arrays import Codes
from core.formats.lines import FileLine
from core.formats.writing import BLOCK, STROKES
from core.maze import Tile
from core.text import Text

Legend = Mapping[str, int]  # some symbols, and the code that they all stand for

_UNKNOWN = 255
# The few symbols beyond ASCII each get a byte of their own.
_BYTE_OF = np.full(0x10000, _UNKNOWN, np.uint8)
_BYTE_OF[:128] = np.arange(128)
_BYTE_OF[ord("\N{NO-BREAK SPACE}")] = ord(" ")
for _byte, _symbol in enumerate(sorted({BLOCK, *STROKES, "·"}), 128):
    _BYTE_OF[ord(_symbol)] = _byte


def _encode(text: str) -> bytes:
    """One byte a character, in upper case."""
    if text.isascii():
        return text.encode().upper()
    points = np.frombuffer(text.encode("utf-32-le", "replace"), "<u4")
    return _BYTE_OF.take(points, mode="clip").tobytes().upper()


class Sheet:
    """Rows cut or padded with spaces to one width. Letter case is ignored."""

    def __init__(self, rows: list[FileLine], width: int) -> None:
        self.rows = rows
        self.width = width
        self.symbols = b"".join([_encode(row.text[:width]).ljust(width) for row in rows])
        self._found: dict[int, bool] = {}

    def has(self, symbols: str) -> bool:
        """Whether any of these appears."""
        return any(self._has_byte(byte) for byte in _encode(symbols))

    def _has_byte(self, byte: int) -> bool:
        if byte not in self._found:
            self._found[byte] = byte in self.symbols
        return self._found[byte]

    def count(self, symbol: str) -> int:
        return int(np.count_nonzero(np.frombuffer(self.symbols, np.uint8) == _encode(symbol)[0]))

    def decode(self, legend: Legend) -> Codes:
        """The codes, top row first. Refuses a symbol outside the legend, and a second start."""
        table = bytearray([_UNKNOWN]) * 256
        for symbols, code in legend.items():
            for byte in _encode(symbols):
                table[byte] = code
        codes = self.symbols.translate(table)
        if _UNKNOWN in codes:
            row, offset = self.place(codes.find(_UNKNOWN))
            raise row.unexpected(offset)
        first = codes.find(Tile.START)
        if (second := codes.find(Tile.START, first + 1)) >= 0:
            row, offset = self.place(first)
            problem = Text(
                "This is a second start. The first is on line {line}, column {column}.",
                line=row.number,
                column=row.column(offset),
            )
            row, offset = self.place(second)
            raise row.error(offset, problem)
        return np.frombuffer(codes, np.uint8).reshape(len(self.rows), self.width)

    def place(self, index: int) -> tuple[FileLine, int]:
        row, offset = divmod(index, self.width)
        return self.rows[row], offset
