"""The colours, light and dark. Blue is always explored, and red always the path."""

from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtGui import QColor


@dataclass(frozen=True)
class Palette:
    # The maze
    wall: str
    floor: str
    explored: str
    blues: tuple[str, ...]  # from faint (cheap, or dug long ago) to strong (just dug)
    line: str
    path: str
    open: str
    start: str
    exit: str
    trap: str
    dark: str
    secret: str
    lit: str
    best: str  # the cheapest path, beside one that is not
    branch: str  # of the maze shown as a tree
    # The window around it
    backdrop: str
    panel: str
    field: str
    border: str
    text: str
    muted: str
    accent: str = "#2563eb"
    is_dark: bool = False


LIGHT = Palette(
    wall="#1f2430",
    floor="#fafaf7",
    explored="#9cc4f5",
    blues=("#cbe0fb", "#9cc4f5", "#68a2f2", "#2f6fee"),
    line="#2563eb",
    path="#e11d2e",
    open="#f5b83d",
    start="#16a34a",
    exit="#7c3aed",
    trap="#c2410c",
    dark="#475569",
    secret="#0d9488",
    lit="#f97316",
    best="#047857",
    branch="#3f6b52",
    backdrop="#e9ebf0",
    panel="#f6f7f9",
    field="#ffffff",
    border="#d3d7e0",
    text="#1f2430",
    muted="#5b6477",
)

DARK = Palette(
    wall="#0a0c11",
    floor="#394153",
    explored="#2a5ca6",
    blues=("#24508f", "#2e68bf", "#3f86ea", "#a3d0ff"),
    line="#60a5fa",
    path="#ff4d5a",
    open="#ffc24b",
    start="#34d073",
    exit="#a78bfa",
    trap="#fb923c",
    dark="#94a3b8",
    secret="#2dd4bf",
    lit="#fb8a2e",
    best="#6ee7b7",
    branch="#86b89a",
    backdrop="#191d27",
    panel="#212633",
    field="#2a3140",
    border="#3a4254",
    text="#e3e7ef",
    muted="#9ba5b9",
    accent="#3273e8",
    is_dark=True,
)

# A paler blue and a deeper amber, which stay apart when printed in black and white.
PAPER = replace(
    LIGHT,
    floor="#ffffff",
    backdrop="#ffffff",
    explored="#bdd8fa",
    blues=("#dbeafd", "#bdd8fa", "#93bdf6", "#2f6fee"),
    open="#dd8f0b",
)
PALETTES = {"light": LIGHT, "dark": DARK}

# To tell panes and curves apart, in either theme and with any of the three colour blindnesses.
SERIES = ("#daa821", "#00bf61", "#ad40f9", "#7793d4", "#ba3466", "#8c6507", "#c6a9a7", "#8c88a3")


@cache
def mix(base: str, tint: str, share: float) -> QColor:
    """The colour that is this share of the way from `base` to `tint`."""
    channels = zip(*(QColor(each).rgb().to_bytes(4)[1:] for each in (base, tint)), strict=True)
    red, green, blue = (round(start + (end - start) * share) for start, end in channels)
    return QColor(red, green, blue)


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
