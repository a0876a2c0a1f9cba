"""How a maze looks while it is being carved."""

import numpy as np
import pytest

from app.widgets.palette import LIGHT
from core.catalogue import GENERATORS
from core.maze import Tile
from core.runs import Carving, Recipe
from core.steps import Event, Mark
from tests.app.canvas.rendering import SHAPES, colour, finished, render, view_of
from tests.app.user import count

pytestmark = pytest.mark.usefixtures("qapp")
SCALE = 16


def carved(name, shape="square"):
    size = (4, 4) if shape == "round" else (9, 7)
    return finished(Carving(Recipe(GENERATORS.choose(name), *size, 3, shape=shape), cells=True))


def stop_after(picture, event, nth):
    picture.playhead.seek(int(np.flatnonzero(picture.playhead.trace.events == event)[nth]) + 1)
    return picture.playhead.step.tile


@pytest.mark.parametrize("name", GENERATORS.names)
def test_a_finished_carving_is_one_blue(name):
    picture = carved(name)
    image, maze = render(picture, SCALE, path=False), picture.maze
    plain = np.flatnonzero(maze.places & (maze.flat == Tile.FLOOR))
    assert {colour(image, maze, place, SCALE) for place in plain} == {LIGHT.blues[0]}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", ["exploration", "prim", "kruskal"])
def test_a_cell_is_rock_until_a_passage_reaches_it(name, shape):
    picture = carved(name, shape)
    places = np.flatnonzero(picture.maze.places).tolist()
    latest = stop_after(picture, Event.BREAK, 12)
    maze, trace, now = picture.maze, picture.playhead.trace, picture.playhead.position
    broken = trace.tiles[:now][trace.events[:now] == Event.BREAK].tolist()
    dug = {cell for wall in broken for cell in maze.shape.cells_beside(wall)}
    image = render(picture, SCALE)
    for cell in set(places) - set(maze.shape.cells_beside(latest)):
        seen = colour(image, maze, cell, SCALE)
        if picture.playhead.codes[cell] == Mark.OPEN:
            assert seen == LIGHT.open
        else:
            assert (seen == LIGHT.wall) == (cell not in dug)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_newest_cells_are_the_strongest_blue(shape):
    picture = carved("hunt-and-kill" if shape == "square" else "exploration", shape)
    stop_after(picture, Event.ENTER, 8)
    trace, now = picture.playhead.trace, picture.playhead.position
    cells = trace.tiles[:now][trace.events[:now] == Event.ENTER][-5:]
    image = render(picture, SCALE)
    beside_the_dots = view_of(picture.maze, SCALE).points(cells) + 0.62j * SCALE
    reds = [int(image[int(each.imag), int(each.real), 0]) for each in beside_the_dots]
    assert reds == sorted(set(reds), reverse=True)


@pytest.mark.parametrize("cells", [False, True])
@pytest.mark.parametrize(("name", "event"), [("prim", Event.BREAK), ("sidewinder", Event.DIG)])
def test_a_broken_wall_lights_its_cells_with_thin_walls_or_blocks(name, event, cells):
    picture = finished(Carving(Recipe(GENERATORS.choose(name), 9, 7, 3), cells=cells))
    stop_after(picture, event, 20)
    assert count(render(picture, SCALE), LIGHT.blues[-1]) > SCALE**2 / 2


@pytest.mark.parametrize("vectors", [False, True])
def test_the_corners_of_a_corridor_are_round(vectors):
    picture = carved("prim")
    image, view = render(picture, 30, vectors=vectors, path=False), view_of(picture.maze, 30)
    x, y = view.x_edges[1], view.y_edges[1]
    assert count(image[y + 1, x + 1], LIGHT.wall)
    assert not count(image[y + 1, x + 20], LIGHT.wall) + count(image[y + 20, x + 1], LIGHT.wall)


@pytest.mark.parametrize(
    ("name", "shape", "event"),
    [
        ("prim", "square", Event.BREAK),
        ("kruskal", "hexagonal", Event.BREAK),
        ("exploration", "square", Event.ENTER),
        ("division", "square", Event.BUILD),
    ],
)
def test_rock_comes_and_goes_gradually_during_a_step(name, shape, event, monkeypatch):
    monkeypatch.setattr("app.canvas.current_step.draw_marker", lambda *_: None)  # it moves too
    picture = carved(name, shape)
    spot = view_of(picture.maze, 40).points(np.array([stop_after(picture, event, 9)]))[0]
    lights = []
    for fraction in 0.5, 0.7, 0.9:
        picture.ease(fraction)
        image = render(picture, 40)
        lights.append(image[int(spot.imag) - 40 :, int(spot.real) - 40 :][:80, :80].sum())
    assert lights == sorted(set(lights), reverse=event is Event.BUILD)
