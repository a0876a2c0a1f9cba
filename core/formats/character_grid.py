"""Rows of text as one rectangle of bytes, so that no reader loops over tiles."""

from collections import Counter
from collections.abc import Container, Mapping

import numpy as np

from core.errors import FormatError
from core.formats.lines import COST_SYMBOLS, FileLine, not_a_maze, wrong_width
from core.maze import Tile
from core.structures.arrays import Codes, Mask
from core.text import Text

MAX_SYMBOLS = 40  # besides the numbers that can be costs

_UNKNOWN = 255
_ASCII = 128
_BLOCK = 1 << 18  # few enough bytes to stay in the cache


class CharacterGrid:
    """Rows cut or padded with spaces to one width, with how often each symbol appears."""

    def __init__(self, rows: list[FileLine], width: int) -> None:
        self.rows, self.width = rows, width
        self._symbols = [chr(byte) for byte in range(_ASCII)]  # by the byte that stands for each
        self._byte_of = np.zeros(0, np.uint8)
        self._bytes = b"".join([self._encode(row.text[:width]).ljust(width) for row in rows])
        tally = _tally(self._bytes).most_common()
        self.counts = {self._symbols[byte]: count for byte, count in tally}  # the commonest first
        if len(self.counts.keys() - COST_SYMBOLS.keys()) > MAX_SYMBOLS:
            raise not_a_maze()

    def _encode(self, text: str) -> bytes:
        """Return a byte for each symbol. One beyond ASCII gets its byte when it is first met."""
        if text.isascii():
            return text.encode()
        if not len(self._byte_of):
            self._byte_of = np.full(0x110000, _UNKNOWN, np.uint8)
            self._byte_of[:_ASCII] = np.arange(_ASCII)
        points = np.frombuffer(text.encode("utf-32-le", "replace"), "<u4")
        while (at := (encoded := self._byte_of.take(points).tobytes()).find(_UNKNOWN)) >= 0:
            if len(self._symbols) == _UNKNOWN:
                raise not_a_maze()
            self._byte_of[points[at]] = len(self._symbols)
            self._symbols.append(text[at])
        return encoded

    def translate(self, values: Mapping[str, int], otherwise: int = 0) -> Codes:
        """Return the value of each symbol, top row first."""
        table = bytes(values.get(symbol, otherwise) for symbol in self._symbols).ljust(256)
        return np.frombuffer(self._bytes.translate(table), np.uint8).reshape(-1, self.width)

    def decode(self, meanings: Mapping[str, int]) -> Codes:
        """Return the tile codes. Refuses a symbol with no meaning, and a second start."""
        self.check_symbols(meanings)
        starts = [symbol for symbol in self.counts if meanings[symbol] == Tile.START]
        if sum(self.counts[symbol] for symbol in starts) > 1:
            raise self.second_start(starts)
        return self.translate(meanings)

    def check_symbols(self, known: Container[str]) -> None:
        if unknown := [symbol for symbol in self.counts if symbol not in known]:
            raise self.unexpected(min(unknown, key=self.find))

    def refuse_any(self, is_wrong: Mask, problem: Text) -> None:
        """Raise an error at the first character that is wrong, if there is one."""
        if is_wrong.any():
            row, offset = self.place(int(is_wrong.argmax()))
            raise row.error(offset, problem)

    def second_start(self, symbols: list[str]) -> FormatError:
        """Return the error that names the first two of these symbols."""
        is_start = self.translate(dict.fromkeys(symbols, 1)).tobytes()
        row, offset = self.place(first := is_start.find(1))
        problem = Text(
            "This is a second start. The first is on line {line}, column {column}.",
            line=row.number,
            column=row.column(offset),
        )
        if row.in_matrix:
            problem = Text("This is a second start. A maze has only one.")
        row, offset = self.place(is_start.find(1, first + 1))
        return row.error(offset, problem)

    def find(self, symbol: str) -> int:
        return self._bytes.find(self._symbols.index(symbol))

    def unexpected(self, symbol: str) -> FormatError:
        row, offset = self.place(self.find(symbol))
        is_padding = offset >= len(row.text)
        return wrong_width(row, self.width) if is_padding else row.unexpected(offset)

    def place(self, index: int) -> tuple[FileLine, int]:
        row, offset = divmod(index, self.width)
        return self.rows[row], offset


def _tally(content: bytes) -> Counter[int]:
    """Count each byte. Looking for the few already met is far quicker than counting all 256."""
    counts: Counter[int] = Counter()
    for at in range(0, len(content), _BLOCK):
        block = np.frombuffer(content, np.uint8)[at : at + _BLOCK]
        found: dict[int, int] = {}
        for byte, _ in counts.most_common():
            if sum(found.values()) < len(block):
                found[byte] = int(np.count_nonzero(block == byte))
        if sum(found.values()) < len(block):
            found = {byte: count for byte, count in enumerate(np.bincount(block).tolist()) if count}
        counts.update(found)
    return counts
