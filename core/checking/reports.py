"""Findings as plain text, for a terminal."""

import re
from collections.abc import Sequence
from pathlib import Path

from core.checking.findings import Finding, Say, cases_among
from core.formats import write_maze
from core.text import Text

LARGEST_PRINTED = 41 * 41  # tiles


def report_of(finding: Finding, say: Say) -> str:
    """One finding: its first fault with its maze, then a line for each case."""
    judgement, maze = finding.judgement, finding.maze
    name = f"{finding.name} ({finding.promise})" if finding.promise else finding.name
    lines = [f"{name}: {say(finding.verdict)}."]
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
            lines.append(f"{each.case:<12}{say(each.verdict)}{why}")
    return "".join(f"{plain(line)}\n" for line in lines)


def table_of(
    findings: Sequence[Finding], say: Say
) -> tuple[list[str], list[tuple[object, ...]], list[str]]:
    """The headings and the rows of a table, and each finding's first fault and remarks."""
    cases = cases_among(findings)
    # Each program fails on a maze of its own, so only those on one maze have costs to compare.
    has_costs = any(result.case is None for each in findings for result in each.results)
    rows: list[tuple[object, ...]] = []
    notes = []
    for each in findings:
        faults = {result.case: result.judgement.fault or "ok" for result in each.results}
        marks = (faults.get(case) if each.mazes else None for case in cases)
        costs = (each.judgement.cost, each.judgement.best) if has_costs else ()
        rows.append((plain(each.name), each.promise, say(each.verdict), *marks, *costs, each.score))
        said = [each.sentence, *each.remarks] if each.judgement.fault else each.remarks
        notes += [plain(f"{each.name}: {say(text)}") for text in said]
    first = map(say, (Text("Name"), Text("Promise"), Text("Verdict")))
    last = map(say, (*[Text("Cost"), Text("Best")] * has_costs, Text("Score")))
    return [*first, *cases, *last], rows, notes


def saved_note(marks: Path, sheets: int, mazes: int) -> Text:
    files = {"marks": marks, "sheets": sheets, "mazes": mazes}
    return Text("Saved {marks}. Sheets beside it: {sheets}. Failing mazes: {mazes}.", **files)


def plain(text: str) -> str:
    """Blank out control characters, so that a name or a message cannot drive the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
