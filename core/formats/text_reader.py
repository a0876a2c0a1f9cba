"""From text to the reader that it calls for, and from its draft to a maze or a question."""

import re
from dataclasses import replace

from core.errors import FormatError, SizeError
from core.formats import grid, not_mazes, shaped_file
from core.formats.foreign import hex_masks, micromouse, moving_ai, pyamaze, thin_walls, underscores
from core.formats.lines import FileLine, opening_of, split_lines
from core.formats.reader_types import Answers, NotAMazeError, Question, Reading
from core.formats.text_guess import TextGuess, sentences
from core.text import Text

# The surest signs come first. A text that shows none is a grid.
_FOREIGN = moving_ai, pyamaze, micromouse, hex_masks, underscores, thin_walls
_SHAPED = re.compile(r"\s*labyrinthe\s+maze\s+[0-9]", re.IGNORECASE)


class TextQuestion(Question):
    """A text that needs the user's word on its lines or its symbols."""

    def __init__(self, lines: list[FileLine], draft: TextGuess) -> None:
        causes = [*draft.doubts, *filter(None, [draft.problem])]
        distinct = list({str(cause): cause for cause in causes}.values())
        super().__init__(sentences(distinct or [Text("A preview was asked for.")]))
        self.lines, self.draft = lines, draft

    def suggestion(self) -> Answers | None:
        guess, given = self.draft, self.draft.answers
        if not guess.reading:
            return None
        symbols = {each.character: each.kind for each in guess.symbols if each.is_guess}
        # Once its symbols have a meaning, a title may look like a row. The lines then settle it.
        for lines in [guess.span] if guess.span_is_guess else [None, guess.span]:
            both = replace(given, symbols={**given.symbols, **symbols}, lines=lines or given.lines)
            tried = redraft(self.lines, both)
            if tried.reading and not tried.doubts and tried.reading.maze == guess.reading.maze:
                return Answers(symbols, lines)
        return None


def read(text: str, answers: Answers) -> Reading:
    lines = split_lines(text)
    opening = opening_of(lines)
    if not opening:
        raise FormatError(Text("There is nothing to read: it is empty."))
    if not answers.lines:
        not_mazes.check_not_ours(lines, opening)
    if any(_SHAPED.match(line.text) for line in opening):
        return shaped_file.read(lines)
    may_refuse = not (answers.lines or answers.preview)
    draft = _draft(lines, answers, may_refuse)
    if draft.reading and not draft.doubts:
        if not answers.preview:
            return draft.reading
    elif may_refuse:
        not_mazes.check_not_code(opening)
    raise TextQuestion(lines, draft)


def redraft(lines: list[FileLine], answers: Answers) -> TextGuess:
    """What the lines of a question would become with these answers. Any refusal is its problem."""
    return _draft(lines, answers, may_refuse=False)


def _draft(lines: list[FileLine], answers: Answers, may_refuse: bool) -> TextGuess:
    draft = TextGuess(answers, answers.lines)
    if answers.lines:
        lines = lines[answers.lines[0] - 1 : answers.lines[1]]
    opening = opening_of(lines)
    try:
        draft.reading = _read(lines, opening, draft)
    except (FormatError, SizeError) as error:
        if may_refuse and isinstance(error, NotAMazeError | SizeError):
            not_mazes.check_not_code(opening)
            raise
        draft.problem = error.text
    if draft.reading and (draft.doubts or answers.lines):
        draft.reading = replace(draft.reading, rewritable=False)
    return draft


def _read(lines: list[FileLine], opening: list[FileLine], draft: TextGuess) -> Reading:
    if not opening:
        raise FormatError(Text("There is nothing on these lines."))
    for reader in _FOREIGN:
        if reader.opens(opening, draft.answers):
            reading: Reading = reader.read(lines, draft)
            return reading
    if not draft.answers.symbols.keys() - set("01"):
        not_mazes.check_not_a_drawing_or_graph(opening)
    return grid.read(lines, draft)
