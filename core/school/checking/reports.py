"""Findings as plain text, for a terminal."""

import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent, shorten

from core.formats import write_maze
from core.referee import Status
from core.school.checking.cases import Case
from core.school.checking.findings import CaseResult, Finding, Say, cases_among
from core.text import Text, number

LARGEST_PRINTED = 41 * 41  # tiles
_LONGEST_VERDICT = 90  # characters, in a table
_NAMES_SHOWN = 8
CHECKING = Text("Checking")
WHERE_THE_REASONS_ARE = Text("For the reasons and the remarks, add -o FOLDER.")


def report_of(finding: Finding, say: Say) -> str:
    """Describe one finding: its first fault with its maze, then a line for each case."""
    if finding.mark is not None and finding.mazes:
        return _report_of_exercises(finding, say)
    judgement, maze = finding.judgement, finding.maze
    lines = [verdict_line(finding, say)]
    if judgement.fault:
        lines.append(say(finding.sentence))
    elif judgement.cost is not None:
        lines[0] += " " + say(Text("Cost: {cost}.", cost=round(judgement.cost, 2)))
    lines += map(say, finding.remarks)
    if maze and len(maze.tiles) > LARGEST_PRINTED:
        size = maze.shape.size_text
        lines.append(say(Text("The maze has {size}. Add -o FOLDER to save it.", size=size)))
    elif maze:
        lines += ["", *write_maze(maze).splitlines()]
    if maze and len(finding.results) > 1:
        lines.append("")
        new_faults = {first.case: first.judgement.reason for first, *_ in finding.failures[1:]}
        for each in finding.results:
            why = f". {say(reason)}" if (reason := new_faults.get(each.case)) else ""
            lines.append(case_line(each, say) + why)
    return "".join(f"{plain(line)}\n" for line in lines)


def _report_of_exercises(finding: Finding, say: Say) -> str:
    lines = [verdict_line(finding, say), ""]
    for each in finding.results:
        lines.append(case_line(each, say))
        if each.judgement.reason and each.judgement.fault is not Status.UNWRITTEN:
            lines += indent(say(each.judgement.reason), "    ").split("\n")
    lines += (line for each in finding.remarks for line in f"\n{say(each)}".split("\n"))
    return "".join(f"{plain(line)}\n" for line in lines)


def verdict_line(finding: Finding, say: Say) -> str:
    promise = f" ({say(Text(finding.promise.value))})" if finding.promise else ""
    line = Text("{name}: {problem}", name=finding.name + promise, problem=finding.verdict)
    return plain(f"{say(line)}.")


def case_line(result: CaseResult, say: Say) -> str:
    assert result.case
    if not isinstance(result.case, Case):
        return say(Text("{name}: {problem}", name=result.case.heading, problem=result.verdict))
    width = max(len(say(each.label)) for each in Case)
    return f"{say(result.case.label):<{width}}  {say(result.verdict)}"


def table_of(findings: Sequence[Finding], say: Say) -> list[tuple[object, ...]]:
    """Give a table's headings, then a row for each finding. The last column is its verdict."""
    cases = cases_among(findings)
    if findings[0].mark is not None:
        headings = [Text("Name"), *(each.label for each in cases), Text("Mark"), Text("Verdict")]
        return [tuple(map(say, headings)), *(_row_of_exercises(each, say) for each in findings)]
    # Each program fails on a maze of its own, so only those on one maze have costs to compare.
    has_costs = any(result.case is None for each in findings for result in each.results)
    headings = [Text("Name"), Text("Promise"), *(each.label for each in cases)]
    headings += [*[Text("Cost"), Text("Best")] * has_costs, Text("Score"), Text("Verdict")]
    rows: list[tuple[object, ...]] = [tuple(map(say, headings))]
    for each in findings:
        promise = say(Text(each.promise.value)) if each.promise else None
        words = {result.case: say(result.word) for result in each.results if each.mazes}
        marks = map(words.get, cases)
        costs = (each.judgement.cost, each.judgement.best) if has_costs else ()
        verdict = plain(say(each.verdict if each.mazes else each.sentence))
        verdict = shorten(verdict, _LONGEST_VERDICT, placeholder="…")
        rows.append((plain(each.name), promise, *marks, *costs, each.score, verdict))
    return rows


def _row_of_exercises(finding: Finding, say: Say) -> tuple[object, ...]:
    """Give the points earned in each exercise, the mark, and what went wrong."""
    points = (None if each.earned is None else say(number(each.earned)) for each in finding.results)
    words = shorten(plain(say(what_to_mend(finding))), _LONGEST_VERDICT)
    return plain(finding.name), *points, finding.mark, words


def what_to_mend(finding: Finding) -> Text:
    """Name the exercises that failed, or say why none could be tried."""
    failed = [each.case for each in finding.results if each.judgement.fault]
    names = " ".join(each.name for each in failed if each)
    verdict = Text("to mend: {names}", names=names) if failed else Text("all right")
    return verdict if finding.mazes else finding.sentence


def some_of(names: Sequence[str]) -> str:
    """List the first few names, and how many there are in all."""
    return ", ".join(names[:_NAMES_SHOWN]) + f", … ({len(names)})" * (len(names) > _NAMES_SHOWN)


def left_out_note(names: Sequence[str]) -> Text:
    return Text("Left out: {names}.", names=some_of(names))


def saved_maze_note(file: Path) -> Text:
    return Text("Saved {name}", name=file)


def plain(text: str) -> str:
    """Blank out control characters, so that a name or a message cannot drive the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
