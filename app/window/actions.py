"""Every action, as data, and where it stands in the menus and the toolbar."""

from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from core.maze import Tile
from core.text import Text

Key = QKeySequence.StandardKey


class Spec(NamedTuple):
    text: Text
    # The platform's own key first, where Qt has one. On AZERTY a digit needs Shift, so each
    # shortcut with a digit also goes by the sign that is on that key.
    keys: tuple[Key | str, ...] = ()
    icon: str = ""
    tip: Text | None = None


ACTIONS = {
    "new": Spec(Text("&New…"), (Key.New,), "file-outline"),
    "open": Spec(Text("&Open…"), (Key.Open,), "folder-open-outline"),
    "import": Spec(Text("I&mport…"), tip=Text("Open a file, and say how to read it")),
    "save": Spec(Text("&Save"), (Key.Save,), "content-save-outline"),
    "save_as": Spec(Text("Save &As…"), (Key.SaveAs, "Ctrl+Shift+S")),
    "solution:plus": Spec(Text("Drawn with + signs…")),
    "solution:unicode": Spec(Text("Drawn with lines…")),
    "export_picture": Spec(Text("Export &Picture…"), ("Ctrl+E",), "image-outline"),
    "export_animation": Spec(Text("Export An&imation…"), icon="movie-open-outline"),
    "worksheet": Spec(Text("Make a &Worksheet…")),
    "print": Spec(Text("Prin&t…"), (Key.Print,), "printer-outline"),
    "quit": Spec(Text("&Quit"), (Key.Quit, "Ctrl+Q")),
    "undo": Spec(Text("&Undo"), (Key.Undo,), "undo"),
    "redo": Spec(Text("&Redo"), ("Ctrl+Shift+Z", Key.Redo), "redo"),
    "copy": Spec(Text("&Copy Picture"), (Key.Copy,)),
    "paste": Spec(Text("&Paste Maze"), (Key.Paste,)),
    "tool:pan": Spec(Text("Pan"), ("H",), "hand-back-right-outline", Text("Drag to move the view")),
    "tool:wall": Spec(
        Text("Wall"), ("W",), "wall", Text("Drag to draw walls. The right button erases")
    ),
    "tool:start": Spec(
        Text("Start"), ("D",), "play-circle", Text("Click or drag to move the start")
    ),
    "tool:exit": Spec(Text("Exit"), ("S",), "flag-variant", Text("Click to add or remove an exit")),
    "tool:trap": Spec(Text("Trap"), ("T",), "alert-outline", Text("Paint traps, which cost 100")),
    "tool:dark": Spec(
        Text("Dark"), ("K",), "weather-night", Text("Paint dark passages, which cost 2")
    ),
    "tool:secret": Spec(
        Text("Secret"), ("X",), "star-four-points", Text("Paint secret passages, which are free")
    ),
    "generate": Spec(Text("&Generate"), ("Ctrl+G",)),
    "solve": Spec(Text("&Solve"), ("Ctrl+R",)),
    "analysis": Spec(Text("&Analysis"), ("Ctrl+I",)),
    "play": Spec(Text("&Play or Pause"), ("Space",)),
    "step_on": Spec(Text("One Step &On"), ("Right",)),
    "step_back": Spec(Text("One Step &Back"), ("Left",)),
    "to_beginning": Spec(Text("To the Be&ginning"), ("Home",)),
    "to_end": Spec(Text("To the &End"), ("End",)),
    "faster": Spec(Text("&Faster"), ("+", "=", "]")),
    "slower": Spec(Text("S&lower"), ("-", "[")),
    "run_to": Spec(Text("&Run to a Place…")),
    "stop": Spec(Text("&Stop"), ("Esc",)),
    "predict": Spec(
        Text("Pre&dict"),
        ("P",),
        "head-question-outline",
        Text("Guess each choice before the algorithm makes it"),
    ),
    "defeat": Spec(Text("Find a Maze That &Defeats the Solver")),
    "open_program": Spec(Text("&Open Program…"), ("Ctrl+Shift+O",), "language-python"),
    "run_command": Spec(Text("&Run a Command…")),
    "starter:solve": Spec(Text("A solver that sees the map: solve…")),
    "starter:walk": Spec(Text("A robot inside the maze: walk…")),
    "starter:generate": Spec(Text("A generator: generate…")),
    "starter:resoud": Spec(Text("The course's own: resoud…")),
    "starter:run": Spec(Text("Any language, by its input and output: run…")),
    "starter:mms": Spec(Text("A micromouse: mms…")),
    "line_on": Spec(Text("Next &Line"), ("Shift+Right",)),
    "line_back": Spec(Text("&Previous Line"), ("Shift+Left",)),
    "check_program": Spec(Text("&Check the Program"), ("Ctrl+K",), "check-decagram-outline"),
    "check_files": Spec(Text("Check &Files…")),
    "check_folder": Spec(Text("Check a Fol&der…")),
    "add_scene": Spec(Text("&Add Scene…"), ("Ctrl+L",), "plus-box-outline"),
    "edit_scenes": Spec(Text("&Edit Scenes…")),
    "scene_on": Spec(Text("&Next Scene"), ("PgDown",)),
    "scene_back": Spec(Text("&Previous Scene"), ("PgUp",)),
    "save_lesson": Spec(Text("&Save Lesson")),
    "save_lesson_as": Spec(Text("Save &Lesson As…")),
    "handout": Spec(Text("Export a &Handout…")),
    "close_lesson": Spec(Text("&Close Lesson")),
    "page:watch": Spec(
        Text("Watch"), ("Ctrl+1", "Ctrl+&"), "eye-outline", Text("One algorithm, step by step")
    ),
    "page:compare": Spec(
        Text("Compare"),
        ("Ctrl+2", "Ctrl+É"),
        "view-column-outline",
        Text("Algorithms side by side"),
    ),
    "page:study": Spec(
        Text("Study"), ("Ctrl+3", 'Ctrl+"'), "chart-box-outline", Text("Statistics over many mazes")
    ),
    "page:play": Spec(
        Text("Play"),
        ("Ctrl+4", "Ctrl+'"),
        "gamepad-variant-outline",
        Text("Walk the maze yourself"),
    ),
    "zoom_in": Spec(Text("Zoom &In"), (Key.ZoomIn, "Ctrl+=")),
    "zoom_out": Spec(Text("Zoom &Out"), (Key.ZoomOut,)),
    "fit": Spec(
        Text("&Fit"),
        ("Ctrl+0", "Ctrl+À"),
        "fit-to-screen-outline",
        Text("Fit the maze in the window"),
    ),
    "block_walls": Spec(Text("&Block Walls"), ("Ctrl+B",)),
    "tree": Spec(Text("Maze as a T&ree")),
    "presentation": Spec(Text("&Presentation"), (Key.FullScreen, "F11")),
    "theme:system": Spec(Text("As the System")),
    "theme:light": Spec(Text("Light")),
    "theme:dark": Spec(Text("Dark")),
    "language:system": Spec(Text("As the System")),
    "language:en": Spec(Text("English")),
    "language:fr": Spec(Text("Français")),
    "text:normal": Spec(Text("Normal")),
    "text:large": Spec(Text("Large")),
    "text:largest": Spec(Text("Largest")),
    "keys": Spec(Text("&Keys"), (Key.HelpContents,)),
    "algorithms": Spec(Text("The &Algorithms")),
    "about": Spec(Text("A&bout Labyrinthe")),
}

# Of the actions that share one of these prefixes, exactly one is checked.
GROUPS = "tool", "page", "theme", "language", "text"
TOGGLES = "block_walls", "tree", "presentation", "predict"
TOOLS = {"pan": None} | {kind.name.lower(): kind for kind in Tile if kind is not Tile.FLOOR}


def named(prefix: str) -> tuple[str, ...]:
    return tuple(name for name in ACTIONS if name.startswith(f"{prefix}:"))


class Menu(NamedTuple):
    title: Text
    items: tuple["str | Menu", ...] = ()  # "" is a separator
    name: str = ""  # of a menu that is filled when it opens


MENUS = (
    Menu(
        Text("&File"),
        (
            *("new", "open", "import"),
            *(Menu(Text("Open &Example"), name="examples"), Menu(Text("&Recent"), name="recent")),
            *("", "save", "save_as", Menu(Text("Save So&lution"), named("solution"))),
            *("", "export_picture", "export_animation", "worksheet", "print", "", "quit"),
        ),
    ),
    Menu(Text("&Edit"), ("undo", "redo", "", "copy", "paste", "", *named("tool"))),
    Menu(Text("&Maze"), ("generate", "solve", "", "analysis", "defeat")),
    Menu(
        Text("&Run"),
        (
            *("play", "step_on", "step_back", "to_beginning", "to_end", "run_to"),
            *("", "faster", "slower", "", "predict", "", "stop"),
        ),
    ),
    Menu(
        Text("&Program"),
        (
            "open_program",
            "run_command",
            Menu(Text("&New Program"), named("starter")),
            *("", "line_on", "line_back", "", "check_program", "check_files", "check_folder"),
        ),
    ),
    Menu(
        Text("&Lesson"),
        (
            Menu(Text("&Take a Lesson"), name="lessons"),
            *("", "scene_on", "scene_back", "", "add_scene", "edit_scenes"),
            *("", "save_lesson", "save_lesson_as", "handout", "close_lesson"),
        ),
    ),
    Menu(
        Text("&View"),
        (
            *named("page"),
            *("", "zoom_in", "zoom_out", "fit", "", "block_walls", "tree", "presentation", ""),
            *(Menu(Text("&Theme"), named("theme")), Menu(Text("&Language"), named("language"))),
            Menu(Text("Te&xt Size"), named("text")),
        ),
    ),
    Menu(Text("&Help"), ("keys", "algorithms", "", "about")),
)

TOOLBAR = "new", "open", "save", "", "undo", "redo", "", *named("tool"), "", "fit"
