"""What each kind of program is given, may call and must give back."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTextBrowser

from app.school.code.source_editor import code_font
from app.widgets import theme
from app.widgets.translation import tr
from core.school.programs import Role
from core.text import Text

_PRINT = "print(…)", Text("shows below the source, at its step")
FUNCTIONS: dict[Role, list[tuple[str, Text]]] = {
    Role.SOLVE: [
        ("maze.start", Text("the start: a place, which is a pair such as (3, 5)")),
        ("maze.exits", Text("the list of the exits")),
        (
            "maze.neighbours(place)",
            Text("the places that are one move away from this one, which turns blue"),
        ),
        ("maze.cost(here, there)", Text("the cost of one move")),
        ("maze.distance(a, b)", Text("how far apart two places are, walls ignored")),
        ("return", Text("the list of places from the start to an exit, or None if there is none")),
        _PRINT,
    ],
    Role.WALK: [
        ("robot.at_exit", Text("True once it stands on an exit")),
        ("robot.is_open(side)", Text('whether it can go "ahead", "left", "right" or "back"')),
        ("robot.forward()", Text("moves one place ahead. It starts facing north.")),
        ("robot.turn_left()", Text("turns a quarter to the left")),
        ("robot.turn_right()", Text("turns a quarter to the right")),
        _PRINT,
    ],
    Role.GENERATE: [
        ("grid.cells", Text("the list of the cells. Every wall stands at first.")),
        ("grid.neighbours(cell)", Text("the list of the cells beside it")),
        ("grid.join(a, b)", Text("breaks the wall between two neighbours")),
        _PRINT,
    ],
    Role.RESOUD: [
        ("donnees, largeur, hauteur = L", Text("the tiles, the width and the height")),
        (
            "donnees[x + y * largeur]",
            Text("a tile, from the bottom left: 0 wall, 1 floor, 2 start, 3 exit, 4 to 6 special"),
        ),
        ("return", Text("the path as a list of (x, y), or [] if there is none")),
        _PRINT,
    ],
    Role.GRID: [
        ("grid[row][column]", Text("0 for floor and 1 for a wall, top row first")),
        ("start, goal", Text("two places, each as (row, column)")),
        ("return", Text("the list of places from the start to the goal, or None if there is none")),
        _PRINT,
    ],
    Role.RUN: [
        ("stdin", Text("the width, the height, then the rows: # wall, D start, S exit")),
        ("X Y", Text("print each tile of the path, counted from the bottom left")),
        ("explore X Y", Text("print this to turn a tile blue")),
        ("open X Y", Text("print this to keep a tile for later")),
        ("say TEXT", Text("print this to explain a step")),
    ],
    Role.MMS: [
        ("mazeWidth, mazeHeight", Text("print a request, and read its answer: a number of cells")),
        ("wallFront, wallLeft, wallRight", Text("true or false")),
        ("moveForward", Text("ack, or crash at a wall. It starts facing north.")),
        ("turnLeft, turnRight", Text("ack, after a quarter turn")),
        ("setWall X Y D", Text("draws a wall on side n, e, s or w")),
        ("setColor X Y C, setText X Y TEXT", Text("colours a cell, or writes on it")),
    ],
}


class FunctionList(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self._role = Role.SOLVE
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document().setDocumentMargin(8)
        self.refresh_look()

    def show_role(self, role: Role) -> None:
        if role is not self._role:
            self._role = role
            self.refresh_look()

    def refresh_look(self) -> None:
        self.setAccessibleName(tr("Functions"))
        code = f"font-family: '{code_font().family()}', monospace; color: {theme.current().line}"
        entry = '<p style="margin: 0 0 6px 0"><b style="{}">{}</b><br>{}</p>'
        pairs = ((escape(name), escape(tr(meaning))) for name, meaning in FUNCTIONS[self._role])
        self.setHtml("".join(entry.format(code, *pair) for pair in pairs))
