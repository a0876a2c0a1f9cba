"""The Help window: the manual, the keys, and a short page on each algorithm."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QFontDatabase, QImage, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QMessageBox,
    QTextBrowser,
    QWidget,
)

from app import __version__
from app.bundled_files import manual_folder
from app.widgets import theme
from app.widgets.captions import caption, plain_name
from app.widgets.controls import row
from app.widgets.dialogs import message_box, run_dialog
from app.widgets.translation import language, tr, translate
from app.window.workspace import Workspace
from core.algorithms import Algorithm, Choice
from core.catalogue import GENERATORS, SOLVERS
from core.text import Text

# Pages that are not named here come after these.
_ORDER = (
    *("first-steps", "set-and-mark", "glossary", "installing", "window", "programs", "checking"),
    *("lessons", "playing", "shapes", "puzzles", "pictures", "algorithms", "assignments"),
    *("checking-reference", "protocols", "formats", "own-formats", "command-line", "library"),
)
_PICTURE_WIDTH = 680

_STYLE = """
h1, h2, h3 {{ margin-top: 22px; margin-bottom: 6px; }}
p, li {{ line-height: 120%; }}
code, pre {{ font-family: "{fixed}"; }}
pre {{ background: {p.panel}; white-space: pre-wrap; }}
table {{ border-collapse: collapse; margin: 8px 0; }}
th, td {{ padding: 4px 8px; border-bottom: 1px solid {p.border}; }}
th {{ text-align: left; color: {p.muted}; }}
"""
# Where Help opens, by the name of an activity or of a page.
SECTIONS = {
    "watch": "first-steps.md",
    "compare": "window.md#comparing",
    "code": "programs.md#the-code-page",
    "marks": "set-and-mark.md",
    "study": "window.md#studying",
    "play": "playing.md#play",
    "predicting": "playing.md#predict",
    "challenge": "lessons.md#challenges",
}

_POINTER = (
    (Text("Wheel"), Text("Zoom at the pointer")),
    (Text("Trackpad"), Text("Pinch to zoom, and scroll with two fingers to pan")),
    (
        Text("Drag"),
        Text("Move the view or an end, or draw. The middle button always moves the view."),
    ),
    (Text("Right button"), Text("Run to a place, or erase with a tool")),
)


def page_titles() -> dict[str, str]:
    """The file name and the title of each page, in reading order."""
    names = [f"{name}.md" for name in _ORDER]
    names += sorted(file.name for file in manual_folder().glob("*.md"))
    return {name: _source(name).partition("\n")[0].lstrip("# ").replace("`", "") for name in names}


def page_html(name: str) -> str:
    """Render a page. Each heading gets the anchor that GitHub would give it."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(_source(name))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-"))
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    html = html.replace('="../', '="')  # a translation is one folder down
    html = html.replace("<p><img", '<p style="line-height: 100%"><img')  # or a gap follows it
    return html.replace("\n</code></pre>", "</code></pre>")  # Qt would show an empty last line


def _translation(name: str) -> Path | None:
    file = manual_folder() / language() / name
    return file if file.exists() else None


def _source(name: str) -> str:
    return (_translation(name) or manual_folder() / name).read_text("utf-8")


class HelpBrowser(QTextBrowser):
    """Shows a page in the theme's colours."""

    def __init__(self) -> None:
        super().__init__()
        self.document().setDocumentMargin(18)
        self.setOpenLinks(False)

    def show_html(self, html: str) -> None:
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.document().setDefaultStyleSheet(_STYLE.format(p=theme.current(), fixed=fixed))
        self.setHtml(html)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Load a picture, scaled smoothly to the width of the page."""
        picture, ratio = QImage(manual_folder() / QUrl(name).path()), self.devicePixelRatioF()
        smoothly = Qt.TransformationMode.SmoothTransformation
        picture = picture.scaledToWidth(round(_PICTURE_WIDTH * ratio), smoothly)
        picture.setDevicePixelRatio(ratio)
        return picture


def _table(rows: Iterable[tuple[str, str]]) -> str:
    cells = (f"<tr><td><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>" for key, text in rows)
    return f"<table cellpadding=3>{''.join(cells)}</table>"


def keys_page(actions: Iterable[QAction]) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    keys = [
        (action.shortcut().toString(native), plain_name(action.text()))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    pointer = [(tr(gesture), tr(meaning)) for gesture, meaning in _POINTER]
    return f"<h2>{escape(tr('Keys'))}</h2>{_table(pointer + keys)}"


def algorithm_page(algorithm: Algorithm) -> str:
    def text(english: str) -> str:
        return escape(translate(english))

    usual = Choice(algorithm, {each.name: each.default for each in algorithm.options})
    lines = "".join(
        f"<div style='margin-left: {18 * line.depth}px'>{text(line.code)}</div>"
        for line in usual.script
    )
    page = (
        f"<h2>{text(algorithm.title)}</h2><p>{text(algorithm.summary)}</p>"
        f"<p><b>{escape(tr(usual.guarantee_in_words()))}</b></p>"
        f"<h3>{escape(tr('How it works'))}</h3>{lines}"
    )
    if algorithm.options:
        options = ((translate(each.label), translate(each.help)) for each in algorithm.options)
        page += f"<h3>{escape(tr('Options'))}</h3>{_table(options)}"
    spelling = f"<code>--algorithm {algorithm.name}</code>"
    return f"{page}<p>{escape(tr('On the command line:'))} {spelling}</p>"


def _manual_page(name: str) -> str:
    if language() == "en" or _translation(name):
        return page_html(name)
    return f"<p><i>{escape(tr('The manual is in English.'))}</i></p>{page_html(name)}"


class HelpDialog(QDialog):
    """A list of topics beside a page. It is not modal, so the user can read while they work."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Help"))
        self.topics = caption(QListWidget(), tip=Text("The topics"))
        self.page = HelpBrowser()
        self._rows: dict[str, int] = {}
        self._pages: dict[int, Callable[[], str]] = {}

        self._add_topic("keys", tr("Keys"), lambda: keys_page(window.actions()))
        self._add_heading(tr("Manual"))
        for name, title in page_titles().items():
            self._add_topic(name, title, partial(_manual_page, name))
        for heading, algorithms in (tr("Generators"), GENERATORS), (tr("Solvers"), SOLVERS):
            self._add_heading(heading)
            for each in algorithms:
                self._add_topic(each.name, translate(each.title), partial(algorithm_page, each))

        self.topics.setSpacing(2)
        self.topics.setFixedWidth(self.topics.sizeHintForColumn(0) + 32)
        self.topics.currentRowChanged.connect(self.refresh_look)
        self.page.anchorClicked.connect(self._follow)
        self.setLayout(row(self.topics, self.page, margin=10))
        self.resize(self.topics.width() + _PICTURE_WIDTH + 100, 640)

    def go_to(self, section: str) -> None:
        """Show `topic`, `topic#heading`, or a `#heading` of the current topic."""
        topic, _, heading = section.partition("#")
        if topic:
            self.topics.setCurrentRow(self._rows[topic])
        self.page.scrollToAnchor(heading)

    def refresh_look(self) -> None:
        if page := self._pages.get(self.topics.currentRow()):
            self.page.show_html(page())

    def _follow(self, link: QUrl) -> None:
        """Go to a section of the manual. A link to the web opens in the user's browser."""
        if link.isRelative():
            self.go_to(link.toString())
        else:
            QDesktopServices.openUrl(link)

    def _add_topic(self, name: str, title: str, page: Callable[[], str]) -> None:
        self._rows[name] = self.topics.count()
        self._pages[self.topics.count()] = page
        self.topics.addItem(title)

    def _add_heading(self, title: str) -> None:
        heading = QListWidgetItem(f"\n{title.upper()}", self.topics)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)


def section_for(workspace: Workspace) -> str:
    """The section of the manual about what is on screen."""
    activity, page = workspace.activities.current.name.lower(), workspace.pages.name
    if workspace.activities.current.page == page and activity in SECTIONS:
        return SECTIONS[activity]
    if workspace.open_lesson and page in ("watch", "compare"):
        return "lessons.md"
    return SECTIONS[page]


def show(workspace: Workspace, topic: str) -> None:
    """Open the `manual`, the page of the current `algorithm`, or the box `about` the program."""
    window = workspace.window
    if topic == "about":
        text = tr(
            "Labyrinthe {version}\n\nWatch maze algorithms work, and see why each step happens.",
            version=__version__,
        )
        run_dialog(message_box(window, text, QMessageBox.Icon.Information))
        return
    for child in window.children():
        if isinstance(child, HelpDialog):
            child.close()
    dialog = HelpDialog(window)
    dialog.show()
    if topic == "manual":
        dialog.go_to(section_for(workspace))
    else:
        algorithm = workspace.watch.choices[0].algorithm
        is_built_in = algorithm in (*GENERATORS, *SOLVERS)
        dialog.go_to(algorithm.name if is_built_in else "programs.md")
    dialog.page.setFocus()
