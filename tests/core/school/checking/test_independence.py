"""A case has the same verdict alone as among the others, and running side by side leaks nothing."""

import random
import tempfile

import psutil
import pytest

from core import pool
from core.referee import Promise, Status
from core.school.checking import Case, HandIn, Terms, check_all, check_limits, check_program
from core.school.programs import Limits, Program
from core.work import finish, side_by_side
from tests.core.oracle import CASES

FIVE = [each for each in Case if each is not Case.COSTS]
RIGHT = (CASES / "programs" / "right_dijkstra.py").read_text()
SOLVERS = [
    *(f"honest/{each}.py" for each in ("sleeps_and_hangs", "marks_when_popped")),
    *(f"marking/{each}.py" for each in ("expects_a_way_out", "first_exit_only", "recursive")),
    *(f"programs/{each}.py" for each in ("empty_list", "never_gives_up", "right_hand")),
    *(f"programs/{each}.py" for each in ("right_resoud", "swaps_the_sides")),
]


@pytest.fixture(autouse=True)
def _small_limits(monkeypatch):
    """Few mazes, and little waiting. The seconds allow for the sleep in sleeps_and_hangs.py."""
    small = check_limits.CheckLimits(
        mazes=40, hurried_seconds=None, full=Limits(0.7, 30_000), shrinking_seconds=0
    )
    monkeypatch.setattr(check_limits, "USUAL", small)


def checked(path, promise=Promise.FEWEST, cases=(), **options):
    return finish(
        check_program(Program.named(str(path)), "", Terms(promise, None, cases), **options)
    )


def verdicts(finding):
    return {each.case: (each.judgement.fault, each.mazes) for each in finding.results}


def failed(finding):
    return [each.case for each in finding.results if each.judgement.fault]


@pytest.mark.parametrize("name", SOLVERS)
def test_a_case_has_the_same_verdict_alone_as_among_the_others(name, monkeypatch):
    dice = random.Random(name)
    promise = dice.choice([Promise.PERFECT, Promise.SOME, Promise.FEWEST])
    together = verdicts(checked(CASES / name, promise, FIVE))
    monkeypatch.setattr(pool, "allowed_processors", lambda: 1 + len(name) % 3)
    alone, *others = dice.sample(FIVE, 3)
    for cases in [alone], others:
        found = verdicts(checked(CASES / name, promise, cases))
        assert found == {case: together[case] for case in cases}


def test_a_program_that_sleeps_and_hangs_fails_only_where_it_hangs(monkeypatch):
    hurried = check_limits.USUAL._replace(hurried_seconds=0.1, shrinking_seconds=0.2, seconds=9)
    monkeypatch.setattr(check_limits, "USUAL", hurried._replace(mazes=60))
    finding = checked(CASES / "honest" / "sleeps_and_hangs.py")
    assert (failed(finding), finding.score) == ([Case.NO_WAY_OUT], 0.8)
    assert not finding.remarks  # its sleeps are skipped, so they cut no case short


def test_a_search_that_marks_too_late_meets_the_full_limits_in_each_case(monkeypatch):
    hurried = check_limits.USUAL._replace(mazes=200, hurried_seconds=0.002, full=Limits(steps=9000))
    monkeypatch.setattr(check_limits, "USUAL", hurried)
    path = CASES / "honest" / "marks_when_popped.py"
    finding = checked(path)
    assert {Case.LOOPS, Case.EXITS} <= set(failed(finding)) <= {*FIVE[1:4]}
    for each in finding.results:
        assert verdicts(checked(path, cases=[each.case]))[each.case] == verdicts(finding)[each.case]
        assert each.is_passed or "9,000" in str(each.judgement.reason)


@pytest.mark.parametrize(
    ("spoil", "is_spoilt"),
    [("open('spoilt', 'w').close()", "os.path.exists('spoilt')"), ("os.x = 1", "hasattr(os, 'x')")],
    ids=["a file", "a library"],
)
def test_what_one_case_leaves_behind_reaches_no_other(tmp_path, monkeypatch, spoil, is_spoilt):
    (path := tmp_path / "mine.py").write_text(
        RIGHT.replace("def solve", "def search")
        + f"\nimport os\ndef solve(maze):\n    assert not {is_spoilt}\n"
        + f"    if not (path := search(maze)):\n        {spoil}\n    return path\n"
    )
    monkeypatch.setattr(pool, "allowed_processors", lambda: 1)
    assert failed(checked(path)) == [Case.NO_WAY_OUT]


def test_each_result_comes_as_soon_as_it_is_known(monkeypatch):
    monkeypatch.setattr(pool, "allowed_processors", lambda: 2)
    early, cases = [], [Case.NO_WAY_OUT, Case.LONG]
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(full=Limits(1000)))
    program = Program.named(str(CASES / "honest" / "sleeps_and_hangs.py"))
    job = check_program(program, "", Terms(cases=cases), on_result=early.append)
    while not early:
        next(job)
    job.close()
    assert [(each.case, each.is_passed) for each in early] == [(Case.LONG, True)]


def test_a_class_keeps_to_the_processors_and_closing_ends_every_child(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "allowed_processors", lambda: 3)
    monkeypatch.setattr("core.school.checking.marking.allowed_processors", lambda: 3)
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(full=Limits(1000)))
    (path := tmp_path / "a.py").write_text("def solve(maze):\n    while 1: pass\n")
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    before, counts = set(psutil.Process().children()), []
    job = check_all([HandIn(str(each), str(path)) for each in range(4)])
    for _ in range(400):
        next(job)
        counts.append(len(set(psutil.Process().children()) - before))
    job.close()
    assert max(counts) == 3
    assert set(psutil.Process().children()) <= before and not list(folder.iterdir())


def test_jobs_are_reported_as_they_end_and_returned_in_order():
    def job(length):
        yield from (each / length for each in range(length))
        return length

    ended = []
    results = finish(side_by_side(list(map(job, [9, 1, 2])), 2, lambda *each: ended.append(each)))
    assert (results, ended) == ([9, 1, 2], [(1, 1), (2, 2), (0, 9)])


@pytest.mark.parametrize(
    ("promise", "cases", "score"),
    [
        (None, (), 1),
        (Promise.SOME, (), 1),
        (Promise.FEWEST, (), 0),
        (Promise.OUTER, (), 0),
        (Promise.PERFECT, [Case.PERFECT], 0),
        (None, [Case.LOOPS], 0),
    ],
)
def test_a_generator_earns_nothing_where_a_solver_was_set(monkeypatch, promise, cases, score):
    monkeypatch.setattr(check_limits, "FOR_GENERATORS", check_limits.CheckLimits(mazes=3))
    finding = checked(CASES / "programs" / "right_backtracker.py", promise, cases)
    assert finding.score == score
    assert score or finding.judgement.fault is Status.CRASH
    assert score or "a solver was asked for" in str(finding.sentence)
