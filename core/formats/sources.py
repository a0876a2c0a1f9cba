"""Read a file, a stream or a string, with the reader that its content calls for."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

import numpy as np
import webencodings

from core.errors import FormatError, OptionError, SizeError
from core.files import errors_named
from core.formats import text_reader
from core.formats.foreign import json_matrix
from core.formats.lines import MAX_LINES, line_too_long, too_many_lines
from core.formats.reader_types import Answers, LoadedMaze, NotAMazeError

# Room for the largest maze with its table of costs, which is five bytes a tile, and a path.
MAX_MEGABYTES = 500
# More than the longest line allowed, in any encoding.
_CHUNK = 1 << 19

_IMAGE = re.compile(
    rb"(?P<PNG>\x89PNG) | (?P<GIF>GIF8[79]a) | (?P<JPEG>\xff\xd8\xff)"
    rb"| (?P<BMP>BM.{4}\0{4}) | (?P<WebP>RIFF.{4}WEBP)",
    re.DOTALL | re.VERBOSE,
)
_UNASKED = Answers()
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


def read_file(path: Path | str, *, answers: Answers = _UNASKED) -> LoadedMaze:
    """Read a maze in any format."""
    with errors_named(str(path)), Path(path).open("rb") as stream:
        return _read_stream(stream, answers)


def read_stream(stream: BinaryIO, name: str, *, answers: Answers = _UNASKED) -> LoadedMaze:
    """Read a maze from a stream, which need not be able to seek."""
    with errors_named(name):
        return _read_stream(stream, answers)


def read_text(text: str, name: str = "text", *, answers: Answers = _UNASKED) -> LoadedMaze:
    """Read a maze from text that was pasted or typed."""
    with errors_named(name):
        return text_reader.read(text, answers)


def text_of(path: Path) -> str:
    """Read a text file, within the limits of a maze's."""
    with path.open("rb") as stream:
        return _decode(_gather_text(b"", _chunks(stream)))


def _read_stream(stream: BinaryIO, answers: Answers) -> LoadedMaze:
    chunks = _chunks(stream)
    head = next(chunks, b"")
    if signature := _IMAGE.match(head):
        from core.formats.pictures import picture_reader as pictures  # Pillow is slow to import

        return pictures.read(_rewound(stream, head, chunks), str(signature.lastgroup), answers)
    if head.startswith(b"%PDF-"):
        raise FormatError("A PDF cannot be opened. Save its maze as a PNG image first.")
    text = _decode(head)
    if _BINARY.search(text, 0, 4096):
        raise FormatError("This is neither text nor a PNG, GIF, BMP, JPEG or WebP image.")
    if answers.trace:
        raise OptionError("Only a picture can be traced, and this is text.")
    if answers.grid or answers.light_walls:
        raise OptionError("A grid and light walls are for a picture, and this is text.")
    if len(head) < _CHUNK:
        return text_reader.read(text, answers)
    if json_matrix.may_be_json(text):  # which may be one long line, or a line for each tile
        limit = json_matrix.MAX_MEGABYTES * 10**6
        head += b"".join(islice(chunks, limit // _CHUNK))
        if len(head) <= limit:
            return text_reader.read(_decode(head), answers)
    # A size past the limit shows in the first lines, before the rest is in memory. So does
    # what is no maze.
    try:
        text_reader.read(text, answers)
    except NotAMazeError:
        raise
    except FormatError:
        pass
    return text_reader.read(_decode(_gather_text(head, chunks)), answers)


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """Yield full chunks but for the last, even from a pipe that gives a little at a time."""
    total = 0
    while True:
        chunk = b""
        while len(chunk) < _CHUNK and (more := stream.read(_CHUNK - len(chunk))):
            chunk += more
        total += len(chunk)
        if total > MAX_MEGABYTES * 10**6:
            raise SizeError("The file is past the size limit of {limit} MB.", limit=MAX_MEGABYTES)
        yield chunk
        if len(chunk) < _CHUNK:
            return


def _rewound(stream: BinaryIO, head: bytes, chunks: Iterator[bytes]) -> BinaryIO:
    """Return a stream at the first byte. Only one that cannot seek is held in memory."""
    if not (stream.seekable() and stream.tell() == len(head)):
        stream = BytesIO()
        stream.writelines(chain([head], chunks))
    stream.seek(0)
    return stream


def _gather_text(head: bytes, chunks: Iterator[bytes]) -> bytes:
    """Read the whole content, but give up as soon as it is sure to be past a limit."""
    content = BytesIO()
    content.write(head)
    line_count = 0
    for chunk in chunks:
        line_ends = int(np.count_nonzero(np.frombuffer(chunk, np.uint8) == ord("\n")))
        line_ends = line_ends or chunk.count(b"\r")
        if not line_ends and len(chunk) == _CHUNK:
            raise line_too_long()
        line_count += line_ends
        if line_count > MAX_LINES:
            raise too_many_lines()
        content.write(chunk)
    return content.getvalue()


def _decode(data: bytes) -> str:
    text: str = webencodings.decode(data, "utf-8")[0]
    return text
