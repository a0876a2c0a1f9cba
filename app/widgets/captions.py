"""Texts and icons that follow the language and the theme.

A captioned object keeps its English text and its icon's name, so `refresh` can redo them all.
"""

from functools import cache
from typing import TypeVar

from PySide6.QtGui import QAction, QIcon, QKeySequence, QPixmap
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from app.bundled_files import resource
from app.widgets import theme
from app.widgets.translation import translate
from core.text import Text

W = TypeVar("W", bound=QWidget | QAction)

_ICON_PIXELS = 96  # more than any screen asks for: Qt scales an icon down, but never up
_icons_are_loaded = False


def caption(target: W, text: Text | None = None, tip: Text | None = None, icon: str = "") -> W:
    """Give a control its text, its tooltip, and an icon named as in resources/icons."""
    target.setProperty(
        "caption", [text.template if text else "", tip.template if tip else "", icon]
    )
    _apply(target)
    return target


def refresh(root: QWidget) -> None:
    """Redo every caption, and call `refresh_look` on each widget that composes its own."""
    # Actions and children first, since a widget's size may follow from theirs.
    widgets: list[QWidget] = list(root.findChildren(QWidget))
    targets: list[QWidget | QAction] = [*root.findChildren(QAction), *reversed(widgets), root]
    for target in targets:
        _apply(target)
        if hasattr(target, "refresh_look"):
            target.refresh_look()
    root.update()


def load_icons(root: QWidget) -> None:
    """Draw the icons under `root`, and from now on. The first frame does not wait for them."""
    global _icons_are_loaded
    _icons_are_loaded = True
    refresh(root)


def plain_name(text: str) -> str:
    """A menu item's text without its mnemonic and its dots."""
    return text.replace("&", "").rstrip("…")


def _apply(target: QWidget | QAction) -> None:
    if not (parts := target.property("caption")):
        return
    text, tip, icon = translate(parts[0]), translate(parts[1]), parts[2]
    if text:
        target.setProperty("title" if isinstance(target, QMenu) else "text", text)
    if isinstance(target, QAction):
        keys = target.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        tip = tip or plain_name(text)
        target.setToolTip(f"{tip} ({keys})" if keys else tip)
    elif tip:
        target.setToolTip(tip)
        target.setAccessibleName(text or tip)
    if icon and _icons_are_loaded and isinstance(target, QAction | QAbstractButton):
        target.setIcon(themed_icon(icon))


def themed_icon(name: str) -> QIcon:
    """The icon in `resources/icons/NAME.svg`, which is a file from Material Design Icons."""
    return _icon(name, theme.current().text, theme.current().border)


@cache
def _icon(name: str, colour: str, disabled_colour: str) -> QIcon:
    svg = resource(f"icons/{name}.svg").read_text("utf-8")
    icon = QIcon()
    for mode, fill in (QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled_colour):
        opening = f'<svg width="{_ICON_PIXELS}" height="{_ICON_PIXELS}" fill="{fill}"'
        pixmap = QPixmap()
        pixmap.loadFromData(svg.replace("<svg", opening).encode())
        icon.addPixmap(pixmap, mode)
    return icon
