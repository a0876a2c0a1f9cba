"""Choose the reader for a text, and return its maze, ask a question, or say what else it is."""

import re
from dataclasses import replace

from core.errors import FormatError, SizeError
from core.formats import grid, shaped_file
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
from core.formats.reader_types import (
    Answers,
    Cost,
    LessonFileError,
    LoadedMaze,
    NotAMazeError,
    ProgramFileError,
    Question,
    ScenarioFileError,
)
from core.formats.text_guess import TextGuess, sentences
from core.text import Text

# The surest signs come first. A text that shows none is a grid.
_FOREIGN = moving_ai, pyamaze, micromouse, hex_masks, underscores, thin_walls
_SHAPED = re.compile(r"\s*labyrinthe\s+maze\s+[0-9]", re.IGNORECASE)

_LESSON = re.compile(r"\s*labyrinthe\s+lesson\b", re.IGNORECASE)
_PROGRAM = re.compile(r"def (?:solve|walk|generate|resoud) ?\(")
# A line of a scenario: a bucket, the map's path, six whole numbers and a cost.
PROBLEM = re.compile(
    r'\s*(\d{1,9})[\s,;]+"?([^\s,;"][^\t"]{0,300}?\.[a-z]+)"?'
    + r"[\s,;]+(\d{1,9})" * 6
    + r"[\s,;]+(\d{1,9}(?:[.,]\d*)?)[\s,;]*$",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|!--|(?:svg|html|graphml|map)[\s>])", re.IGNORECASE)
_GRAPH = re.compile(r"\s*(?:strict )?(?:di)?graph\b[^{]{0,40}\{")
_NODE = r"(\( ?\d+, ?\d+ ?\)|\d+,\d+(?= |$)|[^\W_]{1,8})"
_EDGE = re.compile(rf"[\[(]?{_NODE}( ?(?:<?-+>?|:) ?|[\s,;]+){_NODE}(?:[\s,;:]+[\d.]+)?[\]),;]*")
_CODE = re.compile(
    r"""\s*(?: (?:import|from|using|package) \s+ [\w.]+ (?:;|\s+(?:import|as)\b|\s*$)
    | \#\s*(?:include\s*[<"]|define\s) | \#!/
    | (?:def|class|function|fn|func|void|int|public|private|static|const|let|var|for|while|if)
      \b .* [:;{)] \s*$ | [\w.]+ \( .* \) ;? \s*$ )""",
    re.VERBOSE,
)


class TextQuestion(Question):
    """A text of which the user must say which lines are the maze, or what its symbols mean."""

    def __init__(self, lines: list[FileLine], guess: TextGuess) -> None:
        causes = [*guess.doubts, guess.error.text] if guess.error else guess.doubts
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
            tried = best_guess(self.lines, replace(both, lines=lines or given.lines))
            if tried.loaded and not tried.doubts and tried.loaded.maze == guess.loaded.maze:
                return Answers(symbols, lines, costs=costs)
        return None


def read(text: str, answers: Answers) -> LoadedMaze:
    lines = json_matrix.rows_in(text) or split_lines(text)
    head = head_of(lines)
    if not head:
        raise FormatError("There is nothing to read: it is empty.")
    if not answers.lines:
        _check_not_ours(lines, head)
    if any(_SHAPED.match(line.text) for line in head):
        return shaped_file.read(lines)
    guess = best_guess(lines, answers)
    if guess.loaded and not (guess.doubts or answers.preview):
        return guess.loaded
    if not (answers.lines or answers.preview):  # no question is asked if no answer would help
        _check_not_code(head)
        if isinstance(guess.error, NotAMazeError | SizeError):
            raise guess.error
    raise TextQuestion(lines, guess)


def best_guess(lines: list[FileLine], answers: Answers) -> TextGuess:
    """Read the lines with these answers. A refusal is not raised, but kept in the guess."""
    guess = TextGuess(answers, answers.lines)
    matrix = lines if isinstance(lines, json_matrix.JsonRows) else None
    if answers.lines:
        lines = lines[answers.lines[0] - 1 : answers.lines[1]]
    try:
        loaded = _read(lines, guess, matrix)
    except (FormatError, SizeError) as error:
        guess.error = error.with_traceback(None)  # which would keep the reader's arrays alive
        return guess
    notes = (*matrix.notes, *loaded.notes) if matrix else loaded.notes
    rewritable = loaded.rewritable and not (matrix or guess.doubts or answers.lines)
    guess.loaded = replace(loaded, notes=notes, rewritable=rewritable)
    return guess


def _read(
    lines: list[FileLine], guess: TextGuess, matrix: json_matrix.JsonRows | None
) -> LoadedMaze:
    if not (head := head_of(lines)):
        raise FormatError("There is nothing on these lines.")
    for reader in [thin_walls] if matrix else _FOREIGN:
        if reader.recognises(head, guess):
            loaded: LoadedMaze = reader.read(lines, guess)
            return loaded
    if not guess.given.keys() - set("01"):
        _check_not_a_drawing_or_graph([line.original if matrix else line.text for line in head])
    # Gaps in the outer wall need not be the ends that a JSON file names.
    return grid.read(lines, guess, infers_ends=not (matrix and matrix.names_its_ends))


def _check_not_ours(lines: list[FileLine], head: list[FileLine]) -> None:
    """Refuse a lesson, program or scenario, by an error that says which it is."""
    if _LESSON.match(head[0].text):
        raise LessonFileError("This is a lesson, not a maze: open it in the window, or export it.")
    if any(PROBLEM.match(line.text) for line in head):
        raise ScenarioFileError(
            "This is a Moving AI scenario, not one maze: check or compare solvers on its file."
        )
    if any(_PROGRAM.match(line.text) for line in lines):
        raise ProgramFileError("This is a program, not a maze.")


def _check_not_a_drawing_or_graph(head: list[str]) -> None:
    texts = [text[:200] for text in head]
    if _MARKUP.match(texts[0]) and any("<svg" in text for text in head[:8]):
        raise NotAMazeError("This is an SVG drawing. Save it as a PNG image, and open that.")
    if _MARKUP.match(texts[0]):
        raise NotAMazeError("This is XML or a web page, not a maze.")
    if any(map(_GRAPH.match, texts[:8])) or _are_edges(texts):
        raise NotAMazeError("This is a list of edges, which does not say where the walls are.")


def _check_not_code(head: list[FileLine]) -> None:
    if sum(bool(_CODE.match(line.text[:200])) for line in head) > 1:
        raise NotAMazeError("This is source code. Copy its maze alone, and open that.")


def _are_edges(texts: list[str]) -> bool:
    """Whether the lines are pairs of nodes. A narrow matrix has far fewer different pairs."""
    edges = [match for text in texts if (match := _EDGE.fullmatch(text.strip()))]
    if len(edges) < max(3, 0.8 * len(texts) - 1):
        return False
    pairs = {(edge[1], edge[3]) for edge in edges if edge[1] != edge[3]}
    nodes = [node for pair in pairs for node in pair]
    if all(re.search("[>:]|-.*-", edge[2]) or "," in edge[1] for edge in edges):
        return True
    is_matrix = set(nodes) <= set("0123456") and nodes.count("2") < 2
    are_names = all(
        node.isdigit() or len(node) == 1 for edge in edges[1:] for node in edge.group(1, 3)
    )
    return len(pairs) >= 0.9 * len(edges) and len(set(nodes)) > 3 and are_names and not is_matrix
