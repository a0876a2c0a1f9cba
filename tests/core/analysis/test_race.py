from itertools import combinations, zip_longest

from core.analysis.race import first_difference, known_work
from core.analysis.results import lowest_cost, performance_of
from core.catalogue import SOLVERS
from core.generators.finishing import Finish
from core.runs import Solving, generate
from core.steps import WORK
from core.work import finish, part
from tests.core.oracle import drawn, solving, steps_of, suited

MAZE = generate("exploration", 10, 10, 1, Finish(braid=0.3))


def spent(run):
    return [step.tile for step in steps_of(run) if step.event in WORK]


def test_the_clock_never_outruns_a_run_that_is_still_going():
    runs = [Solving(MAZE, SOLVERS.choose(name)) for name in ("dijkstra", "tremaux", "pledge")]
    while going := [run for run in runs if not run.trace.done]:
        assert known_work(runs) == min(len(spent(run)) for run in going)
        for run in going:
            run.trace.pull(10)
    assert known_work(runs) == max(len(spent(run)) for run in runs)


def test_the_first_difference_agrees_with_a_scan():
    runs = [solving(suited(MAZE, name), name) for name in SOLVERS.names]
    for group in *combinations(runs, 2), runs[:3], runs[:1] * 2:
        columns = enumerate(zip_longest(*map(spent, group)), 1)
        parted = ((work, list(tiles)) for work, tiles in columns if len(set(tiles)) > 1)
        assert first_difference(group) == next(parted, None)


def test_a_difference_far_into_the_runs():
    corridor = drawn("D" + " " * 8000 + "S")
    runs = [solving(corridor, f"random-mouse:limit={limit}") for limit in (5000, 6000)]
    assert first_difference(runs) == (5002, [None, 5001])


def test_what_was_not_recorded_is_no_difference():
    for budget in 0, 30:
        assert first_difference([solving(MAZE), solving(MAZE, budget=budget)]) is None


def test_excess_is_over_the_best_path_found():
    maze = drawn("   ", "D^S")
    names = "astar", "breadth-first", "random-mouse:limit=1"
    runs = [solving(maze, name) for name in names]
    assert [performance_of(run, lowest_cost(runs)).excess for run in runs] == [0, 97, None]


def test_a_part_scales_its_progress_and_passes_on_its_result():
    def job():
        yield 0.5
        return "done"

    assert list(part(job(), 1, 4)) == [0.375]
    assert finish(part(job(), 1, 4)) == "done"
