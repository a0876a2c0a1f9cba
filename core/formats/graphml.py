"""Any maze as a graph, for networkx or Gephi: a node for each place, an edge for each passage."""

from io import BytesIO

import numpy as np

from core.errors import SizeError
from core.maze import Maze, Tile
from core.work import Job

MAX_NODES = 2_100_000  # about 400 MB
_AT_ONCE = 8192
_HEAD = """\
<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="shape" for="graph" attr.name="shape" attr.type="string"/>
<key id="kind" for="node" attr.name="kind" attr.type="string"/>
<key id="cost" for="node" attr.name="cost" attr.type="int"/>
<key id="x" for="node" attr.name="x" attr.type="double"/>
<key id="y" for="node" attr.name="y" attr.type="double"/>
<key id="length" for="edge" attr.name="length" attr.type="double"><default>1</default></key>
<graph id="maze" edgedefault="undirected">
<data key="shape">{}</data>
"""
_NODE = '<node id="{}">{}<data key="x">{}</data><data key="y">{}</data></node>\n'
_FACTS = '<data key="kind">{}</data><data key="cost">{}</data>'
_KINDS = [kind.name.lower() for kind in Tile]
_EDGE = '<edge source="{}" target="{}"/>\n'
_DIAGONAL = f'<edge source="{{}}" target="{{}}"><data key="length">{2**0.5}</data></edge>\n'


def graphml(maze: Maze) -> Job[bytes]:
    """Write the graph. A node's id is its place, such as `3_5`: the schema allows no comma."""
    shape, file = maze.shape, BytesIO()
    if maze.place_count > MAX_NODES:
        raise SizeError("A graph is limited to {limit} places.", limit=MAX_NODES)
    places = np.flatnonzero(maze.places)
    pieces = [places[first : first + _AT_ONCE] for first in range(0, len(places), _AT_ONCE)]

    def names(cells: np.ndarray) -> list[str]:
        return list(map("{}_{}".format, *(each.tolist() for each in shape.positions(cells))))

    file.write(_HEAD.format(shape.name).encode())
    for number, cells in enumerate(pieces):
        facts = [_FACTS.format(_KINDS[maze.tiles[at]], maze.terrain[at]) for at in cells.data]
        xs, ys = (each.round(4).tolist() for each in shape.centres(cells))
        file.write("".join(map(_NODE.format, names(cells), facts, xs, ys)).encode())
        yield number / len(pieces) / 2
    for number, cells in enumerate(pieces):
        for heading, (_, others) in enumerate(shape.each_side(cells)):
            is_new = (maze.openings.sides[cells] >> heading & 1 == 1) & (others > cells)
            edges = map(_EDGE.format, names(cells[is_new]), names(others[is_new]))
            file.write("".join(edges).encode())
        if maze.has_diagonals:
            for other_side in -1, 1:
                is_new = maze.are_neighbours(cells, others := cells + maze.width + other_side)
                is_new &= others // maze.width > cells // maze.width
                edges = map(_DIAGONAL.format, names(cells[is_new]), names(others[is_new]))
                file.write("".join(edges).encode())
        yield (1 + number / len(pieces)) / 2
    file.write(b"</graph>\n</graphml>\n")
    return file.getvalue()
