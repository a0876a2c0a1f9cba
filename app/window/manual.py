"""The manual's Markdown pages, and the widget that shows them."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QFontDatabase
from PySide6.QtWidgets import QTextBrowser

from app.bundled_files import manual_folder
from app.widgets import theme

# Pages that are not named here come after these.
_ORDER = (
    *("installing", "window", "programs", "checking", "lessons", "playing", "shapes", "puzzles"),
    *("algorithms", "pictures", "formats", "command-line", "library"),
)

_STYLE = """
h1, h2, h3 {{ margin-top: 22px; margin-bottom: 6px; }}
p, li {{ line-height: 120%; }}
code, pre {{ font-family: "{fixed}"; }}
pre {{ background: {p.panel}; white-space: pre-wrap; }}
table {{ border-collapse: collapse; margin: 8px 0; }}
th, td {{ padding: 4px 8px; border-bottom: 1px solid {p.border}; }}
th {{ text-align: left; color: {p.muted}; }}
"""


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
    return html.replace("\n</code></pre>", "</code></pre>")  # Qt would show an empty last line


def _source(name: str) -> str:
    return (manual_folder() / name).read_text("utf-8")


class HelpBrowser(QTextBrowser):
    """Shows a page in the theme's colours. Links to the web open in the user's browser."""

    section_wanted = Signal(str)  # as a link gives it: `page.md#heading`, or `#heading`

    def __init__(self) -> None:
        super().__init__()
        self.document().setDocumentMargin(18)
        self.setSearchPaths([str(manual_folder())])
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)

    def show_html(self, html: str) -> None:
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.document().setDefaultStyleSheet(_STYLE.format(p=theme.current(), fixed=fixed))
        self.setHtml(html)

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self.section_wanted.emit(link.toString())
        else:
            QDesktopServices.openUrl(link)
