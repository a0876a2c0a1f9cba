"""Remakes qt-notices.txt from Qt's own pages on the code that it bundles. Its wheels have none.

Usage: python -m tools.installer.qt_notices FOLDER, where FOLDER holds Qt's HTML documentation.
"""

import html
import re
import sys
from pathlib import Path

NOTICES = Path(__file__).with_name("qt-notices.txt")
# The modules that the installer ships.
_MODULES = "qtcore", "qtgui", "qtimageformats", "qtsvg", "qttestlib"


def notice_in(page: str) -> str:
    """Return a page's title and notice as plain text."""
    title = page.partition("<title>")[2].partition("</title>")[0]
    body = page.partition('<div class="descr" id="details">')[2].partition("<!-- @@@")[0]
    if not (title and body):
        sys.exit("Qt's pages have changed their layout.")
    return html.unescape(re.sub(r"<[^>]*>", "", f"{'=' * 80}\n{title}\n{body}")).rstrip() + "\n"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    pages = [page for name in _MODULES for page in sorted(folder.rglob(f"{name}-attribution-*"))]
    if not pages:
        sys.exit(f"{folder} holds none of Qt's attribution pages.")
    NOTICES.write_text("\n".join(notice_in(page.read_text("utf-8")) for page in pages), "utf-8")
