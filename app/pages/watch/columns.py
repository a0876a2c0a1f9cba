"""The Watch page's three columns: the forms, the maze, and what explains it."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSplitter, QTabWidget, QWidget

from app.widgets import theme
from app.widgets.captions import refresh
from app.widgets.controls import boxed, column, filling, resized, scrolling
from app.widgets.translation import tr

LEAST_RIGHT_WIDTH, RIGHT_WIDTH = 280, 330
USUAL_WIDTH, USUAL_HEIGHT = 1366, 620  # beyond both, the explanation's text grows


class Columns(QSplitter):
    def __init__(
        self, sidebar: QWidget, centre: QWidget, inspector: QWidget, analysis: QWidget
    ) -> None:
        super().__init__()
        self._sidebar, self._left = sidebar, scrolling(sidebar)
        self._inspector = inspector
        self.tabs = QTabWidget()
        self.tabs.addTab(scrolling(inspector), "")
        self.tabs.addTab(scrolling(analysis), "")
        self._aside: QWidget | None = None
        self._aside_slot = column()
        self._right = boxed(column(self._aside_slot, filling(self.tabs, 120), spacing=0))
        for part in self._left, centre, self._right:
            self.addWidget(part)
        self.setHandleWidth(1)
        self.setStretchFactor(1, 1)
        self.setChildrenCollapsible(False)
        self.setSizes([244, 700, RIGHT_WIDTH])
        self._sizes_before: list[int] = []  # while presenting
        self._has_run = False
        sidebar.installEventFilter(self)
        self.refresh_look()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Widen the sidebar to its forms, each time new words or a new font are laid out."""
        if watched is self._sidebar and event.type() == QEvent.Type.LayoutRequest:
            bar = self._left.verticalScrollBar().sizeHint().width()
            self._left.setMinimumWidth(self._sidebar.minimumSizeHint().width() + bar)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scale_explanation()

    def _scale_explanation(self) -> None:
        """Enlarge the inspector's text and its column, in a large window."""
        room = min(self.width() / USUAL_WIDTH, self.height() / USUAL_HEIGHT)
        growth = max(1, round(room / theme.text_scale(), 1))
        width = LEAST_RIGHT_WIDTH if growth == 1 else RIGHT_WIDTH * growth
        self._right.setMinimumWidth(round(width * theme.text_scale()))
        font = resized(QApplication.font(), growth)
        if font != self._inspector.font():
            # Under a style sheet, a widget does not inherit its parent's font.
            for part in self._inspector, *self._inspector.findChildren(QWidget):
                part.setFont(font)
            refresh(self._inspector)

    def refresh_look(self) -> None:
        self._scale_explanation()
        self.tabs.setTabText(0, tr("Steps"))
        self.tabs.setTabText(1, tr("Analysis"))

    def set_presenting(self, is_presenting: bool) -> None:
        """Hide the forms and give the inspector a third of the screen, or undo that."""
        if is_presenting == bool(self._sizes_before):
            return
        sizes, self._sizes_before = self._sizes_before, self.sizes() if is_presenting else []
        self.tabs.tabBar().setHidden(is_presenting)
        self.tabs.setCurrentIndex(0)
        self._arrange()
        # The least widths are still those of the other size of text, and would be kept for good.
        self._left.setMinimumWidth(0)
        self.refresh_look()
        third = self.screen().size().width() // 3
        self.setSizes([0, 2 * third, third] if is_presenting else sizes)

    def set_has_run(self, has_run: bool) -> None:
        self._has_run = has_run
        self._arrange()

    def show_aside(self, widget: QWidget | None) -> None:
        """Put a widget above the inspector, in place of any other. Its owner keeps it."""
        if self._aside:
            self._aside_slot.removeWidget(self._aside)
            self._aside.hide()
        self._aside = widget
        if widget:
            self._aside_slot.addWidget(widget)
            widget.show()
        self._arrange()

    def _arrange(self) -> None:
        """While presenting, hide the forms, and the right column if it has nothing to explain."""
        is_presenting = bool(self._sizes_before)
        self._right.setHidden(is_presenting and not (self._has_run or self._aside))
        self._left.setHidden(is_presenting)
