"""Recognise text that is plainly not a maze, and refuse it as what it is."""

import re

from core.formats.lines import FileLine
from core.formats.reader_types import (
    LessonFileError,
    NotAMazeError,
    ProgramFileError,
    ScenarioFileError,
)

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


def check_not_ours(lines: list[FileLine], head: list[FileLine]) -> None:
    """Refuse a lesson, program or scenario, by an error that says which it is."""
    if _LESSON.match(head[0].text):
        raise LessonFileError("This is a lesson, not a maze: open it in the window, or export it.")
    if any(PROBLEM.match(line.text) for line in head):
        raise ScenarioFileError(
            "This is a Moving AI scenario, not one maze: check or compare solvers on its file."
        )
    if any(_PROGRAM.match(line.text) for line in lines):
        raise ProgramFileError("This is a program, not a maze.")


def check_not_a_drawing_or_graph(head: list[FileLine]) -> None:
    texts = [line.text[:200] for line in head]
    if _MARKUP.match(texts[0]) and any("<svg" in line.text for line in head[:8]):
        raise NotAMazeError("This is an SVG drawing. Save it as a PNG image, and open that.")
    if _MARKUP.match(texts[0]):
        raise NotAMazeError("This is XML or a web page, not a maze.")
    if any(map(_GRAPH.match, texts[:8])) or _are_edges(texts):
        raise NotAMazeError("This is a list of edges, which does not say where the walls are.")


def check_not_code(head: list[FileLine]) -> None:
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
