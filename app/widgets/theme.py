"""Applies a palette and a text size to the whole application."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from app.widgets.palette import DARK, LIGHT, PALETTES, Palette, mix

_STYLE = """
QToolBar {{ border: none; border-bottom: 1px solid {p.border}; padding: 3px 6px; spacing: 2px; }}
QToolBar::separator {{ background: {p.border}; width: 1px; margin: 6px; }}
QToolButton {{ border: 2px solid transparent; border-radius: 6px; padding: 3px; }}
QToolButton#split {{ padding-right: 16px; }}
QToolButton#split::menu-button {{ border: none; width: 16px; }}
QToolButton#menu::menu-indicator {{ image: none; }}
QToolButton:hover {{ background: {hover}; }}
QToolButton:focus {{ border-color: {p.text}; }}
QToolButton:checked, QToolButton:pressed {{ background: {chosen}; }}
QPushButton {{ background: {p.field}; border: 1px solid {p.border}; border-radius: 6px;
    padding: 5px 12px; outline: none; }}
QPushButton:hover {{ background: {hover}; }}
QPushButton:default {{ border-color: {p.accent}; }}
QPushButton:checked {{ background: {chosen}; border-color: {p.accent}; }}
QPushButton#primary {{ background: {p.accent}; border-color: {p.accent}; color: white;
    font-weight: bold; }}
QPushButton#primary:hover {{ background: {pressed}; }}
QPushButton:focus, QPushButton#primary:focus {{ border: 2px solid {p.text}; padding: 4px 11px; }}
QPushButton:disabled, QPushButton#primary:disabled {{ background: {p.panel}; color: {faint};
    border-color: {p.border}; }}
QPushButton#link {{ background: none; border: 1px solid transparent; border-radius: 3px;
    padding: 0 1px; color: {p.line}; }}
QPushButton#link:hover {{ text-decoration: underline; }}
QPushButton#link:focus {{ border-color: {p.text}; }}
QLabel#heading, QPushButton#link[heading="true"] {{ color: {p.muted}; font-weight: bold; }}
QLabel#muted {{ color: {p.muted}; }}
QLabel#sentence {{ background: {p.field}; border: 1px solid {p.border}; border-radius: 8px;
    padding: 4px 8px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QDialogButtonBox QPushButton {{ min-width: 56px; }}
QListView::indicator:unchecked, QCheckBox::indicator:unchecked {{ border: 1px solid {p.muted};
    border-radius: 2px; width: 11px; height: 11px; }}
QRadioButton::indicator {{ border: 1px solid {p.muted}; border-radius: 6px;
    width: 11px; height: 11px; }}
QRadioButton::indicator:checked {{ border: 4px solid {p.accent}; width: 5px; height: 5px; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ padding: 8px 16px; border-bottom: 2px solid transparent; color: {p.muted}; }}
QTabBar::tab:selected {{ border-color: {p.accent}; color: {p.text}; }}
QSplitter::handle {{ background: {p.border}; }}
QStatusBar, #bottom_bar {{ border-top: 1px solid {p.border}; }}
QStatusBar::item {{ border: none; }}
"""

_current = LIGHT
_text_scale = 1.0


def current() -> Palette:
    return _current


def text_scale() -> float:
    """How much larger than the system's the text is. Sizes that hold text follow it."""
    return _text_scale


@contextmanager
def collector_paused() -> Iterator[None]:
    """Keep Python's garbage collector from running, during a change to the whole application.

    Qt lists every widget and then visits each, which runs Python code. A collection just then
    could delete a discarded widget that is still on the list, and crash the process.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@collector_paused()
def set_text_scale(scale: float) -> None:
    global _text_scale
    if scale != _text_scale:
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * scale / _text_scale)
        _text_scale = scale
        QApplication.setFont(font)
        _apply_style()


@collector_paused()
def apply_theme(name: str) -> None:
    """Switch to the `light` or `dark` theme. Anything else follows the system."""
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = colours = PALETTES.get(name, DARK if system_is_dark else LIGHT)

    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.field), QColor(colours.panel))
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.field, (role.Base, role.ToolTipBase)),
        (colours.panel, (role.AlternateBase,)),
        (colours.accent, (role.Highlight, role.Accent)),
        (colours.line, (role.Link,)),
        (colours.muted, (role.PlaceholderText,)),
        ("white", (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, _faint(colours))

    QApplication.setPalette(palette)
    _apply_style()


def _apply_style() -> None:
    """Set the style sheet again: only then do styled widgets take up a new font or palette."""
    colours, application = _current, QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyleSheet(
        _STYLE.format(
            p=colours,
            faint=_faint(colours).name(),
            hover=mix(colours.panel, colours.text, 0.08).name(),
            chosen=mix(colours.panel, colours.accent, 0.25).name(),
            pressed=mix(colours.accent, "black", 0.18).name(),
        )
    )


def _faint(colours: Palette) -> QColor:
    return mix(colours.panel, colours.muted, 0.6)
