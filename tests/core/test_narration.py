import re

from core.narration import narrate
from core.narration.verdict import caveats, verdict
from core.steps import Event
from core.text import Text
from tests.core.oracle import costs_from, drawn, random_maze, solving, steps_of


def sentences(run):
    told = (narrate(run, position).sentence for position in range(1, len(run.trace) + 1))
    return [str(sentence).replace("\N{NO-BREAK SPACE}", " ") for sentence in told]


def test_no_line_is_lit_before_the_first_step():
    assert narrate(solving(drawn("DS")), 0).line is None


def test_astar_gives_the_true_cost_and_estimate_of_each_tile_it_takes():
    for maze in map(random_maze, range(0, 60, 3)):
        run, costs = solving(maze), costs_from(maze, maze.start)
        for step, sentence in zip(steps_of(run), sentences(run), strict=True):
            if step.event is Event.CLOSE:
                (x, y), c = maze.position(step.tile), costs[step.tile]
                h = min(abs(x - a) + abs(y - b) for a, b in map(maze.position, maze.exits))
                numbers = f"c {c} + h {h} = {c + h}"
                assert sentence == f"Took ({x}, {y}) from the heap: {numbers}, the lowest."


def test_a_walker_names_its_hands_heading_and_counter():
    maze = drawn("S D S")
    assert sentences(solving(maze, "pledge"))[1:3] == [
        "Met a wall and turned left. Counter −1.",
        "Moved west to (1, 0), with the wall on the right.",
    ]
    assert sentences(solving(maze, "pledge:hand=left"))[1:3] == [
        "Met a wall and turned right. Counter +1.",
        "Moved east to (3, 0), with the wall on the left.",
    ]


def test_translation_reaches_nested_texts_but_not_data():
    text = Text("{a} {b}", a=Text("north"), b="north {x}")
    assert text.render(lambda words: words.replace("north", "nord")) == "nord north {x}"


def test_a_path_is_called_the_shortest_only_when_it_is():
    def said(maze, name, best=None):
        run = solving(maze, name)
        return str(verdict(run, run.trace.result, best))

    trap = drawn("   ", "D^S")
    assert said(trap, "astar") == said(trap, "tremaux", 4) == "Solved: cost 4, the cheapest"
    assert said(trap, "astar:weight=2") == said(trap, "tremaux") == "Solved: cost 4"
    assert said(trap, "breadth-first") == "Solved: cost 101"
    assert said(trap, "breadth-first", 4).endswith("97 more than the cheapest")
    assert said(drawn("D S"), "breadth-first") == "Solved: 2 moves, the shortest"
    assert said(drawn("D#S"), "pledge").startswith("Unreachable")
    assert said(drawn("D S"), "random-mouse:limit=1").startswith("Stuck")


def test_caveats_appear_only_where_they_apply():
    def said(row, spelling):
        return [str(each).split()[0] for each in caveats(solving(drawn(row), spelling))]

    assert said("D=S", "astar:weight=2") == ["Secret", "With"]
    assert said("D S", "astar") == said("D=S", "astar:estimate=zero") == []


def test_a_sum_has_an_equals_sign_only_if_no_term_is_rounded():
    run = solving(drawn("    S", "     ", "D    ").with_rule("8"))
    sums = [each for each in sentences(run) if " + h " in each]
    assert len(sums) > 5
    for each in sums:
        assert ("≈" in each) == bool(re.search(r"\d\.\d", each)) != ("=" in each)
