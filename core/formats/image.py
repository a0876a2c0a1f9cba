"""Pictures of mazes."""

from typing import BinaryIO

from core.errors import FormatError
from core.formats.pictures import opening
from core.formats.reading import Reading
from core.text import Text


def read(stream: BinaryIO, kind: str) -> Reading:
    return opening.read(stream, kind, False, _refuse)


def _refuse(text: str) -> Reading:
    raise FormatError(Text("The image is damaged or incomplete."))
