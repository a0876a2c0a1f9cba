"""Writes a class's marks, and a page for each student that can be printed or sent back."""

import io
import os
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import escape
from itertools import count
from pathlib import Path

import numpy as np

from core.counting import by_tiles, path_by_tiles
from core.files import replacing
from core.formats import write_maze
from core.maze import Maze, Tile
from core.referee import Promise, Status, best_for
from core.replay.heap import position_in_tree
from core.runs import solve
from core.school.checking.findings import CaseResult, Finding, Say, to_csv
from core.school.programs import Role
from core.shapes import Unit
from core.structures.arrays import Indices
from core.text import Text, encodable
from core.work import finish

_ASKED = {
    Promise.PERFECT: Text("Asked: a path through any perfect maze."),
    Promise.OUTER: Text("Asked: a path to an exit beside the outer wall."),
    Promise.SOME: Text("Asked: any path from the start to an exit."),
    Promise.FEWEST: Text("Asked: a path with the fewest moves from the start to an exit."),
    Promise.CHEAPEST: Text("Asked: a path of the lowest cost from the start to an exit."),
}
# A tile's colour, and a letter that still tells it apart in black and white.
_TILES = {
    Tile.START: ("#bbf7d0", "D"),
    Tile.EXIT: ("#fde68a", "S"),
    Tile.TRAP: ("#fecaca", "100"),
    Tile.DARK: ("#cbd5e1", "2"),
    Tile.SECRET: ("#e9d5ff", "0"),
}
HEAP_CAPTIONS = Text("Your heap"), Text("A right heap")
_THEIRS, _RIGHT = "#e11d2e", "#2563eb"
_LARGEST_DRAWN, _LONGEST_SIDE_NUMBERED = 100 * 100, 16
_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; color: #1f2430; max-width: 46em; margin: 2em auto;
  padding: 0 1em; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { font-size: 1.1em; margin: 1.4em 0 0 } p { margin: .35em 0 }
table { border-collapse: collapse; margin: 1em 0; width: 100% }
td { padding: .3em .8em .3em 0; border-top: 1px solid #ddd; vertical-align: top }
td:first-child, td:last-child { white-space: nowrap } td:first-child { font-weight: 600 }
@page { margin: 15mm } @media print { body { font-size: 10pt; max-width: none; margin: 0 } }
section { break-inside: avoid } figure { display: inline-block; margin: .4em 2em 0 0 }
pre { background: #f3f4f6; padding: .4em .7em; margin: .4em 0; white-space: pre-wrap }
svg text { text-anchor: middle; dominant-baseline: central }
.score { font-size: 1.25em } .muted, figcaption { color: #596070 }
.passed { color: #15803d } .failed { color: #b91c1c }
"""


def save_marks(
    findings: Sequence[Finding], folder: Path, say: Say = str, decimal_point: str = "."
) -> list[Text]:
    """Write the marks, the sheets and the failing mazes, and say so. No file replaces another.

    For a class from Moodle, the sheets also go into the zip that its upload of feedback takes.
    """
    marks = to_csv(findings, decimal_point, say)
    table = save_new(folder, say(Text("marks")), ".csv", marks)
    marked = [each for each in findings if each.score is not None]
    feedback = io.BytesIO()
    with zipfile.ZipFile(feedback, "w") as archive:
        for each in marked:
            page, stem = sheet(each, say), file_stem(each.name)
            save_new(folder, stem, ".html", page)
            if each.moodle_folder:  # with no date, so that the same sheets make the same zip
                name = encodable(f"{each.moodle_folder}/{stem}.html")
                archive.writestr(zipfile.ZipInfo(name), page)
    mazes = [save_failing_maze(each, folder) for each in findings if each.maze]
    notes = [Text("Saved {marks}. Sheets beside it: {sheets}.", marks=table, sheets=len(marked))]
    if mazes:
        notes.append(Text("Failing mazes: {count}.", count=len(mazes)))
    if archive.filelist:
        path = save_new(folder, say(Text("moodle-feedback")), ".zip", feedback.getvalue())
        notes.append(Text("To return the sheets, upload {name} to Moodle.", name=path.name))
    return notes


def save_failing_maze(finding: Finding, folder: Path) -> Path:
    assert finding.maze is not None
    stem = f"{file_stem(finding.name)}-{finding.judgement.fault}"
    return save_new(folder, stem, ".txt", write_maze(finding.maze))


def file_stem(name: str) -> str:
    """Make a hand-in's name safe as the name of a file on every system."""
    parts = Path(re.sub(r"(?i)\.(py|ipynb|txt|zip)$", "", name)).parts[-2:]
    stem = "-".join(re.findall(r"\w+", " ".join(each[:50] for each in parts))) or "hand-in"
    return f"{stem}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem


def save_new(folder: Path, stem: str, suffix: str, content: str | bytes) -> Path:
    """Save under a name that is free, or that already holds this very content."""
    content = content.encode() if isinstance(content, str) else content
    for number in count(1):
        path = folder / (f"{stem}-{number}{suffix}" if number > 1 else f"{stem}{suffix}")
        if not os.path.lexists(path):
            with replacing(path) as draft:
                draft.write_bytes(content)
            break
        with suppress(OSError):
            if path.is_file() and path.read_bytes() == content:
                break
    return path


def sheet(finding: Finding, say: Say = str) -> str:
    """Write one student's page, as HTML that needs no other file and holds no script."""
    name = _tag("title", finding.name)
    head = f'<!DOCTYPE html>\n<meta charset="utf-8">\n{name}\n<style>{_STYLE}</style>'
    return "\n".join([head, *_body(finding, say)]) + "\n"


def _tag(name: str, text: str, style: str = "") -> str:
    """Write an HTML element whose text stays text, whatever a student has put in it."""
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(encodable(text))}</{name}>"


def _body(finding: Finding, say: Say) -> Iterator[str]:
    results, role = finding.results, finding.program and finding.program.role
    yield _tag("h1", finding.name)
    if finding.file and finding.file != finding.name:
        yield _tag("p", finding.file, "muted")
    has_cases = any(each.case for each in results)
    if finding.promise and (has_cases or role is not Role.GENERATE):
        yield _tag("p", say(_ASKED[finding.promise]))
    yield _tag("p", say(finding.tally), "score")
    if not finding.mazes:
        yield _tag("p", say(Text("Nothing could be tried. {reason}", reason=finding.sentence)))
        yield _source_line(finding, finding.judgement.line)
    elif rows := [_row(each, say) for each in results if each.case]:
        yield f"<table>{''.join(rows)}</table>"
    if finding.maze and role is not Role.GENERATE:
        key = Text("In the pictures, D is the start and S is an exit.")
        places = Text("A place is (x, y), counted from (0, 0) at the bottom left.")
        yield _tag("p", say(key) if role is Role.GRID else f"{say(key)} {say(places)}", "muted")
    for each in finding.failures:
        if each[0].judgement.fault is not Status.UNWRITTEN:
            yield f"<section>{''.join(_failure(finding, each, say))}</section>"
    for result in results if finding.mazes else ():
        if result.case and result.points is None:
            yield _tag("h2", say(result.case.heading))
            yield _tag("pre", result.answer or say(Text("No answer was found.")))
    if finding.remarks:
        yield _tag("h2", say(Text("Remarks")))
        for remark in map(say, finding.remarks):
            words, _, drawing = remark.partition("\n")
            yield _tag("p", words) + _tag("pre", drawing) * bool(drawing)


def _row(result: CaseResult, say: Say) -> str:
    assert result.case
    sign, style = ("✓", "passed") if result.is_passed else ("✗", "failed")
    if result.points is None:
        sign, style = "✎", "muted"
    return (
        f"<tr>{_tag('td', f'{sign} {say(result.case.heading)}', style)}"
        f"{_tag('td', say(result.case.description), 'muted')}{_tag('td', say(result.verdict))}</tr>"
    )


def _source_line(finding: Finding, line: int | None) -> str:
    lines = finding.program.source.split("\n") if finding.program else []
    if not line or line > len(lines):
        return ""
    return _tag("pre", f"{line}  {lines[line - 1].strip()[:200]}")


def _failure(finding: Finding, alike: list[CaseResult], say: Say) -> Iterator[str]:
    """Yield the diagnosis and the pictures for some cases that fail in the same way."""
    result = alike[0]
    if names := ", ".join(say(each.case.heading) for each in alike if each.case):
        yield _tag("h2", say(Text("{name}: {problem}", name=names, problem=result.verdict)))
    reason = say(result.judgement.reason or result.verdict)
    yield _tag("pre" if "\n" in reason else "p", reason)
    yield _source_line(finding, result.judgement.line)
    if heaps := result.heaps:
        for caption, heap in zip(HEAP_CAPTIONS, heaps, strict=True):
            yield f"<figure>{_tree(heap, heaps[1])}{_tag('figcaption', say(caption))}</figure>"
    maze, role = result.maze, finding.program and finding.program.role
    if not maze or not maze.shape.is_grid or len(maze.tiles) > _LARGEST_DRAWN:
        return
    figures: list[tuple[Text, Indices, str]] = []
    if result.judgement.fault in (Status.LOOP, Status.DISCONNECTED):
        figures.append((Text("Your maze"), np.empty(0, np.intp), _THEIRS))
    elif result.outcome and len(path := result.outcome.path):
        is_cut = result.judgement.fault is Status.ILLEGAL and path[-1] not in maze.exits
        caption = Text("Your path, as far as it is right") if is_cut else Text("Your path")
        figures.append((caption, path, _THEIRS))
    if role is not Role.GENERATE and maze.start is not None and len(maze.exits):
        by_moves = finding.promise is Promise.FEWEST
        right = (solve(maze, "breadth-first") if by_moves else finish(best_for(maze))).path
        caption = Text("A right path") if len(right) else Text("No path leads out of this maze")
        figures.append((caption, right, _RIGHT))
    for caption, path, colour in figures:
        picture = _picture(maze, path, colour, by_rows=role is Role.GRID)
        yield f"<figure>{picture}{_tag('figcaption', say(caption))}</figure>"


def _tree(heap: list[str], right: list[str]) -> str:
    """Draw a heap as SVG, with the slots that differ from the right heap's in red."""

    def centre(slot: int) -> tuple[float, int]:
        across, level = position_in_tree(slot)
        return 280 * across, 18 + 40 * level

    edges, nodes = [], []
    for slot, value in enumerate(heap[:31]):
        (x, y), (x0, y0) = centre(slot), centre(max(slot - 1, 0) // 2)
        colour = "#4b5262" if right[slot : slot + 1] == [value] else _THEIRS
        edges.append(f'<path d="M{x0} {y0}L{x} {y}" stroke="#999"/>')
        nodes.append(
            f'<circle cx="{x}" cy="{y}" r="13" fill="white" stroke="{colour}" stroke-width="2"/>'
            f'<text x="{x}" y="{y}" font-size="12">{escape(value[:4])}</text>'
        )
    height = 40 * min(len(heap), 31).bit_length()
    return f'<svg width="280" height="{height}">{"".join(edges + nodes)}</svg>'


def _picture(maze: Maze, path: Indices, colour: str, *, by_rows: bool) -> str:
    """Draw a maze and a path as SVG, with rows and columns numbered as the program does."""
    tiles = by_tiles(maze)
    width, height, top_first = tiles.width, tiles.height, tiles.grid[::-1]
    walls = "".join(f"M{x} {y}h1v1h-1z" for y, x in np.argwhere(top_first == Tile.WALL).tolist())
    parts = [f'<path d="{walls}" fill="#4b5262"/>']
    letters = []
    for y, x in np.argwhere(top_first > Tile.FLOOR).tolist():
        fill, letter = _TILES[Tile(top_first[y, x])]
        parts.append(f'<rect x="{x}" y="{y}" width="1" height="1" fill="{fill}"/>')
        letters.append(f'<text x="{x + 0.5}" y="{y + 0.5}" font-weight="bold">{letter}</text>')
    route = path_by_tiles(maze, path).tolist()
    corners = (divmod(tile, width) for tile in route[:1] + route)  # so that one tile is a dot
    points = " ".join(f"{x + 0.5},{height - y - 0.5}" for y, x in corners)
    parts.append(
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width=".3" '
        'stroke-opacity=".6" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    if max(width, height) <= _LONGEST_SIDE_NUMBERED and maze.shape.unit is Unit.TILE:
        letters += [f'<text x="{x + 0.5}" y="{height + 0.4}">{x}</text>' for x in range(width)]
        rows = range(height) if by_rows else reversed(range(height))
        letters += [f'<text x="-.4" y="{y + 0.5}">{row}</text>' for y, row in enumerate(rows)]
    scale = min(30, 280 / (max(width, height) + 1))
    return (
        f'<svg viewBox="-.8 0 {width + 0.8} {height + 0.8}" width="{scale * (width + 0.8):.0f}" '
        f'height="{scale * (height + 0.8):.0f}" font-size=".42">{"".join(parts + letters)}</svg>'
    )
