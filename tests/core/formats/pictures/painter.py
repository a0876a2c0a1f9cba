"""Draws mazes as other programs do, and says what a reader should make of each."""

import io
from dataclasses import dataclass

import networkx as nx
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from core.formats import Answers, read_stream
from core.maze import Tile
from core.runs import generate

GENERATORS = "exploration", "prim", "kruskal", "binary-tree", "sidewinder", "division"


def saved(picture, kind="PNG", **options):
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def reading_of(content, **answers):
    return read_stream(io.BytesIO(content), "picture", answers=Answers(**answers))


def drawn(walls, wall=3, corridor=17, margin=10, ink="black", paper="white"):
    for axis in 0, 1:
        walls = walls.repeat(np.resize([wall, corridor], walls.shape[axis]), axis)
    mask = Image.fromarray(np.pad(walls, margin))
    picture = Image.new("RGB", mask.size, paper)
    picture.paste(ink, mask=mask)
    return picture


def rings(side, doors, pen=3):
    """A round maze, open at the top. Each inner ring has its door at an angle, or has none."""
    picture = Image.new("RGB", (side, side), "white")
    for ring, door in enumerate([270, *doors]):
        inset = side * (0.05 + 0.11 * ring)
        half = 6 + 4 * ring
        arc = (0, 360) if door is None else (door + half, door - half)
        ImageDraw.Draw(picture).arc((inset, inset, side - inset, side - inset), *arc, "black", pen)
    return picture


@dataclass(frozen=True)
class Style:
    walls: str = "thin"  # or lines, blocks, thick, pixels
    frame: str = "whole"  # or half, none
    shades: str = "dark"  # or light, coloured
    ends: str = "gaps"  # or spots, none
    solution: str = "none"  # or coloured, ink
    caption: bool = False
    finish: str = "crisp"  # or enlarged, resized, blurred, jpeg


class Painting:
    """A random maze in a style. `tiles` is the right reading, top row first."""

    def __init__(self, style, dice):
        self.style, self.dice = style, dice
        self._choose_maze()
        self._choose_look()
        self.picture = self._walls()
        self._marks()
        self._page()
        self.content = self._finished()

    def _choose_maze(self):
        dice = self.dice
        columns, rows = dice.randint(3, 14), dice.randint(3, 14)
        maze = generate(dice.choice(GENERATORS), columns, rows, dice.randrange(10**6))
        walls = maze.grid[:: dice.choice([1, -1]), :: dice.choice([1, -1])] == 0
        walls[[0, -1]] = walls[:, [0, -1]] = True
        for _ in range(dice.choice([0, 0, 2])):  # a loop, but no post that stands alone
            y, x = 2 * dice.randrange(1, rows), 2 * dice.randrange(columns) + 1
            walls[y, x] &= not (walls[y - 1, x - 1] and walls[y + 1, x + 1])
        if self.style.ends == "gaps" and self.style.frame != "none":
            self.ends = (
                (0, dice.randrange(columns) * 2 + 1),
                (2 * rows, dice.randrange(columns) * 2 + 1),
            )
        else:
            cells = [(y, x) for y in range(1, 2 * rows, 2) for x in range(1, 2 * columns, 2)]
            self.ends = dice.sample(cells, 2)
        for end in self.ends:
            walls[end] = False
        self.walls, self.tiles = walls, (~walls).astype(np.uint8)
        if self.style.ends == "spots" or self.ends[0][0] == 0:
            self.tiles[self.ends[0]], self.tiles[self.ends[1]] = Tile.START, Tile.EXIT

    def _choose_look(self):
        dice, side = self.dice, self.dice.randint(4, 16)
        self.wall, self.corridor = {
            "thin": (dice.randint(1, 5), dice.randint(10, 30)),
            "lines": (dice.randint(1, 6), dice.randint(12, 30)),
            "blocks": (side, side),
            "thick": (side + 8, side),
            "pixels": (1, 1),
        }[self.style.walls]
        self.ink, self.paper = dice.choice(
            {
                "dark": [("black", "white"), ("#1f2430", "#fafaf7"), ("#333", "#ddd")],
                "light": [("white", "black"), ("#c8cedb", "#161a23")],
                "coloured": [("navy", "white"), ("#402000", "#ffe9b0"), ("#2040ff", "white")],
            }[self.style.shades]
        )

    def _middle(self, tile):
        pitch = self.wall + self.corridor
        return tuple(each * pitch / 2 + (self.wall - 1) / 2 for each in tile[::-1])

    def _walls(self):
        walls = self.walls.copy()
        if self.style.frame == "none":
            walls[[0, -1]] = walls[:, [0, -1]] = False
        picture = drawn(walls, self.wall, self.corridor, 0, self.ink, self.paper)
        if self.style.walls == "lines":
            picture.paste(self.paper, (0, 0, *picture.size))
            for y, x in np.argwhere(walls).tolist():
                if (dx := x % 2) != (dy := y % 2):
                    ends = self._middle((y - dy, x - dx)), self._middle((y + dy, x + dx))
                    ImageDraw.Draw(picture).line(ends, self.ink, self.wall)
        return picture

    def _marks(self):
        pen, dice = ImageDraw.Draw(self.picture), self.dice
        if self.style.solution != "none":
            floor = nx.grid_2d_graph(*self.walls.shape)
            floor.remove_nodes_from(map(tuple, np.argwhere(self.walls).tolist()))
            points = [self._middle(tile) for tile in nx.shortest_path(floor, *self.ends)]
            width = dice.randint(1, max(1, self.corridor // 2))
            colour = dice.choice(["magenta", "#00c0d0"])
            pen.line(points, self.ink if self.style.solution == "ink" else colour, width)
        if self.style.ends == "spots":
            radius = (self.corridor - 1) / 2 * dice.choice([0.6, 1])
            shape = dice.choice([pen.ellipse, pen.rectangle]) if radius > 1 else pen.rectangle
            colours = dice.choice(["lime", "green", "#16a34a"]), dice.choice(["red", "#e11d2e"])
            for (x, y), colour in zip(map(self._middle, self.ends), colours, strict=True):
                shape((x - radius, y - radius, x + radius, y + radius), colour)

    def _page(self):
        dice = self.dice
        cut = {"whole": 0, "half": self.wall // 2, "none": self.wall}[self.style.frame]
        self.picture = ImageOps.crop(self.picture, cut)
        margin = dice.choice([0, 0, dice.randint(1, 40), self.corridor])
        self.picture = ImageOps.expand(self.picture, margin, self.paper)
        if self.style.caption:
            above = dice.random() < 0.5
            self.picture = ImageOps.expand(
                self.picture, (9, 40 * above, 9, 40 * (not above)), self.paper
            )
            place = dice.randint(0, 30), 8 if above else self.picture.height - 28
            font = ImageFont.load_default(dice.randint(9, 18))
            ImageDraw.Draw(self.picture).text(place, "Maze 12: find the way", self.ink, font)

    def _finished(self):
        picture, dice, how = self.picture, self.dice, Image.Resampling
        match self.style.finish:
            case "enlarged":
                method = dice.choice([how.NEAREST, how.BILINEAR, how.BICUBIC])
                picture = ImageOps.scale(
                    picture, dice.uniform(1.5, 3) + 2 * (self.corridor == 1), method
                )
            case "resized":
                picture = ImageOps.scale(picture, dice.uniform(0.6, 1.4), how.LANCZOS)
            case "blurred":
                picture = picture.filter(ImageFilter.GaussianBlur(dice.uniform(0.4, 1.3)))
            case "jpeg":
                return saved(picture, "JPEG", quality=dice.randint(70, 95))
        return saved(picture, compress_level=1)


def any_style(dice):
    walls = dice.choice(["thin", "thin", "lines", "blocks", "thick", "pixels"])
    # With no outer wall, thick walls are the very picture of a maze in the other shade.
    frames = ["whole", "whole", "half"] + ["none"] * (walls in ("thin", "lines"))
    return Style(
        walls,
        dice.choice(frames),
        dice.choice(["dark", "dark", "light", "coloured"]),
        dice.choice(["gaps", "spots", "none"]),
        solution="coloured" if dice.random() < 0.3 else "none",
        caption=dice.random() < 0.3,
        finish=dice.choice(["crisp", "crisp", "enlarged", "resized", "blurred", "jpeg"]),
    )
