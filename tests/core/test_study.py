import csv
import multiprocessing
from statistics import fmean

import pytest

from core.errors import LabyrintheError
from core.generators.finishing import Finish
from core.runs import generate
from core.study import Study, means, measures_of, to_csv
from core.work import finish
from tests.core.oracle import cheapest, graph_of, solving

ENDLESS = Study(["aldous-broder"], [], [(1000, 1000)], range(50))


@pytest.fixture(scope="module")
def trials():
    solvers = ["astar", "greedy", "random-mouse:limit=1"]
    study = Study(["prim", "eller"], solvers, [(4, 3), (8, 8)], range(5, 8), Finish(0.5, 1, 0.2))
    return finish(study.run())


def test_each_trial_is_what_running_it_alone_gives(trials):
    assert len({(each.generator, each.solver, each.columns, each.seed) for each in trials}) == 36
    for trial in trials:
        maze = generate(trial.generator, trial.columns, trial.rows, trial.seed, Finish(0.5, 1, 0.2))
        trace, best = solving(maze, trial.solver).trace, cheapest(maze)
        dead_ends = sum(ways == 1 for _, ways in graph_of(maze).degree)
        assert trial.dead_end_percent == 100 * dead_ends / (trial.columns * trial.rows)
        assert (trial.status, trial.cost) == (trace.result.status, trace.result.cost)
        assert trial.expanded == trace.total.explored
        assert trial.excess_percent == (trial.cost and 100 * (trial.cost - best) / best)


def test_means_leave_out_what_was_not_solved(trials):
    table = {
        group: dict(zip(measures_of(trials), row, strict=True)) for group, row in means(trials)
    }
    assert len(table) == 12
    assert table["prim", "astar", 4, 3, 12]["cost"] == fmean(each.cost for each in trials[:9:3])
    mouse = table["eller", "random-mouse:limit=1", 8, 8, 64]
    assert (mouse["cost"], mouse["solved_percent"]) == (None, 0)


def test_csv_has_a_row_for_each_trial(trials):
    rows = csv.DictReader(to_csv(trials).splitlines())
    written = [(row["solver"], row["cost"]) for row in rows]
    assert written == [(trial.solver, str(trial.cost or "")) for trial in trials]


def started(study):
    others, work = set(multiprocessing.active_children()), study.run()
    next(work)
    return work, list(set(multiprocessing.active_children()) - others)


def test_cancelling_kills_the_pool():
    work, workers = started(ENDLESS)
    work.close()
    assert workers
    assert not any(worker.is_alive() for worker in workers)


def test_a_worker_that_dies_ends_the_study_instead_of_hanging_it():
    work, workers = started(ENDLESS)
    workers[0].kill()
    with pytest.raises(LabyrintheError, match="was stopped"):
        finish(work)
    assert not any(worker.is_alive() for worker in workers)


@pytest.mark.parametrize(
    "wrong",
    [
        {"generators": []},
        {"generators": ["astar"]},
        {"solvers": ["prim"]},
        {"sizes": [(5, 5), (1, 1)]},
        {"seeds": range(0)},
        {"seeds": range(-1, 3)},
        {"seeds": range(200_000)},
        {"seeds": range(10**30)},
    ],
)
def test_a_wrong_study_is_refused_before_any_process_starts(wrong):
    right = {"generators": ["prim"], "solvers": [], "sizes": [(5, 5)], "seeds": range(2)}
    with pytest.raises(LabyrintheError):
        Study(**right | wrong)
