"""Shares a column's height. Qt's layouts would scroll sooner than shrink what wraps its text."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget


class HeightRequest(NamedTuple):
    widget: QWidget
    least: int
    most: int


def stack(claims: Sequence[HeightRequest], area: QRect, gap: int) -> int:
    """Each gets its least, and the same share of the rest that it could use. Returns the least."""
    least = sum(claim.least + gap for claim in claims) - gap
    wanted = sum(claim.most - claim.least for claim in claims)
    share = min(max(area.height() - least, 0) / wanted, 1) if wanted else 0
    top = area.top()
    for claim in claims:
        height = claim.least + int(share * (claim.most - claim.least))
        claim.widget.setGeometry(area.left(), top, area.width(), height)
        top += height + gap
    return least
