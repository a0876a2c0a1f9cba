"""At every step, forwards and backwards, the inspector agrees with the algorithm's variables."""

import re
from random import Random

import pytest
from PySide6.QtTest import QTest

from app.canvas.tile_description import describe_tile
from core.catalogue import GENERATORS, SOLVERS
from core.counting import by_cells
from core.generators.finishing import Finish
from core.generators.rectangle import Rectangle
from core.replay import heap as heap_replay
from core.runs import generate
from core.shapes.shape import MAX_SIDES
from core.steps import Event
from core.structures.dice import Dice
from core.structures.int_tables import NONE
from tests.core.oracle import suited
from tests.core.school.practice.samples import variables

MAZE = by_cells(generate("kruskal", 11, 8, 3, Finish(braid=0.6, exits=1, specials=0.3)))


def check_both_ways(user, steps, real_state, shown_state):
    truths = [(number, real_state(step, variables(steps))) for number, step in enumerate(steps, 1)]
    truths = [each for each in truths if each[1] is not None]
    assert len(truths) > 20
    for position, truth in *truths, *reversed(truths), *Random(1).sample(truths, 20):
        user.clock.seek(position)
        assert shown_state() == truth, position


def live_solver(user, spelling):
    user.load(maze := suited(MAZE, spelling))
    user.solve(spelling)
    choice = SOLVERS.choose(spelling)
    return choice.algorithm.steps(maze, **choice.values)


def live_generator(user, spelling):
    run = user.generate(spelling, 6, 5, seed=4).run
    grid = Rectangle(run.recipe.blank, run.maze, run.choice.algorithm.unit)
    return run.choice.algorithm.steps(grid, Dice(4), **run.choice.values)


@pytest.mark.parametrize("name", [*GENERATORS.names, *SOLVERS.names])
def test_the_sentence_and_the_lit_line_are_those_of_the_step(user, name):
    steps = (live_solver if name in SOLVERS.names else live_generator)(user, name)
    code, maze = user.watch.inspector.pseudocode, user.runs.playhead.maze
    # The last step gives way to the conclusion.
    for position, (event, tile, _) in reversed(list(enumerate(steps, 1))[:-1][:150]):
        user.clock.seek(position)
        template = code.script[code.lit].sentences[event]
        expected = template.replace("{tile}", str(maze.position(tile)))
        assert re.fullmatch(re.sub(r"\\{\w+\\}", ".+", re.escape(expected)), user.sentence)


@pytest.mark.parametrize(
    "spelling", ["astar", "astar:estimate=euclidean,weight=2", "dijkstra", "greedy"]
)
def test_the_heap_is_shown_as_it_really_stands(user, spelling):
    def real(step, found):
        queue = found["frontier"]
        return len(queue), [(tile, priority) for priority, _, tile in queue[:15]]

    steps = live_solver(user, spelling)
    panel = user.watch.inspector.panel
    check_both_ways(user, steps, real, lambda: (panel.size_shown, panel.entries))


@pytest.mark.parametrize("mark", ["taken", "pushed"])
def test_the_tableau_and_visite_are_shown_as_they_really_stand(user, mark):
    def real(step, found):
        slots = list(found["heap"].tableau)
        return len(slots), slots[:15], f"visite = {found['visite'][step[1]]}"

    def shown():
        lines = describe_tile(user.view.picture, user.runs.playhead.step.tile).splitlines()
        slots = [node.phi for slot, node in sorted(panel.nodes.items()) if slot < 15]
        return panel.size_shown, slots, *(each for each in lines if each.startswith("visite"))

    steps = live_solver(user, f"course-astar:mark={mark}")
    panel = user.watch.inspector.panel
    check_both_ways(user, steps, real, shown)


def test_hovering_a_slot_of_the_tableau_decodes_its_phi(user):
    live_solver(user, "course-astar")
    panel = user.watch.inspector.panel
    panel.show_slots([7, 1125912791875585], MAZE)
    panel.grab()
    assert panel.decoded() == "7 → x 7, y 0, c 0, h 0"
    QTest.mouseMove(panel, panel.boxes[-1][0].center().toPoint())
    panel.grab()
    assert panel.decoded() == "1125912791875585 → x 1, y 2, c 3, h 4"
    assert panel.hovered == MAZE.index(1, 2)


def test_a_star_says_its_real_numbers(user):
    def real(step, found):
        event, tile, _ = step
        if event is Event.CLOSE and found["came_from"][tile] != NONE:
            (x, y), c, h = MAZE.position(tile), found["cost_so_far"][tile], found["h"][tile]
            return (
                f"Took ({x}, {y}) from the heap: c {c} + h {h} = {c + h}, the lowest.",
                f"c {c} + h {h} = {c + h}",
                f"Reached from {MAZE.position(found['came_from'][tile])}",
            )
        return None

    def shown():
        run = user.runs.playhead
        return user.sentence, *describe_tile(user.view.picture, run.step.tile).replace(
            "\xa0", " "
        ).splitlines()[1:]

    check_both_ways(user, live_solver(user, "astar"), real, shown)


def test_hovering_a_node_lights_its_tile(user):
    live_solver(user, "astar")
    user.clock.seek(60)
    panel, before = user.watch.inspector.panel, user.canvas()
    panel.grab()
    box, tile = max(panel.boxes, key=lambda each: (each[0].top(), -each[0].left()))
    QTest.mouseMove(panel, box.center().toPoint())
    assert user.view.item.pointed_at == tile == panel.entries[1].tile
    assert (user.canvas() != before).any()


def test_late_in_a_long_run_the_open_set_is_ranked(user, monkeypatch):
    monkeypatch.setattr(heap_replay, "EXACT_LIMIT", 40)
    steps = live_solver(user, "dijkstra")
    for _ in range(70):
        next(steps)
    queue, panel = variables(steps)["frontier"], user.watch.inspector.panel
    user.clock.seek(70)
    panel.grab()
    assert not panel.is_exact
    assert [tile for _, tile in panel.boxes] == [tile for _, _, tile in sorted(queue)[:14]]


@pytest.mark.parametrize("spelling", ["pledge", "pledge:hand=left,heading=east", "wall-follower"])
def test_the_dial_shows_the_walkers_heading_and_counter(user, spelling):
    curve = []

    def real(step, found):
        if step[0] in (Event.LOOP, Event.ERASE, Event.PATH):
            return None
        curve.append(found["walker"].counter)
        return (found["walker"].counter, found["walker"].heading), curve[:]

    steps = live_solver(user, spelling)
    panel = user.watch.inspector.panel
    check_both_ways(user, steps, real, lambda: (panel.pose, panel.curve))


@pytest.mark.parametrize("consult", ["when-stuck", "every-step"])
@pytest.mark.parametrize("pick", ["last", "random", "last-or-random", "last-n"])
def test_the_history_its_pick_and_the_walls_broken_are_real(user, pick, consult):
    picks = [None]

    def real(step, found):
        if step[0] is Event.PICK:
            picks.append(found["cell"])
        cells, grid = found["history"].cells, found["grid"]
        broken = sum(grid.tiles[wall] for wall in grid.inner_walls())
        return len(cells), cells[::-1][:20], picks[-1], f"Walls broken: {broken} of 29"

    def shown():
        counters = user.watch.inspector.counters.text().replace("\xa0", " ")
        return panel.size_shown, panel.entries, panel.picked, counters

    steps = live_generator(user, f"exploration:pick={pick},consult={consult}")
    panel = user.watch.inspector.panel
    check_both_ways(user, steps, real, shown)


def test_the_curve_of_a_long_walk_keeps_its_extremes(user):
    user.load(generate("exploration", 70, 70, 1))
    run = user.solve("pledge")
    counters = run.trace.values[: run.walk_length] // MAX_SIDES
    curve = user.watch.inspector.panel.curve
    assert len(curve) < len(counters) / 5
    assert (min(curve), max(curve), curve[-1]) == (counters.min(), counters.max(), counters[-1])


@pytest.mark.parametrize("name", ["breadth-first", "flood-fill"])
def test_the_queue_is_shown_from_its_front(user, name):
    def real(step, found):
        return list(found["frontier"])[:20] if "frontier" in found else None

    steps = live_solver(user, name)
    check_both_ways(user, steps, real, lambda: user.watch.inspector.panel.entries)


def test_a_weakened_estimate_is_said(user):
    live_solver(user, "astar")
    assert "estimate is lowered" in user.watch.inspector.notes.text()
