"""What a picture raises when the user must look at it. Importing this does not load Pillow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.formats.reader_types import Answers, Question
from core.text import Text

if TYPE_CHECKING:
    from core.formats.pictures.bitmap import Bitmap


class PictureQuestion(Question):
    """A picture in which no grid of walls is certain."""

    def __init__(self, reason: Text, bitmap: Bitmap) -> None:
        super().__init__(reason)
        self.reason, self.bitmap = reason, bitmap  # `text` will gain the file's name

    def suggestion(self) -> Answers | None:
        from core.formats.pictures.picture_to_maze import suggestion

        return suggestion(self.bitmap)
