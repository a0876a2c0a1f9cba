"""Writing a maze as other people do. Each takes its tile codes, top row first."""

import json

import numpy as np


def grid(symbols, separator=""):
    def write(codes):
        return "".join(separator.join(symbols[code] for code in row) + "\n" for row in codes)

    return write


def nested_lists(symbols):
    def write(codes):
        rows = (json.dumps([symbols[code] for code in row]) for row in codes)
        return "maze = [\n" + "".join(f"    {row},\n" for row in rows) + "]\n"

    return write


def strings(symbols):
    def write(codes):
        rows = grid(symbols)(codes).splitlines()
        return "maze = [\n" + "".join(f'    "{row}",\n' for row in rows) + "]\n"

    return write


def thin_walls(post="+", pitch=4, marks="SG"):
    def tile(code, x, y):
        if x % 2 == 0:
            return post if y % 2 == 0 else " " if code else "|"
        return ("", " ", *marks)[code].center(pitch - 1, " " if code else "-")

    def write(codes):
        rows = ("".join(tile(c, x, y) for x, c in enumerate(row)) for y, row in enumerate(codes))
        return "".join(row.rstrip() + "\n" for row in rows)

    return write


def _cells(codes):
    """Each cell's row and column from the top left, and whether N, E, S and W are walls."""
    for y, x in np.ndindex(len(codes) // 2, len(codes[0]) // 2):
        sides = (0, 1), (1, 2), (2, 1), (1, 0)
        yield y, x, [int(codes[2 * y + down][2 * x + right] == 0) for down, right in sides]


def hex_masks(codes, separator=""):
    rows = [[] for _ in range(len(codes) // 2)]
    for y, _, (north, east, south, west) in _cells(codes):
        rows[y].append(f"{north + 2 * east + 4 * south + 8 * west:X}")
    ends = [f"{x // 2},{y // 2}\n" for end in (2, 3) for y, x in np.argwhere(codes == end)]
    return "".join(separator.join(row) + "\n" for row in rows) + "\n" + "".join(ends)


def pyamaze(codes):
    cells = sorted(_cells(codes), key=lambda cell: cell[1])
    return "  cell  ,E,W,N,S\n" + "".join(
        f'"({y + 1}, {x + 1})",{1 - east},{1 - west},{1 - north},{1 - south}\n'
        for y, x, (north, east, south, west) in cells
    )


def micromouse(codes):
    return "".join(
        f"{x} {len(codes) // 2 - 1 - y} {' '.join(map(str, walls))}\n"
        for y, x, walls in _cells(codes)
    )


def underscores(codes):
    def row(beside, below):
        return "".join(
            "_ "[bool(below[x])] if x % 2 else "| "[bool(beside[x])] for x in range(len(below))
        )

    rows = [row(np.ones_like(codes[0]), codes[0]), *map(row, codes[1::2], codes[2::2])]
    return "".join(each.rstrip() + "\n" for each in rows)
