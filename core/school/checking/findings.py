"""What a check finds: a result for each case, and one row of marks in JSON and in CSV."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from core.formats import write_maze
from core.formats.spreadsheet import csv_text
from core.maze import Maze
from core.referee import Judgement, Promise, Status
from core.scene import Scene
from core.school.checking.assignment import FULL_MARK, Exercise
from core.school.checking.cases import Case
from core.school.programs import Program
from core.solvers.outcome import Outcome
from core.text import Text

Say = Callable[[Text], str]  # puts words into the reader's language
Column = Case | Exercise  # in a table of marks
Row = list[tuple[Text, object]]  # each heading with its value

# Each fault as one word for a table's cell, which is its code in `--json`, and as a phrase.
_FAULT_NAMES = {
    Status.FAILED: (Text("failed"), Text("wrong result")),
    Status.UNWRITTEN: (Text("empty"), Text("not written yet")),
    Status.LONGER: (Text("longer"), Text("longer than the best")),
    Status.ILLEGAL: (Text("illegal"), Text("illegal path")),
    Status.MISSED: (Text("missed"), Text("missed the path")),
    Status.CRASH: (Text("crash"), Text("crashed")),
    Status.ENDLESS: (Text("endless"), Text("did not end within the limits")),
    Status.UNTRIED: (Text("untried"), Text("cannot be checked")),
    Status.LOOP: (Text("loop"), Text("makes a loop")),
    Status.DISCONNECTED: (Text("disconnected"), Text("leaves a part cut off")),
}


def _verdict(fault: Status | None, mazes: int) -> Text:
    """Sum up a result in a few words. A pass says how many mazes it covers, and claims no more."""
    if fault:
        return _FAULT_NAMES[fault if mazes else Status.UNTRIED][1]
    if not mazes:
        return Text("not checked")
    if mazes == 1:
        return Text("no fault in 1 maze")
    return Text("no fault in {count} mazes", count=mazes)


class CaseResult(NamedTuple):
    """How a program did in one case or one exercise: passed, or failed on one maze or call."""

    case: Column | None  # None for one maze that was set, and for a solution file
    mazes: int  # how many mazes or tests were tried, up to the first that failed
    judgement: Judgement = Judgement()  # its reason includes the diagnosis
    maze: Maze | None = None  # the smallest that it fails on
    scene: Scene | None = None  # shows it at work there, beside a right algorithm
    outcome: Outcome | None = None  # how its run ended there
    step: int | None = None  # the count of steps at which it goes wrong; None for its end
    is_cut_short: bool = False  # the program was too slow to be tried on all the mazes
    heaps: tuple[list[str], list[str]] | None = None  # the one that it left, and a right one
    answer: str = ""  # the student's own words, in an exercise that the teacher marks

    @property
    def points(self) -> float | None:
        """What it is worth. None if it is for the teacher to mark."""
        if isinstance(self.case, Exercise):
            return self.case.points if self.case.tests else None
        return 1

    @property
    def is_passed(self) -> bool:
        return bool(self.mazes) and not self.judgement.fault

    @property
    def earned(self) -> float | None:
        """Its points if it is passed, and otherwise 0. None if it is for the teacher to mark."""
        return None if self.points is None else self.points * self.is_passed

    @property
    def is_tried(self) -> bool:
        return bool(self.mazes or self.judgement.fault)

    @property
    def verdict(self) -> Text:
        if self.points is None:
            return Text("for the teacher to mark")
        if isinstance(self.case, Exercise) and self.is_passed:
            return Text("ok")
        return _verdict(self.judgement.fault, self.mazes)

    @property
    def word(self) -> Text:
        """The verdict in one word, for a table's cell."""
        return _FAULT_NAMES[self.judgement.fault][0] if self.judgement.fault else Text("ok")

    @property
    def fault_key(self) -> Hashable:
        """Equal for two failures with the same fault and line, if both or neither had a way out."""
        fault, _, _, best, line = self.judgement
        return fault, best is None, line if fault is Status.CRASH else None


class Finding(NamedTuple):
    """The check of one hand-in. `judgement`, `maze` and `scene` are those of its first fault."""

    name: str
    promise: Promise | None
    mazes: int  # how many were tried in all the cases, each up to its own first fault
    judgement: Judgement = Judgement()
    maze: Maze | None = None
    scene: Scene | None = None
    results: tuple[CaseResult, ...] = ()
    remarks: tuple[Text, ...] = ()
    program: Program | None = None  # the one that was checked, to show or to run again
    file: str = ""  # the one that counts, in a hand-in that is a folder or a zip
    identifier: str = ""  # the student's, on the platform that the hand-in came from
    moodle_folder: str = ""  # where Moodle's upload of feedback expects the sheet

    @classmethod
    def of(cls, name: str, promise: Promise | None, results: Sequence[CaseResult]) -> "Finding":
        first = next((each for each in results if each.judgement.fault), results[0])
        mazes = sum(each.mazes for each in results)
        slow = Text(
            "The program is slow, so the check was cut short after {count} mazes.", count=mazes
        )
        remarks = (slow,) if any(each.is_cut_short for each in results) else ()
        judgement, maze, scene = first.judgement, first.maze, first.scene
        return cls(name, promise, mazes, judgement, maze, scene, tuple(results), remarks)

    @classmethod
    def unloadable(
        cls, name: str, promise: Promise | None, judgement: Judgement, cases: Sequence[Column] = ()
    ) -> "Finding":
        """Make the finding for a hand-in that could not be tried on any maze."""
        results = tuple(CaseResult(each, 0, judgement) for each in cases)
        return cls(name, promise, 0, judgement, results=results)

    @property
    def failures(self) -> list[list[CaseResult]]:
        """The failed cases, in groups: those that repeat the fault on perfect mazes go with it."""
        failed = [each for each in self.results if each.mazes and each.judgement.fault]
        if not failed or failed[0].case is not Case.PERFECT:
            return [[each] for each in failed]
        usual = _wording(failed[0].judgement)
        same = [each for each in failed if _wording(each.judgement) == usual]
        return [same, *([each] for each in failed if _wording(each.judgement) != usual)]

    @property
    def score(self) -> float | None:
        """The share of cases or of tested points passed. None if it cannot be tried."""
        if not self.mazes:
            return 0.0 if self.judgement.fault is Status.CRASH else None
        if any(each.judgement.fault is Status.UNTRIED for each in self.results):
            return None
        earned = sum(each.earned or 0 for each in self.results)
        return earned / (sum(each.points or 0 for each in self.results) or 1)

    @property
    def mark(self) -> float | None:
        """The score out of 20, for an assignment."""
        has_exercises = any(isinstance(each.case, Exercise) for each in self.results)
        return round(FULL_MARK * (self.score or 0.0), 2) if has_exercises else None

    @property
    def verdict(self) -> Text:
        if self.mark is not None and self.mazes:
            return Text("{mark} out of {full}", mark=self.mark, full=FULL_MARK)
        verdict = _verdict(self.judgement.fault, self.mazes)
        if any(each.is_cut_short for each in self.results) and not self.judgement.fault:
            return Text("{verdict} (cut short)", verdict=verdict)
        return verdict

    @property
    def tally(self) -> Text:
        """The mark, or else how many cases are passed, as a sentence."""
        if self.mark is not None:
            return Text("Mark: {mark} out of {full}.", mark=self.mark, full=FULL_MARK)
        if not self.mazes or not any(each.case for each in self.results):
            return Text("Result: {verdict}.", verdict=self.verdict)
        passed = sum(each.is_passed for each in self.results)
        return Text("Cases passed: {passed} of {count}.", passed=passed, count=len(self.results))

    @property
    def sentence(self) -> Text:
        return self.judgement.reason or self.verdict

    @property
    def summary(self) -> Row:
        """The first columns of its row of marks. Their English headings are the JSON's keys."""
        return [
            (Text("name"), self.name),
            (Text("promise"), self.promise),
            (Text("mazes"), self.mazes),
            (Text("fault"), self.judgement.fault),
            (Text("cost"), self.judgement.cost),
            (Text("best"), self.judgement.best),
            (Text("line"), self.judgement.line),
        ]

    def to_json(self, say: Say = str) -> dict[str, object]:
        cases, exercises = {}, {}
        for each in self.results:
            if isinstance(each.case, Exercise):
                exercises[each.case.name] = each.is_passed if each.case.tests else None
            elif each.case:
                cases[each.case] = each.judgement.fault
        found = {str(heading): value for heading, value in self.summary} | {
            "maze": write_maze(self.maze) if self.maze else None,
            "cases": cases,
            "score": self.score,
            "remarks": list(map(say, self.remarks)),
        }
        return found | {"exercises": exercises, "mark": self.mark} if exercises else found


def _wording(judgement: Judgement) -> tuple[object, ...]:
    """Give a key that is equal for two reports of the same mistake on different mazes."""
    reason = judgement.reason
    while reason and isinstance(first := reason.fields.get("first"), Text):
        reason = first
    return judgement.fault, judgement.line, reason and reason.template


def cases_among(findings: Sequence[Finding]) -> list[Column]:
    """List the cases or exercises in any of the findings. A table has a column for each."""
    held_to = dict.fromkeys(result.case for each in findings for result in each.results)
    exercises = [each for each in held_to if isinstance(each, Exercise)]
    return [*(each for each in Case if each in held_to), *exercises]


def to_csv(findings: Sequence[Finding], decimal_point: str = ".", say: Say = str) -> str:
    """Write a row for each finding. A case or an exercise has its points if passed, and else 0."""
    cases = cases_among(findings)

    def columns(finding: Finding) -> Row:
        earned = {} if finding.score is None else {one.case: one.earned for one in finding.results}
        marks = [(each.label, earned.get(each)) for each in cases]
        found: Row = [(Text("name"), finding.name), *marks, (Text("mark"), finding.mark)]
        if not has_marks:
            found = [*finding.summary, (Text("reason"), say(finding.sentence)), *marks]
        remarks = [finding.sentence] * (has_marks and not finding.mazes)
        found += (Text("score"), finding.score), (Text("file"), finding.file)
        words = (say(each).partition("\n")[0] for each in (*remarks, *finding.remarks))  # no maze
        found.append((Text("remarks"), " ".join(words)))
        return found + [(Text("identifier"), finding.identifier)] * has_identifiers

    has_marks = any(each.mark is not None for each in findings)
    has_identifiers = any(each.identifier for each in findings)
    headings = [say(heading) for heading, _ in columns(findings[0])] if findings else []
    rows = ([value for _, value in columns(each)] for each in findings)
    return csv_text(headings, rows, decimal_point)
