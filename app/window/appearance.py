"""How the window looks, and how that is remembered: theme, language, text size, layout."""

from PySide6.QtCore import QLocale, QMargins, QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenuBar, QStatusBar, QToolBar

from app.pages.stack import Pages
from app.widgets.captions import refresh
from app.widgets.palette import PALETTES
from app.widgets.settings import is_set, recall, settings
from app.widgets.theme import apply_theme, set_text_scale
from app.widgets.translation import LANGUAGES, set_language

TEXT_SCALES = {"normal": 1.0, "large": 1.2, "largest": 1.45}
# The values of each preference, the default first.
PREFERENCES = {
    "theme": ("system", *PALETTES),
    "language": ("system", *LANGUAGES),
    "text": tuple(TEXT_SCALES),
}
# The first window takes this share of the screen, or this size if that is larger and fits.
FIRST_SHARE, FIRST_WINDOW = 0.9, QSize(1280, 800)
# The window manager tells the size of its frame only once the window is up, so allow for a big one.
FRAME = QMargins(8, 40, 8, 8)
# A presentation's text grows with the screen: this many lines of ordinary text would fill it.
PRESENTATION_LINES = 33


def chosen(preference: str) -> str:
    """The saved value of a preference, or its default."""
    value, values = recall(preference, str, ""), PREFERENCES[preference]
    return value if value in values else values[0]


class Appearance(QObject):
    def __init__(self, window: QMainWindow, pages: Pages) -> None:
        super().__init__(window)
        self._window, self._pages = window, pages
        self._state_before: Qt.WindowState | None = None
        self.preferences = {name: chosen(name) for name in PREFERENCES}
        self._line_height = window.fontMetrics().height()

    def restore(self) -> None:
        """Apply the saved theme, text size and layout."""
        apply_theme(chosen("theme"))
        self._scale_text()
        self._restore_layout()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._system_theme_changed)

    @property
    def is_presenting(self) -> bool:
        return self._state_before is not None

    def choose(self, preference: str, value: str) -> None:
        settings().setValue(preference, value)
        self.preferences[preference] = value
        if preference == "theme":
            apply_theme(value)
        elif preference == "language":
            set_language(value)
        else:
            self._scale_text()
        self._window.setLocale(QLocale())
        refresh(self._window)

    def set_block_walls(self, block_walls: bool) -> None:
        settings().setValue("block_walls", block_walls)
        self._pages.document.set_block_walls(block_walls)

    def toggle_presentation(self) -> None:
        window = self._window
        self.save_layout()
        if self._state_before is None:
            self._state_before = window.windowState()
            window.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)
        else:
            window.setWindowState(self._state_before)
            self._state_before = None
        for child in window.children():
            if isinstance(child, QMenuBar | QToolBar | QStatusBar):
                child.setVisible(not self.is_presenting)
        self._scale_text()
        self._pages.set_presenting(self.is_presenting)
        refresh(window)

    def save_layout(self) -> None:
        if not self.is_presenting:
            settings().setValue("geometry", self._window.saveGeometry())
            settings().setValue("panels", self._pages.watch.splitter.saveState())

    def _scale_text(self) -> None:
        scale = TEXT_SCALES[chosen("text")]
        if self.is_presenting:
            lines = self._window.screen().size().height() / self._line_height
            scale = max(scale, lines / PRESENTATION_LINES)
        set_text_scale(scale)

    def _system_theme_changed(self) -> None:
        self.choose("theme", chosen("theme"))

    def _restore_layout(self) -> None:
        window = self._window
        room = window.screen().availableSize().shrunkBy(FRAME)
        window.resize((room * FIRST_SHARE).expandedTo(FIRST_WINDOW).boundedTo(room))
        recall("geometry", window.restoreGeometry, False)
        recall("panels", self._pages.watch.splitter.restoreState, False)
        if not (window.isMaximized() or window.isFullScreen()):
            window.resize(window.size().boundedTo(window.screen().availableSize().shrunkBy(FRAME)))
        self._pages.document.set_block_walls(is_set("block_walls"))
