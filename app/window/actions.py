"""Every action, declared once: its words, its keys, what it does, and its place in the menus."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from app.bundled_files import examples
from app.canvas.camera import ZOOM_STEP
from app.canvas.graph_view import can_show_tree
from app.playback.clock import Clock
from app.playback.playback_bar import change_speed
from app.watch.sidebar import RULE_NAMES
from app.widgets.settings import recent_files
from app.widgets.translation import tr
from app.window.activities import Activity
from app.window.appearance import chosen
from app.window.workspace import Workspace
from core.maze import Tile
from core.shapes import MoveRule
from core.text import Text

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
Condition = Callable[[Workspace], object]


class Action(NamedTuple):
    name: str  # those named `group:value` are shown as a choice of one
    text: Text
    run: Callable[[Workspace], object]
    # The platform's own key first, where Qt has one. On AZERTY a digit needs Shift, so each
    # shortcut with a digit also goes by the sign that is on that key.
    keys: tuple[Key | str, ...] = ()
    icon: str = ""
    tip: Text | None = None
    enabled: Condition = lambda w: True
    checked: Condition | None = None
    # Left to itself, macOS guesses a role from the text, and takes "Exit" for Quit.
    role: Role = Role.NoRole


class Menu(NamedTuple):
    title: Text
    items: tuple["Action | Menu | FileMenu | None", ...]  # None is a separator
    name: str = ""


class FileMenu(NamedTuple):
    """A list of files to open, made anew each time it drops down."""

    title: Text
    name: str
    files: Callable[[], list[tuple[Path, str, str]]]  # each with its title and its tooltip


def _lessons() -> list[tuple[Path, str, str]]:
    from app.lessons.builtin_lessons import shipped_lessons  # a launch reads no lesson

    return [(path, title, title) for title, path in shipped_lessons()]


def _shows_a_maze(w: Workspace) -> bool:
    return w.pages.shows_a_maze


def _has_a_run(w: Workspace) -> bool:
    return w.pages.shows_a_maze and w.pages.animated.clock.has_run


def _has_a_lesson(w: Workspace) -> bool:
    return w.open_lesson is not None


def _new_maze(w: Workspace, *, is_field: bool = False) -> None:
    (w.files.new_field if is_field else w.files.new)()
    w.pages.show_page("watch")
    w.activities.choose_tool(Tile.WALL)


def _solution(style: str, text: Text) -> Action:
    return Action(
        f"solution:{style}",
        text,
        lambda w: w.files.save_solution(style),
        enabled=lambda w: w.watch.run_controller.solution,
    )


def _starter(role: str, text: Text) -> Action:
    return Action(f"starter:{role}", text, lambda w: w.program_controller.new(role))


def _tool(name: str, kind: Tile | None, text: Text, key: str, icon: str, tip: Text) -> Action:
    return Action(
        f"tool:{name}",
        text,
        lambda w: w.activities.choose_tool(kind),
        (key,),
        icon,
        tip,
        checked=lambda w: w.tools.current is kind,
    )


def _moves(rule: MoveRule) -> Action:
    return Action(
        f"moves:{rule}",
        RULE_NAMES[rule],
        lambda w: w.document.rework(w.document.maze.with_rule(rule)),
        enabled=lambda w: w.document.maze.shape.is_grid and not w.pages.hides_the_open_maze,
        checked=lambda w: w.document.maze.rule is rule,
    )


def _playback(name: str, text: Text, move: Callable[[Clock], object], *keys: str) -> Action:
    return Action(name, text, lambda w: move(w.pages.animated.clock), keys, enabled=_has_a_run)


def _line(name: str, text: Text, way: int, *keys: str) -> Action:
    return Action(
        name,
        text,
        lambda w: w.program_controller.page.step_line(way),
        keys,
        enabled=lambda w: w.code,
    )


def _scene(name: str, text: Text, way: int, key: str) -> Action:
    return Action(
        name,
        text,
        lambda w: w.lessons.go(way),
        (key,),
        enabled=lambda w: w.open_lesson and w.open_lesson.can_go(way),
    )


def _lesson(name: str, text: Text, run: Callable[[Workspace], object]) -> Action:
    return Action(name, text, run, enabled=_has_a_lesson)


def _page(name: str, text: Text, keys: tuple[str, ...], icon: str, tip: Text) -> Action:
    return Action(
        f"page:{name}",
        text,
        lambda w: w.show_page(name),
        keys,
        icon,
        tip,
        enabled=lambda w: name != "marks" or w.marks,
        checked=lambda w: w.pages.name == name,
    )


def _zoom(name: str, text: Text, factor: float, *keys: Key | str) -> Action:
    return Action(
        name, text, lambda w: w.pages.animated.views[0].zoom_by(factor), keys, enabled=_shows_a_maze
    )


def _preference(title: Text, preference: str, **values: Text) -> Menu:
    def action(value: str) -> Action:
        return Action(
            f"{preference}:{value}",
            values[value],
            lambda w: w.appearance.choose(preference, value),
            checked=lambda w: chosen(preference) == value,
        )

    return Menu(title, tuple(map(action, values)))


def _help(topic: str) -> Callable[[Workspace], None]:
    def show(w: Workspace) -> None:
        from app.window import help

        help.show(w, topic)

    return show


_NEW = (
    Action("new", Text("&Maze…"), _new_maze, (Key.New,), "file-outline", Text("New maze")),
    Action(
        "new_field", Text("Open &Field"), lambda w: _new_maze(w, is_field=True), ("Ctrl+Shift+N",)
    ),
    Menu(
        Text("&Program"),
        (
            _starter("solve", Text("A solver that sees the map: solve")),
            _starter("walk", Text("A robot inside the maze: walk")),
            _starter("generate", Text("A generator: generate")),
            _starter("grid", Text("A function on a grid of 0 and 1")),
            _starter("resoud", Text("The course's own: resoud")),
            _starter("run", Text("Any language, by its input and output: run")),
            _starter("mms", Text("A micromouse: mms")),
            None,
            Action(
                "open_program",
                Text("&Open Program…"),
                lambda w: w.program_controller.ask_for_file(),
                ("Ctrl+Shift+O",),
                "language-python",
            ),
            Action(
                "run_command",
                Text("&Run a Command…"),
                lambda w: w.program_controller.ask_for_command(),
            ),
        ),
        "programs",
    ),
)

_EXPORT = (
    Action(
        "export_picture",
        Text("&Picture…"),
        lambda w: w.exports().print_or_save("screen", lambda: w.watch.recipe),
        ("Ctrl+E",),
        "image-outline",
        enabled=_shows_a_maze,
    ),
    Action(
        "export_animation",
        Text("&Animation…"),
        lambda w: w.exports().animation(),
        icon="movie-open-outline",
        enabled=lambda w: _has_a_run(w) and w.pages.animated.clock.is_final,
    ),
    _solution("plus", Text("Solution, Drawn with + Signs…")),
    _solution("unicode", Text("Solution, Drawn with Lines…")),
)

_FILE = (
    Menu(Text("&New"), _NEW),
    Action("open", Text("&Open…"), lambda w: w.files.open(), (Key.Open,), "folder-open-outline"),
    FileMenu(
        Text("Open &Example"),
        "examples",
        lambda: [(path, tr(each.title), tr(each.point)) for path, each in examples().items()],
    ),
    FileMenu(
        Text("&Recent"), "recent", lambda: [(path, path.name, str(path)) for path in recent_files()]
    ),
    None,
    Action(
        "save",
        Text("&Save"),
        Workspace.save,
        (Key.Save,),
        "content-save-outline",
        enabled=lambda w: not w.pages.hides_the_open_maze,
    ),
    Action(
        "save_as",
        Text("Save &As…"),
        Workspace.save_as,
        (Key.SaveAs, "Ctrl+Shift+S"),
        enabled=lambda w: not w.pages.hides_the_open_maze,
    ),
    Menu(Text("E&xport"), _EXPORT),
    Action(
        "print",
        Text("&Print or Make a Worksheet…"),
        lambda w: w.exports().print_or_save("puzzle", lambda: w.watch.recipe),
        (Key.Print,),
        "printer-outline",
        enabled=_shows_a_maze,
    ),
    None,
    Action("mark", Text("&Mark Hand-ins…"), Workspace.mark),
    None,
    Action(
        "quit", Text("&Quit"), lambda w: w.window.close(), (Key.Quit, "Ctrl+Q"), role=Role.QuitRole
    ),
)

BRUSHES = {
    Tile.FLOOR: _tool(
        "cost", Tile.FLOOR, Text("Cost"), "C", "terrain", Text("Paint ground of any cost")
    ),
    Tile.TRAP: _tool(
        "trap", Tile.TRAP, Text("Trap"), "T", "alert-outline", Text("Paint traps, which cost 100")
    ),
    Tile.DARK: _tool(
        "dark",
        Tile.DARK,
        Text("Dark"),
        "K",
        "weather-night",
        Text("Paint dark passages, which cost 2"),
    ),
    Tile.SECRET: _tool(
        "secret",
        Tile.SECRET,
        Text("Secret"),
        "X",
        "star-four-points",
        Text("Paint secret passages, which are free"),
    ),
    Tile.EXIT: _tool(
        "exit", Tile.EXIT, Text("Exit"), "S", "flag-variant", Text("Click to add or remove an exit")
    ),
    Tile.START: _tool(
        "start", Tile.START, Text("Start"), "D", "play-circle", Text("Click to place the start")
    ),
}

_EDIT = (
    Action(
        "undo",
        Text("&Undo"),
        lambda w: (w.typing.editor if w.typing else w.document.history).undo(),
        (Key.Undo,),
        "undo",
        enabled=lambda w: (
            w.document.history.canUndo() or (w.code and w.code.editor.document().isUndoAvailable())
        ),
    ),
    Action(
        "redo",
        Text("&Redo"),
        lambda w: (w.typing.editor if w.typing else w.document.history).redo(),
        ("Ctrl+Shift+Z", Key.Redo),
        "redo",
        enabled=lambda w: (
            w.document.history.canRedo() or (w.code and w.code.editor.document().isRedoAvailable())
        ),
    ),
    None,
    Action(
        "copy",
        Text("&Copy Picture"),
        lambda w: w.exports().copy(),
        (Key.Copy,),
        enabled=_shows_a_maze,
    ),
    Action("paste", Text("&Paste Maze"), lambda w: w.files.paste(), (Key.Paste,)),
    None,
    _tool(
        "move",
        None,
        Text("Move"),
        "H",
        "hand-back-right-outline",
        Text("Drag to move the view, the start or an exit"),
    ),
    _tool(
        "wall",
        Tile.WALL,
        Text("Wall"),
        "W",
        "wall",
        Text("Drag to draw walls. The right button erases"),
    ),
    Menu(Text("&Terrain"), tuple(BRUSHES.values())),
    Menu(Text("&Moves"), tuple(map(_moves, MoveRule))),
)

_GO_TO = (
    _playback("to_beginning", Text("The &Beginning"), Clock.to_beginning, "Home"),
    _playback("to_end", Text("The &End"), Clock.to_end, "End"),
    Action(
        "run_to",
        Text("A &Place…"),
        lambda w: w.watch.ask_for_place(),
        enabled=lambda w: w.pages.name in ("watch", "code") and w.pages.shows_a_maze,
    ),
    _line("line_on", Text("Next &Line"), 1, "F8", "Shift+Right"),
    _line("line_back", Text("P&revious Line"), -1, "F7", "Shift+Left"),
)

_RUN = (
    Action("generate", Text("&Generate"), Workspace.generate, ("Ctrl+G",)),
    Action("solve", Text("&Solve"), Workspace.solve, ("Ctrl+R", "F5")),
    None,
    _playback("play", Text("&Play or Pause"), Clock.toggle, "Space"),
    _playback("step_on", Text("One Step &On"), Clock.step_on, "Right"),
    _playback("step_back", Text("One Step &Back"), Clock.step_back, "Left"),
    Menu(Text("Go &To"), _GO_TO),
    Menu(
        Text("Sp&eed"),
        (
            _playback("faster", Text("&Faster"), lambda c: change_speed(c, 2), "+", "=", "]"),
            _playback("slower", Text("S&lower"), lambda c: change_speed(c, 0.5), "-", "["),
        ),
    ),
    Action("stop", Text("Stop"), Workspace.stop, ("Esc",)),
    None,
    Action(
        "predict",
        Text("Pre&dict"),
        lambda w: w.activities.toggle(Activity.PREDICTING),
        ("P",),
        "head-question-outline",
        Text("Guess each choice before the algorithm makes it"),
        checked=lambda w: w.activities.current is Activity.PREDICTING,
    ),
    Action(
        "defeat",
        Text("&Find a Maze That Defeats the Solver"),
        lambda w: w.checker.defeat(w.watch.solver),
        enabled=lambda w: w.watch.can_be_defeated,
    ),
    Action(
        "check_program",
        Text("&Check the Program"),
        lambda w: w.program_controller.check(),
        ("Ctrl+K",),
        "check-decagram-outline",
        enabled=lambda w: w.code,
    ),
)

_LESSON = (
    FileMenu(Text("&Take a Lesson"), "lessons", _lessons),
    _scene("scene_on", Text("&Next Scene"), 1, "PgDown"),
    _scene("scene_back", Text("&Previous Scene"), -1, "PgUp"),
    None,
    Action(
        "add_scene",
        Text("&Add Scene…"),
        lambda w: w.lessons.add_scene(),
        ("Ctrl+L",),
        "plus-box-outline",
        enabled=lambda w: w.pages.name not in ("study", "marks"),
    ),
    _lesson("edit_scenes", Text("&Edit Scenes…"), lambda w: w.lessons.edit_scenes()),
    None,
    _lesson("save_lesson", Text("&Save Lesson"), lambda w: w.lessons.save()),
    _lesson("save_lesson_as", Text("Save &Lesson As…"), lambda w: w.lessons.save_as()),
    _lesson("handout", Text("Export a &Handout…"), lambda w: w.lessons.export_handout()),
    _lesson("close_lesson", Text("&Close Lesson"), lambda w: w.lessons.close()),
)

PAGES = (
    _page(
        "watch",
        Text("Watch"),
        ("Ctrl+1", "Ctrl+&"),
        "eye-outline",
        Text("One algorithm, step by step"),
    ),
    _page(
        "compare",
        Text("Compare"),
        ("Ctrl+2", "Ctrl+É"),
        "view-column-outline",
        Text("Algorithms side by side"),
    ),
    _page(
        "code",
        Text("Code"),
        ("Ctrl+5", "Ctrl+("),
        "language-python",
        Text("Write, debug and check your own program"),
    ),
    _page(
        "study",
        Text("Study"),
        ("Ctrl+3", 'Ctrl+"'),
        "chart-box-outline",
        Text("Statistics over many mazes"),
    ),
    _page(
        "play",
        Text("Play"),
        ("Ctrl+4", "Ctrl+'"),
        "gamepad-variant-outline",
        Text("Walk the maze yourself"),
    ),
    _page(
        "marks", Text("Marks"), (), "check-decagram-outline", Text("The hand-ins that were marked")
    ),
)

_ZOOM = (
    _zoom("zoom_in", Text("Zoom &In"), ZOOM_STEP**2, Key.ZoomIn, "Ctrl+="),
    _zoom("zoom_out", Text("Zoom &Out"), ZOOM_STEP**-2, Key.ZoomOut),
    Action(
        "fit",
        Text("&Fit"),
        lambda w: w.pages.animated.views[0].fit(),
        ("Ctrl+0", "Ctrl+À"),
        "fit-to-screen-outline",
        Text("Fit the maze in the window"),
        enabled=_shows_a_maze,
    ),
)

_SHOW = (
    Action(
        "analysis", Text("&Analysis"), lambda w: w.on_watch_page(w.watch.show_analysis), ("Ctrl+I",)
    ),
    Action(
        "tree",
        Text("Maze as a T&ree"),
        lambda w: w.on_watch_page(lambda: w.watch.show_tree(not w.watch.shows_tree)),
        enabled=lambda w: w.watch.shows_tree or can_show_tree(w.document.drawn),
        checked=lambda w: w.watch.shows_tree,
    ),
    Action(
        "parents",
        Text("&Parents"),
        lambda w: w.document.show_search(parents=not w.document.shows_parents),
        icon="arrow-top-left",
        tip=Text("Draw an arrow from each place to the one that the search reached it from"),
        checked=lambda w: w.document.shows_parents,
    ),
    Action(
        "cost_shading",
        Text("&Costs"),
        lambda w: w.document.show_search(cost_shading=not w.document.shades_costs),
        icon="gradient-horizontal",
        tip=Text("Shade what the search has explored by its cost so far, with contours"),
        checked=lambda w: w.document.shades_costs,
    ),
)

_VIEW = (
    Menu(Text("Pa&ge"), PAGES),
    Menu(Text("&Zoom"), _ZOOM),
    Menu(Text("&Show"), _SHOW),
    Action(
        "block_walls",
        Text("&Block Walls"),
        lambda w: w.appearance.set_block_walls(not w.document.block_walls),
        ("Ctrl+B",),
        checked=lambda w: w.document.block_walls,
    ),
    Action(
        "presentation",
        Text("&Presentation"),
        lambda w: w.appearance.set_presenting(not w.appearance.is_presenting),
        (Key.FullScreen, "F11"),
        checked=lambda w: w.appearance.is_presenting,
    ),
    None,
    _preference(
        Text("&Theme"),
        "theme",
        system=Text("As the System"),
        light=Text("Light"),
        dark=Text("Dark"),
    ),
    _preference(
        Text("&Language"),
        "language",
        system=Text("As the System"),
        en=Text("English"),
        fr=Text("Français"),
    ),
    _preference(
        Text("Te&xt Size"),
        "text",
        normal=Text("Normal"),
        large=Text("Large"),
        largest=Text("Largest"),
    ),
)

_HELP = (
    Action("manual", Text("&Manual"), _help("manual"), (Key.HelpContents, "F1")),
    Action("algorithms", Text("The &Algorithms"), _help("algorithm")),
    Action("about", Text("A&bout Labyrinthe"), _help("about"), role=Role.AboutRole),
)

MENUS = (
    Menu(Text("&File"), _FILE),
    Menu(Text("&Edit"), _EDIT),
    Menu(Text("&Run"), _RUN),
    Menu(Text("&Lesson"), _LESSON),
    Menu(Text("&View"), _VIEW),
    Menu(Text("&Help"), _HELP),
)


def _actions_in(items: tuple[Action | Menu | FileMenu | None, ...]) -> Iterator[Action]:
    for item in items:
        if isinstance(item, Action):
            yield item
        elif isinstance(item, Menu):
            yield from _actions_in(item.items)


ACTIONS = {action.name: action for action in _actions_in(MENUS)}
