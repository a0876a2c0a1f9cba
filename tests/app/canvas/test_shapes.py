"""What is seen, on every shape."""

from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from PySide6.QtGui import QColor

from app.canvas import overlays
from app.canvas.backdrop import Backdrop
from app.canvas.colours import Tint, colour_of
from app.canvas.entrance_arrows import entrances_of
from app.canvas.graph_view import graph_of
from app.canvas.path_lines import draw_path, hand_line
from app.canvas.picture import Picture
from app.canvas.tile_description import describe_tile
from app.widgets.palette import DARK, LIGHT
from core.counting import as_drawn, by_tiles
from core.maze import Maze, Tile
from core.shapes.outline import figure
from core.solvers.walker import SIDE_OF_HAND
from core.steps import MOVES, Event, Mark
from tests.app.canvas.rendering import SHAPES, colour, maze_of, render, solved, view_of
from tests.app.user import count

pytestmark = pytest.mark.usefixtures("qapp")
every_shape = pytest.mark.parametrize("shape", SHAPES)
both_ways = pytest.mark.parametrize("vectors", [False, True])
SCALE, MARGIN, SHEET = 24, 64, "#ff00ff"


def seen_in(picture, **look):
    image = render(picture, SCALE, MARGIN, **{"numbers": False} | look)
    return lambda tile: colour(image, picture.maze, tile, SCALE, MARGIN)


def walls_of(maze):
    cells = np.flatnonzero(maze.places).tolist()
    return {cell + to_wall for cell in cells for to_wall, _ in maze.shape.ways_of(cell)}


@every_shape
@both_ways
def test_walls_stand_where_they_are_and_the_path_goes_through_its_doors(shape, vectors):
    picture = solved(maze := maze_of(shape, braid=0.5))
    seen = seen_in(picture, vectors=vectors)
    doors = {maze.shape.wall_between(*move) for move in pairwise(picture.path.tolist())}
    for wall in walls_of(maze):
        assert (seen(wall) == LIGHT.wall) == (maze.tiles[wall] == Tile.WALL)
        assert (seen(wall) == LIGHT.path) == (wall in doors)


@every_shape
def test_corridors_are_blue_and_the_open_set_is_amber_dots_on_floor(shape):
    picture = solved(maze := maze_of(shape, braid=1, size=14), "dijkstra")
    picture.playhead.seek(picture.playhead.length // 2)
    seen, codes = seen_in(picture, cost_shading=False), picture.playhead.codes
    dots = count(render(picture, SCALE, MARGIN, numbers=False), LIGHT.open)
    assert dots < 0.3 * np.count_nonzero(codes == Mark.OPEN) * (2 * SCALE) ** 2
    assert {seen(cell) for cell in np.flatnonzero(codes == Mark.OPEN)} == {LIGHT.open}
    gaps = np.flatnonzero(maze.shape.walls_between(codes == Mark.EXPLORED) & maze.floor)
    drawn_on = {picture.playhead.step.tile, *picture.search_tree.way_back(1000)}
    gaps = [gap for gap in gaps if drawn_on.isdisjoint(maze.shape.cells_beside(gap))]
    assert {seen(gap) for gap in gaps} == {LIGHT.explored}


@every_shape
@pytest.mark.parametrize("scale", [0.6, 8])
def test_absent_cells_are_outside(shape, scale):
    maze = maze_of(shape, outline=figure("star"), size=40)
    image = render(Picture(maze), scale, sheet=SHEET)
    absent = np.flatnonzero(maze.shape.cell_mask() & ~maze.floor)
    assert np.mean([colour(image, maze, cell, scale) == SHEET for cell in absent]) > 0.85
    places = np.flatnonzero(maze.places)
    assert np.mean([colour(image, maze, cell, scale) == SHEET for cell in places]) < 0.05


@pytest.mark.parametrize("shape", SHAPES[1:])
def test_from_afar_the_path_is_unbroken(shape):
    picture = solved(maze := maze_of(shape, size=80))
    image = render(picture, 0.3, 4)
    points = view_of(maze, 0.3).points(picture.path)
    far_from_the_badges = picture.path[abs(points[:, None] - points[[0, -1]]).min(axis=1) > 8]
    assert {colour(image, maze, tile, 0.3, 4) for tile in far_from_the_badges} == {LIGHT.path}


@every_shape
@both_ways
def test_a_printed_maze_has_openings_where_its_ends_touch_the_outside(shape, vectors):
    maze = maze_of(shape)
    seen = seen_in(Picture(maze), vectors=vectors, openings=True)
    cut = [wall for wall in walls_of(maze) if not maze.tiles[wall] and seen(wall) != LIGHT.wall]
    ends = {maze.start} if shape == "round" else {maze.start, *maze.exits}
    assert sorted(maze.shape.cells_beside(wall) for wall in cut) == [(end,) for end in sorted(ends)]
    assert seen(maze.start) == LIGHT.floor
    for entrance in entrances_of(view_of(maze, SCALE)):
        assert (
            (entrance.door - view_of(maze, SCALE).points(np.array([entrance.end]))[0])
            / entrance.outwards
        ).real > 0


@every_shape
def test_fog_hides_all_that_has_not_been_seen(shape):
    maze = maze_of(shape)
    known = np.zeros(maze.shape.size, np.bool_)
    known[[maze.start, *maze.openings.neighbours(maze.start)]] = True
    seen, fog = seen_in(Picture(maze), seen=known), colour_of(Tint.FOG, LIGHT).name()
    for cell in np.flatnonzero(maze.places):
        assert (seen(cell) == fog) != known[cell]
    for wall in np.flatnonzero(maze.shape.walls_between(maze.places) & ~maze.floor):
        assert (seen(wall) == LIGHT.wall) == known[list(maze.shape.cells_beside(wall))].any()


@every_shape
@pytest.mark.parametrize("braid", [0, 0.3, 1])
def test_the_tree_has_every_passage_and_lights_those_on_a_loop(shape, braid):
    maze = maze_of(shape, braid)
    places = np.flatnonzero(maze.places).tolist()
    oracle = nx.Graph({cell: maze.openings.neighbours(cell) for cell in places})
    graph, bridges = graph_of(maze), set(map(frozenset, nx.bridges(oracle)))
    passages = list(map(frozenset, graph.ends.tolist()))
    assert len(passages) == len(oracle.edges) and set(passages) == set(map(frozenset, oracle.edges))
    assert graph.is_on_loop.tolist() == [passage not in bridges for passage in passages]
    assert bool(count(render(Picture(maze), SCALE, tree=True), LIGHT.lit)) == bool(braid)


@every_shape
@pytest.mark.parametrize("hand", SIDE_OF_HAND)
def test_the_hands_line_is_unbroken_and_never_goes_the_same_way_twice(shape, hand):
    trace = solved(maze := maze_of(shape, size=14), f"wall-follower:hand={hand}").playhead.trace
    tiles = trace.tiles[np.isin(trace.events, [Event.STAND, *MOVES])]
    follows = np.ones(len(tiles) - 1, np.bool_)
    line = hand_line(view_of(maze, SCALE), tiles, follows, SIDE_OF_HAND[hand])
    assert len(set(tiles.tolist())) < len(tiles)
    assert np.allclose(line[1:, 0], line[:-1, -1])
    assert len(np.unique(line[:, 0].round(3))) == len(line)


@every_shape
def test_the_cheapest_path_runs_beside_the_red_one(shape):
    picture = solved(maze_of(shape))
    alone = render(picture, SCALE, numbers=False)
    both = render(picture, SCALE, numbers=False, overlays=[overlays.cheapest_path(picture.path)])
    assert count(both, LIGHT.best) > 100
    assert count(both, LIGHT.path) > 0.97 * count(alone, LIGHT.path)


def test_a_traced_maze_shows_its_picture_the_right_way_up_and_its_path():
    maze = Maze.blank(200, 100).with_ends((5, 80), [(190, 80)])
    colours = np.full((100, 200, 3), 255, np.uint8)
    colours[50:, :, 1:] = 0
    image = render(solved(maze), 0.7, backdrop=Backdrop(colours))
    assert image[60, 70, 1] < 80 and image[4, 70, 1] > 240
    assert count(image[:, 70], LIGHT.path) == 4  # five tiles


@pytest.mark.parametrize("name", ["astar", "tremaux", "wall-follower"])
def test_no_detail_is_drawn_of_a_run_that_was_not_all_recorded(name):
    maze = maze_of("square")
    whole, partial = (render(solved(maze, name, budget=each), 40) for each in (10_000, 20))
    ink = LIGHT.line if name == "wall-follower" else LIGHT.text  # which is the walls' colour too
    bare = count(render(Picture(maze), 40), ink)
    assert count(partial, ink) <= bare < count(whole, ink)
    assert "\n" not in describe_tile(solved(maze, name, budget=20), maze.start)


@pytest.mark.parametrize(
    ("spelling", "sum_"),
    [
        ("astar", "c 1 + h 12 = 13"),
        ("astar:weight=5", "c 1 + h 5 × 12 = 61"),
        ("greedy", "h 12, and c 1 does not count"),
        ("dijkstra", "c 1, with no estimate"),
    ],
)
def test_a_tooltip_adds_up_what_the_search_does(spelling, sum_):
    maze = as_drawn(Maze.blank(29, 3).with_ends((1, 1), [(27, 1)]))
    assert describe_tile(solved(maze, spelling), maze.index(1, 0)).splitlines()[1] == sum_


@pytest.mark.parametrize("shape", [*SHAPES, "tiles"])
def test_the_ring_keeps_to_the_edge_of_a_place_with_numbers(shape):
    picture = solved(by_tiles(maze_of("square")) if shape == "tiles" else maze_of(shape))
    picture.playhead.seek(picture.playhead.length // 3)
    cell = int(np.flatnonzero(picture.playhead.codes == Mark.OPEN)[0])

    def ring(painter, view, style):
        overlays.ring(painter, view, cell, SHEET)

    ringed = render(picture, 50, overlays=[ring])
    middle = view_of(picture.maze, 50).points(np.array([cell]))[0]
    ys, xs = np.nonzero((ringed == (255, 0, 255)).all(axis=-1))
    assert abs(xs + 1j * ys - middle).min() > 0.45 * view_of(picture.maze, 50).room


@pytest.mark.parametrize("shape", SHAPES)
def test_an_underlay_tints_places_and_leaves_the_path_red(shape):
    picture = solved(maze := maze_of(shape))

    def tint(painter, view, style):
        overlays.tint(painter, view, np.flatnonzero(maze.places), SHEET)

    plain, tinted = seen_in(picture), seen_in(picture, underlays=[tint])
    for cell in np.setdiff1d(np.flatnonzero(maze.places), picture.path):
        assert tinted(cell) != plain(cell)
    for move in pairwise(picture.path.tolist()):
        assert tinted(maze.shape.wall_between(*move)) == LIGHT.path


@every_shape
def test_numbers_never_cover_the_path(shape):
    picture = solved(maze_of(shape))
    red = QColor(LIGHT.path).getRgb()[:3]
    written = (render(picture, 40) == red).all(axis=-1)
    redrawn = render(picture, 40, overlays=[lambda *args: draw_path(args[0], picture, *args[1:])])
    covered = (redrawn == red).all(axis=-1) & ~written
    assert not (render(picture, 40)[covered] == QColor(LIGHT.text).getRgb()[:3]).all(axis=-1).any()
    assert covered.sum() < 0.25 * written.sum()  # the signs on the ends, and smoothed edges


@pytest.mark.parametrize("scale", [0.5, 1, 2])
def test_a_traced_path_keeps_to_its_own_side_of_a_thin_wall(scale):
    maze = Maze.blank(100, 60).with_ends((5, 31), [(90, 31)])
    maze = maze.with_tiles(list(range(3000, 3100)), Tile.WALL)
    image = render(solved(maze), scale, backdrop=Backdrop(np.full((60, 100, 3), 255, np.uint8)))
    column, wall = image[:, int(50 * scale)], int(29.5 * scale)
    assert count(column[:wall], LIGHT.path) and not count(column[wall + 1 :], LIGHT.path)


def luminance(colour):
    return np.array(QColor(colour).getRgbF()[:3]) ** 2.2 @ [0.2126, 0.7152, 0.0722] + 0.05


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_rock_is_darker_than_any_floor_and_amber_stands_out_from_it(palette):
    rock = luminance(colour_of(Mark.UNVISITED, palette))
    assert rock == luminance(palette.wall) < luminance(palette.backdrop)
    assert min(map(luminance, (palette.floor, *palette.blues))) > 1.8 * rock
    assert luminance(palette.open) > 2.8 * rock


@every_shape
@both_ways
def test_a_place_that_costs_more_is_a_deeper_blue(shape, vectors):
    picture = solved(maze := maze_of(shape, braid=0.5, size=14), "dijkstra")
    seen = seen_in(picture, path=False, vectors=vectors)
    places = np.flatnonzero(maze.places).tolist()
    graph = nx.Graph({cell: maze.openings.neighbours(cell) for cell in places})
    costs = nx.single_source_shortest_path_length(graph, maze.start)
    explored = np.flatnonzero((picture.playhead.codes == Mark.EXPLORED) & maze.places)
    shades = sorted({(costs[cell], luminance(seen(cell))) for cell in explored})
    assert len(shades) > 3
    assert all(a[0] < b[0] and a[1] > b[1] for a, b in pairwise(shades))
