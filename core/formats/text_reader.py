"""Choose the reader for a text, and turn its guess into a maze or a question."""

import re
from dataclasses import replace

from core.errors import FormatError, SizeError
from core.formats import grid, not_mazes, shaped_file
from core.formats.foreign import (
    hex_masks,
    json_matrix,
    micromouse,
    moving_ai,
    pyamaze,
    thin_walls,
    underscores,
)
from core.formats.lines import FileLine, head_of, split_lines
from core.formats.reader_types import Answers, Cost, LoadedMaze, NotAMazeError, Question
from core.formats.text_guess import TextGuess, sentences
from core.text import Text

# The surest signs come first. A text that shows none is a grid.
_FOREIGN = moving_ai, pyamaze, micromouse, hex_masks, underscores, thin_walls
_SHAPED = re.compile(r"\s*labyrinthe\s+maze\s+[0-9]", re.IGNORECASE)


class TextQuestion(Question):
    """A text that needs the user's word on its lines or its symbols."""

    def __init__(self, lines: list[FileLine], guess: TextGuess) -> None:
        causes = [*guess.doubts, *filter(None, [guess.problem])]
        distinct = list({str(cause): cause for cause in causes}.values())
        super().__init__(sentences(distinct or [Text("A preview was asked for.")]))
        self.lines, self.guess = lines, guess

    def suggestion(self) -> Answers | None:
        guess, given = self.guess, self.guess.answers
        if not guess.loaded:
            return None
        costs = guess.costs_are_guess or None
        symbols = {
            each.character: each.meaning
            for each in guess.symbols
            if each.is_guess and not (costs and isinstance(each.meaning, Cost))
        }
        both = replace(given, symbols={**given.symbols, **symbols}, costs=costs or given.costs)
        # Once its symbols have a meaning, a title may look like a row. The lines then settle it.
        for lines in [guess.span] if guess.span_is_guess else [None, guess.span]:
            tried = guess_again(self.lines, replace(both, lines=lines or given.lines))
            if tried.loaded and not tried.doubts and tried.loaded.maze == guess.loaded.maze:
                return Answers(symbols, lines, costs=costs)
        return None


def read(text: str, answers: Answers) -> LoadedMaze:
    lines = json_matrix.rows_in(text) or split_lines(text)
    head = head_of(lines)
    if not head:
        raise FormatError("There is nothing to read: it is empty.")
    if not answers.lines:
        not_mazes.check_not_ours(lines, head)
    if any(_SHAPED.match(line.text) for line in head):
        return shaped_file.read(lines)
    may_refuse = not (answers.lines or answers.preview)
    guess = _guess(lines, answers, may_refuse)
    if guess.loaded and not guess.doubts:
        if not answers.preview:
            return guess.loaded
    elif may_refuse:
        not_mazes.check_not_code(head)
    raise TextQuestion(lines, guess)


def guess_again(lines: list[FileLine], answers: Answers) -> TextGuess:
    """Read the lines of a question with these answers. A refusal becomes the guess's problem."""
    return _guess(lines, answers, may_refuse=False)


def _guess(lines: list[FileLine], answers: Answers, may_refuse: bool) -> TextGuess:
    guess = TextGuess(answers, answers.lines)
    matrix = lines if isinstance(lines, json_matrix.JsonRows) else None
    if answers.lines:
        lines = lines[answers.lines[0] - 1 : answers.lines[1]]
    head = head_of(lines)
    try:
        guess.loaded = (
            _read_json(matrix, lines, guess) if matrix and head else _read(lines, head, guess)
        )
    except (FormatError, SizeError) as error:
        if may_refuse and isinstance(error, NotAMazeError | SizeError):
            not_mazes.check_not_code(head)
            raise
        guess.problem = error.text
    if guess.loaded and (guess.doubts or answers.lines):
        guess.loaded = replace(guess.loaded, rewritable=False)
    return guess


def _read_json(matrix: json_matrix.JsonRows, rows: list[FileLine], guess: TextGuess) -> LoadedMaze:
    head = head_of(rows)
    if thin_walls.recognises(head, guess.given.keys()):
        loaded = thin_walls.read(rows, guess)
    else:
        if not guess.given.keys() - set("01"):
            not_mazes.check_not_a_drawing_or_graph([r._replace(text=r.original) for r in head])
        # Gaps in the outer wall need not be the ends that the file names.
        loaded = grid.read(rows, guess, infers_ends=not matrix.names_its_ends)
    return replace(loaded, notes=(*matrix.notes, *loaded.notes), rewritable=False)


def _read(lines: list[FileLine], head: list[FileLine], guess: TextGuess) -> LoadedMaze:
    if not head:
        raise FormatError("There is nothing on these lines.")
    for reader in _FOREIGN:
        if reader.recognises(head, guess.given.keys()):
            loaded: LoadedMaze = reader.read(lines, guess)
            return loaded
    if not guess.given.keys() - set("01"):
        not_mazes.check_not_a_drawing_or_graph(head)
    return grid.read(lines, guess)
