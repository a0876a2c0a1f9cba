"""Colours Python source as it is typed."""

from functools import cache

from pygments.lexers.python import PythonLexer
from pygments.styles import get_style_by_name
from pygments.token import Token, _TokenType
from PySide6.QtGui import QColor, QSyntaxHighlighter

from app.widgets import theme
from app.widgets.palette import DARK, Palette

# Past these sizes, in characters, colouring would hold up the window.
MAX_FILE, MAX_LINE = 60_000, 1000
# A line's state is the index of the quotes that are still open at its end.
_OPEN_QUOTES = "", '"""', "'''"
_STATE_AFTER = {Token.String.Double: 1, Token.String.Single: 2}
_LEXER = PythonLexer(stripnl=False)


class PythonHighlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        if len(text) > MAX_LINE or self.document().characterCount() > MAX_FILE:
            return
        quotes = _OPEN_QUOTES[max(0, self.previousBlockState())]
        start = -len(quotes)
        for kind, piece in _LEXER.get_tokens(f"{quotes}{text}\n"):
            end = start + len(piece.encode("utf-16-le", "replace")) // 2  # as Qt counts
            self.setFormat(max(0, start), end - max(0, start), _colour(kind, theme.current()))
            self.setCurrentBlockState(_STATE_AFTER.get(kind, 0))
            start = end


@cache
def _colour(kind: _TokenType, colours: Palette) -> QColor:
    style = get_style_by_name("github-dark" if colours is DARK else "xcode")
    colour = style.style_for_token(kind)["color"]
    return QColor(f"#{colour}" if colour else colours.text)
