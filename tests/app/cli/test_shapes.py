"""`--shape`, `--mask` and `--text`."""

import csv
import json

import networkx as nx
import numpy as np
import pytest
from PIL import Image

from core.counting import as_drawn
from core.formats import read_file, read_text
from core.shapes import SHAPES
from tests.core import oracle
from tests.core.shapes import geometry

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def say(labyrinthe):
    return lambda line: labyrinthe(*line.split())


@pytest.mark.parametrize("shape", geometry.MESHES)
def test_a_maze_is_generated_saved_solved_and_analysed(say, shape):
    assert say(f"generate --shape {shape} --size 6 --seed 1 -o m.txt")[0] == 0
    maze = read_file("m.txt").maze
    path = nx.shortest_path(geometry.graph_of(maze), maze.start, maze.exits[0])
    status, out, err = say("solve m.txt")
    assert (status, out.split()) == (0, " ".join(str(maze.position(each)) for each in path).split())
    assert f"{len(path) - 1} moves from cell to cell" in err
    facts = json.loads(say("info m.txt --json")[1])
    assert (facts["shape"], facts["perfect"], facts["cells"]) == (shape, True, maze.place_count)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_name_is_one_maze_and_its_letters_keep_their_holes(say, shape):
    status, out, _ = say(f"generate --shape {shape} --seed 1 --text Zoé")
    maze = as_drawn(read_text(out).maze)
    assert status == 0 and nx.is_tree(oracle.graph_of(maze))
    whole = oracle.graph_of(maze.with_tiles(np.arange(maze.shape.size), 1))
    rim = maze.shape.rim_of(maze.shape.cell_mask())
    blanks = nx.connected_components(whole.subgraph(c for c in whole if not maze.tiles[c]))
    assert sum(len(each) > 3 and not rim[list(each)].any() for each in blanks) == 2
    assert say(f"generate --shape {shape} --seed 1 --text Zoe\u0301")[1] == out


@pytest.mark.parametrize("mode, kind", [("1", "png"), ("RGB", "bmp"), ("P", "gif"), ("LA", "png")])
def test_a_picture_keeps_the_cells_under_its_dark_part(say, mode, kind):
    ink = np.array([[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 1, 1]], bool)
    image = Image.fromarray(~ink).convert(mode)
    if mode == "LA":  # black all over, but see-through
        image = Image.fromarray(np.dstack([0 * ink, 255 * ink]).astype(np.uint8))
    image.save(f"mask.{kind}")
    maze = read_text(say(f"generate --mask mask.{kind} --size 4x3")[1]).maze
    assert np.array_equal(maze.grid[-2::-2, 1::2] > 0, ink)


def test_a_study_runs_on_a_shape(say):
    status, out, _ = say("study --shape round --size 2 --seeds 2 -s astar --csv")
    rows = list(csv.DictReader(out.splitlines()))
    assert status == 0
    assert [(row["shape"], row["cells"], row["unit"]) for row in rows] == [
        ("round", "19", "cell")
    ] * 2


def test_list_says_what_an_algorithm_needs(say):
    lines = say("list")[1].splitlines()
    for name, need in ("pledge", "straight ahead"), ("eller", "whole rectangle"):
        assert need in lines[1 + next(at for at, line in enumerate(lines) if name in line.split())]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("generate --shape hexagonal -a eller", "whole rectangle"),
        ("generate --mask heart -a caves", "whole rectangle"),
        ("study --shape triangular -s pledge", "straight ahead"),
        ("solve round.txt -a pledge", "straight ahead"),
        ("worksheet --shape round --size 80 -o out.pdf", "150 cells"),
        ("generate --shape hexagonal --size 1001x1000", "1000000"),
        ("generate --shape round --size 30x20", "its rings"),
        ("generate --text Zoé --size 8x8", "too small for the outline, which needs"),
        ("generate --text " + "w" * 41, "40 characters"),
        ("generate --text \U000f0abc\U0010fffd", "No font"),
        ("generate --text=", "no text"),
        ("generate --text A --mask star", "not both"),
        ("generate --mask white.png", "empty"),
        ("generate --mask round.txt", "round.txt: An outline must be"),
        ("generate --mask cut.png", "damaged"),
        ("generate --mask absent.png", "cannot be read"),
        ("generate --mask hart", "heart, star, circle"),
    ],
)
def test_what_cannot_be_done_exits_with_2_and_the_reason(say, tmp_path, line, cause):
    say("generate --shape round --size 2 -o round.txt")
    Image.new("L", (99, 99), 255).save("white.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "white.png").read_bytes()[:60])
    status, out, err = say(line)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_best_of_names_the_seed_that_makes_its_maze(labyrinthe):
    options = "generate", "--size", "8x6", "--start", "far"
    best = labyrinthe(*options, "--seed", 10, "--best-of", 5)
    _, seed, *_ = best.err.split()
    assert 10 <= int(seed) < 15 and "hardest of 5" in best.err
    assert labyrinthe(*options, "--seed", seed).out == best.out
