"""Each question is held against networkx, or against the paused algorithm's own variables."""

from itertools import pairwise

import networkx as nx
import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.generators.grid import CellGrid
from core.runs import Carving, Recipe
from core.school.practice.questions import MOST_LISTED, Answer
from core.school.practice.quiz import Quiz, why_no_questions
from core.steps import MOVES, Event
from core.structures.dice import Dice
from core.work import finish
from tests.core.oracle import COSTS, carving, drawn, graph_of, solving, steps_of, suited
from tests.core.school.practice.samples import MAZES, SHAPES, on_every_shape, variables


def questions_of(run):
    quiz, found = Quiz(run), {}
    position = 0
    while question := finish(quiz.next_question(position)):
        found[question.position], position = question, question.answered_at
        assert question.taken == run.trace[question.answered_at - 1].tile
        assert question.taken in question.right and question.taken in question.listed
        assert question.listed == sorted(question.listed, key=run.maze.position)
        assert len(question.listed) <= MOST_LISTED
        assert question.counters or set(question.listed) - question.right
    return found


def accepted(question):
    """Every place of the maze that would be marked right."""
    counter = question.counters[1] if question.counters else None
    places = graph_of(question.maze)
    return {each for each in places if question.mark(Answer(each, counter)).is_right}


def lowest(ranks):
    """None if no place would be wrong."""
    best = {tile for tile, rank in ranks.items() if rank == min(ranks.values())}
    return best if len(best) < len(ranks) else None


def check(run, truths):
    truths = {position: right for position, right in truths.items() if right}
    asked = questions_of(run)
    assert {position: each.right for position, each in asked.items()} == truths
    assert truths
    for position in list(truths)[:3]:
        assert accepted(asked[position]) == truths[position]


def paused(run):
    """The position, the step that comes next, and the algorithm's variables there."""
    live = run.choice.algorithm.steps(run.maze, **run.choice.values)
    for position, (_, following) in enumerate(zip(live, steps_of(run)[1:], strict=False), 1):
        yield position, following, variables(live)


@on_every_shape
@pytest.mark.parametrize("name", ["dijkstra", "breadth-first", "flood-fill"])
def test_the_nearest_places_not_yet_taken_are_right(maze, name):
    run, graph = solving(maze, name), graph_of(maze)
    sources = set(maze.exits.tolist()) if name == "flood-fill" else {maze.start}
    weight = (lambda _, entered, __: COSTS[maze.tiles[entered]]) if name == "dijkstra" else "none"
    distance = nx.multi_source_dijkstra_path_length(graph, sources, weight=weight)
    truths, taken = {}, set()
    for position, step in enumerate(steps_of(run)):
        if step.event is Event.CLOSE:
            frontier = (sources | nx.node_boundary(graph, taken)) - taken
            truths[position] = lowest({tile: distance[tile] for tile in frontier})
            taken.add(step.tile)
    check(run, truths)


@on_every_shape
@pytest.mark.parametrize("spelling", ["astar", "astar:weight=2.5", "greedy", "bidirectional"])
def test_the_lowest_of_the_searchs_own_heaps_are_right(maze, spelling):
    run, truths = solving(maze, spelling), {}
    for position, following, found in paused(run):
        if following.event in (Event.CLOSE, Event.CLOSE_BACK):
            sides = [vars(found[name]) for name in ("forward", "backward") if name in found]
            entries = [
                (tile, priority)
                for side in sides or [found]
                for priority, _, tile in side["frontier"]
                if not side["is_final"][tile]
            ]
            truths[position] = lowest(dict(sorted(entries, reverse=True)))
    check(run, truths)


@on_every_shape
def test_depth_first_asks_at_forks_and_dead_ends(maze):
    run, graph, truths = solving(maze, "depth-first"), graph_of(maze), {}
    for position, following, found in paused(run):
        if run.trace[position - 1].event is Event.DESCEND and following.event is not Event.FOUND:
            ways = [
                [n for n in graph[each] if not found["is_visited"][n]] for each in found["stack"]
            ]
            if len(ways[-1]) != 1:
                depths = {tile: -depth for depth, tiles in enumerate(ways) for tile in tiles}
                truths[position] = lowest(depths)
    check(run, truths)


@on_every_shape
def test_tremaux_may_take_any_unmarked_passage(maze):
    run, graph = solving(maze, "tremaux"), graph_of(maze)
    walk = [step.tile for step in steps_of(run) if step.event in {Event.STAND, *MOVES}]
    truths = {}
    for moves, (here, there) in enumerate(pairwise(walk)):
        crossed = [set(each) for each in pairwise(walk[: moves + 1])]
        if moves and graph.degree[here] > 2:
            unmarked = {each for each in graph[here] if {here, each} not in crossed}
            truths[moves + 1] = unmarked if there in unmarked else {there}
    check(run, truths)


@on_every_shape
@pytest.mark.parametrize("hand", ["right", "left"])
def test_the_wall_follower_takes_the_way_that_is_called_the_first(maze, hand):
    asked = questions_of(solving(maze, f"wall-follower:hand={hand}")).values()
    assert asked
    for question in asked:
        ways = len(question.candidates)
        assert ways > 2 and accepted(question) == {question.taken}
        assert str(question.facts(question.taken)) == f"way 1 of {ways} from its {hand}"


@pytest.mark.parametrize("shape", ["tiles", "square", "hexagonal"])
@pytest.mark.parametrize("spelling", ["pledge", "pledge:hand=left,heading=east"])
def test_pledge_wants_both_the_move_and_the_counter(shape, spelling):
    run = solving(MAZES[shape], spelling)
    asked, steps = questions_of(run), steps_of(run)
    walker = {
        p: (found["walker"].tile, found["walker"].counter)
        for p, _, found in paused(run)
        if "walker" in found
    }
    arrivals = [p for p, step in enumerate(steps, 1) if step.event in {Event.STAND, *MOVES}]
    turning = {first: last for first, last in pairwise(arrivals) if last > first + 1}
    assert turning and turning.items() <= {p: each.answered_at for p, each in asked.items()}.items()
    for position, question in asked.items():
        tile, counter = walker[question.answered_at]
        assert question.counters[0] == walker[position][1]
        assert question.mark(Answer(tile, counter)).is_right
        assert not question.mark(Answer(tile, counter + 4)).is_right
        assert not question.mark(Answer(walker[position][0], counter)).is_right


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("consult", ["when-stuck", "every-step"])
@pytest.mark.parametrize("pick", ["last", "random", "last-or-random", "last-n,n=2"])
def test_any_entry_on_which_the_pick_could_end_is_right(shape, consult, pick):
    choice = GENERATORS.choose(f"exploration:consult={consult},pick={pick}")
    run = Carving(Recipe(choice, 6, 6, 1, shape=shape), cells=True)
    finish(run.complete())
    asked, grid = questions_of(run), CellGrid(run.recipe.blank, run.maze)
    live = choice.algorithm.steps(grid, Dice(1), **choice.values)
    assert asked

    def ends(history):
        """By trying every pick, and every pick after each drop."""
        reach = {"last": 1, "last-n,n=2": 2}.get(pick)
        if reach is None:
            return set(filter(grid.ways_to_unvisited, history))
        found = {cell for cell in history[-reach:] if grid.ways_to_unvisited(cell)}
        dead = [cell for cell in history[-reach:] if cell not in found]
        return found | (ends([each for each in history if each != dead[0]]) if dead else set())

    for position, _ in enumerate(live, 1):
        if position in asked:
            assert asked[position].right == ends(variables(live)["history"].cells)


ROOM = drawn("#######", "#    S#", "# ### #", "#  D  #", "#######")


def test_a_wrong_answer_stands_beside_the_right_one_with_its_numbers():
    question = finish(Quiz(solving(ROOM, "astar:weight=5")).next_question(0))

    def said(x, y):
        is_right, lines = question.mark(Answer(ROOM.index(x, y)))
        return is_right, *(str(each).replace("\xa0", " ") for each in lines)

    assert said(2, 1) == (
        False,
        "You: (2, 1), c 1 + h 5 × 5 = 26.",
        "The algorithm: (4, 1), c 1 + h 5 × 3 = 16.",
        "The lowest c + h goes first; of equals, the newest.",
    )
    assert said(1, 3)[:2] == (False, "You: (1, 3), not one of the amber places.")


def test_only_the_first_answer_counts_and_one_can_go_back():
    quiz = Quiz(solving(MAZES["square"]))
    first = finish(quiz.next_question(0))
    second = finish(quiz.next_question(first.answered_at))
    quiz.mark(first, Answer(first.maze.start))
    quiz.mark(second, Answer(second.taken))
    again = finish(quiz.next_question(0))
    assert again.candidates == first.candidates
    assert quiz.mark(again, Answer(again.taken)).is_right
    assert quiz.score == (1, 2)


def test_a_corridor_offers_no_choice():
    corridor = drawn("#####", "#D  #", "### #", "#S  #", "#####")
    for name in {*SOLVERS.names} - {"pledge", "bidirectional"}:
        run = solving(suited(corridor, name), name)
        assert why_no_questions(run) or not questions_of(run)


def test_those_without_questions_say_why():
    runs = [solving(suited(ROOM, name), name) for name in SOLVERS.names]
    silent = {run.choice.algorithm.name for run in runs if why_no_questions(run)}
    assert silent == {"random-mouse", "dead-end-fill", "dstar-lite"}
    assert "Exploration" in str(why_no_questions(carving("prim", 3, 3, 1)))
