"""Every action, declared once: its words, its keys, what it does, and its place in the menus.

The page in sight may replace or disable an action: see `Page.commands`.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from app.bundled_files import examples
from app.canvas.camera import ZOOM_STEP
from app.canvas.graph_view import can_show_tree
from app.pages.activities import Activity
from app.pages.playback.clock import Clock
from app.pages.playback.playback_bar import change_speed, explain, is_explaining
from app.widgets.forms import RULE_NAMES
from app.widgets.settings import recent_files
from app.widgets.translation import LANGUAGES, tr
from app.window.workspace import Workspace
from core.maze import Tile
from core.shapes import MoveRule

Keys = QKeySequence.StandardKey
Role = QAction.MenuRole
Condition = Callable[[Workspace], object]


class Action(NamedTuple):
    name: str  # those named `group:value` are shown as a choice of one
    text: str  # in English, as are tips and titles: they are translated when shown
    run: Callable[[Workspace], object]
    # The platform's own key first, where Qt has one. On AZERTY a digit needs Shift, so each
    # shortcut with a digit also goes by the sign that is on that key.
    keys: tuple[Keys | str, ...] = ()
    icon: str = ""
    tip: str = ""
    enabled: Condition = lambda w: True
    checked: Condition | None = None
    # Left to itself, macOS guesses a role from the text, and takes "Exit" for Quit.
    role: Role = Role.NoRole


class Menu(NamedTuple):
    title: str
    items: tuple["Item | None", ...]  # None is a separator
    name: str = ""


class FileMenu(NamedTuple):
    """A list of files to open, made anew each time it drops down."""

    title: str
    name: str
    files: Callable[[], list[tuple[Path, str, str]]]  # each with its title and its tooltip
    items: tuple[Action, ...] = ()  # below the files


Item = Action | Menu | FileMenu


def _lessons() -> list[tuple[Path, str, str]]:
    from app.school.lessons.builtin_lessons import shipped_lessons  # a launch reads no lesson

    return [(path, title, title) for title, path in shipped_lessons()]


def _examples() -> list[tuple[Path, str, str]]:
    return [(path, tr(each.title), tr(each.point)) for path, each in examples().items()]


def _shows_a_maze(w: Workspace) -> bool:
    return w.pages.shows_a_maze


def _has_a_run(w: Workspace) -> bool:
    return w.pages.shows_a_maze and w.pages.animated.clock.has_run


def _has_a_solution(w: Workspace) -> bool:
    return w.watch.runs.solution is not None


def _can_save(w: Workspace) -> bool:
    return not (w.watch.runs.is_carving or w.pages.animated.hides_the_open_maze)


def _left_to_pages(name: str, text: str, *keys: str, icon: str = "") -> Action:
    """Declare an action that is disabled, except on a page that has a command for it."""
    return Action(name, text, lambda w: None, keys, icon, enabled=lambda w: False)


def _new_maze(w: Workspace, *, is_field: bool = False) -> None:
    (w.files.new_field if is_field else w.files.new)()
    w.pages.show_page("watch")
    w.activities.choose_tool(Tile.WALL)


def _solution(style: str, text: str) -> Action:
    name = f"solution:{style}"
    return Action(name, text, lambda w: w.files.save_solution(style), enabled=_has_a_solution)


def _starter(role: str, text: str) -> Action:
    return Action(f"starter:{role}", text, lambda w: w.programs.new(role))


def _tool(kind: Tile | None, text: str, key: str, icon: str, tip: str) -> Action:
    return Action(
        f"tool:{text.lower()}",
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
        RULE_NAMES[rule].template,
        lambda w: w.document.rework(w.document.maze.with_rule(rule)),
        enabled=lambda w: w.document.maze.shape.is_grid and _can_save(w),
        checked=lambda w: w.document.maze.rule is rule,
    )


def _playback(name: str, text: str, move: Callable[[Clock], object], *keys: str) -> Action:
    return Action(name, text, lambda w: move(w.pages.animated.clock), keys, enabled=_has_a_run)


def _scene(name: str, text: str, way: int, key: str) -> Action:
    return Action(
        name,
        text,
        lambda w: w.lessons.go(way),
        (key,),
        enabled=lambda w: w.open_lesson and w.open_lesson.can_go(way),
    )


def _lesson(name: str, text: str, run: Callable[[Workspace], object]) -> Action:
    return Action(name, text, run, enabled=lambda w: w.open_lesson)


def _page(text: str, icon: str, tip: str, *keys: str) -> Action:
    name = text.lower()
    return Action(
        f"page:{name}",
        text,
        lambda w: w.pages.show_page(name),
        keys,
        icon,
        tip,
        enabled=lambda w: name != "marks" or name in w.pages.built,
        checked=lambda w: w.pages.name == name,
    )


def _print(name: str, text: str, content: str, key: Keys | str, icon: str) -> Action:
    def run(w: Workspace) -> None:
        w.exports().print_or_save(content, lambda: w.watch.recipe)

    return Action(name, text, run, (key,), icon, enabled=_shows_a_maze)


def _zoom(name: str, text: str, factor: float, *keys: Keys | str) -> Action:
    return Action(
        name, text, lambda w: w.pages.animated.views[0].zoom_by(factor), keys, enabled=_shows_a_maze
    )


def _preference(title: str, preference: str, **values: str) -> Menu:
    def action(value: str) -> Action:
        return Action(
            f"{preference}:{value}",
            values[value],
            lambda w: w.appearance.choose(preference, value),
            checked=lambda w: w.appearance.preferences[preference] == value,
        )

    return Menu(title, tuple(map(action, values)))


def _help(topic: str) -> Callable[[Workspace], None]:
    def show(w: Workspace) -> None:
        from app.window import help

        help.show(w, topic)

    return show


_PROGRAM = (
    _starter("solve", "A solver that sees the map: solve"),
    _starter("walk", "A robot inside the maze: walk"),
    _starter("generate", "A generator: generate"),
    _starter("grid", "A function on a grid of 0 and 1"),
    _starter("resoud", "The course's own: resoud"),
    _starter("run", "Any language, by its input and output: run"),
    _starter("mms", "A micromouse: mms"),
    None,
    Action(
        "open_program",
        "&Open Program…",
        lambda w: w.programs.ask_for_file(),
        ("Ctrl+Shift+O",),
        "language-python",
    ),
    Action("run_command", "&Run a Command…", lambda w: w.programs.ask_for_command()),
)

_NEW = (
    Action("new", "&Maze…", _new_maze, (Keys.New,), "file-outline", "New maze"),
    Action(
        "new_field",
        "&Field with Obstacles",
        lambda w: _new_maze(w, is_field=True),
        ("Ctrl+Shift+N",),
    ),
    Menu("&Program", _PROGRAM, "programs"),
)

_EXPORT = (
    _print("export_picture", "&Picture…", "screen", "Ctrl+E", "image-outline"),
    Action(
        "export_animation",
        "&Animation…",
        lambda w: w.exports().animation(),
        icon="movie-open-outline",
        enabled=lambda w: _has_a_run(w) and w.pages.animated.clock.is_final,
    ),
    _solution("plus", "Solution, Drawn with + Signs…"),
    _solution("unicode", "Solution, Drawn with Lines…"),
)

_FILE = (
    Menu("&New", _NEW),
    Action("open", "&Open…", lambda w: w.files.open(), (Keys.Open,), "folder-open-outline"),
    FileMenu("Open &Example", "examples", _examples),
    FileMenu(
        "&Recent", "recent", lambda: [(each, each.name, str(each)) for each in recent_files()]
    ),
    None,
    Action(
        "save", "&Save", Workspace.save, (Keys.Save,), "content-save-outline", enabled=_can_save
    ),
    Action(
        "save_as",
        "Save &As…",
        lambda w: w.files.save_as(),
        (Keys.SaveAs, "Ctrl+Shift+S"),
        enabled=_can_save,
    ),
    Menu("E&xport", _EXPORT),
    _print("print", "&Print or Make a Worksheet…", "puzzle", Keys.Print, "printer-outline"),
    None,
    Action("mark", "&Mark Hand-ins…", Workspace.mark),
    None,
    Action("quit", "&Quit", lambda w: w.window.close(), (Keys.Quit, "Ctrl+Q"), role=Role.QuitRole),
)

_BRUSHES = (
    (Tile.FLOOR, "Cost", "C", "terrain", "Paint ground of any cost"),
    (Tile.TRAP, "Trap", "T", "alert-outline", "Paint traps, which cost 100"),
    (Tile.DARK, "Dark", "K", "weather-night", "Paint dark passages, which cost 2"),
    (Tile.SECRET, "Secret", "X", "star-four-points", "Paint secret passages, which are free"),
    (Tile.EXIT, "Exit", "S", "flag-variant", "Click to add or remove an exit"),
    (Tile.START, "Start", "D", "play-circle", "Click to place the start"),
)
BRUSHES = {kind: _tool(kind, *words) for kind, *words in _BRUSHES}

_SOURCE = (
    _left_to_pages("find", "&Find…", "Ctrl+F"),
    _left_to_pages("find_next", "Find &Next", "F3"),
    _left_to_pages("find_previous", "Find &Previous", "Shift+F3"),
    _left_to_pages("comment", "&Comment Out or Back In", "Ctrl+/", "Ctrl+:"),
    None,
    # The editor takes these keys itself: outside it, they zoom the maze.
    _left_to_pages("larger_source", "&Larger Text\tCtrl++"),
    _left_to_pages("smaller_source", "&Smaller Text\tCtrl+-"),
    _left_to_pages("usual_source", "&Usual Text Size\tCtrl+0"),
)

_EDIT = (
    Action(
        "undo",
        "&Undo",
        lambda w: w.document.history.undo(),
        (Keys.Undo,),
        "undo",
        enabled=lambda w: w.document.history.canUndo(),
    ),
    Action(
        "redo",
        "&Redo",
        lambda w: w.document.history.redo(),
        ("Ctrl+Shift+Z", Keys.Redo),
        "redo",
        enabled=lambda w: w.document.history.canRedo(),
    ),
    None,
    Action(
        "copy", "&Copy Picture", lambda w: w.exports().copy(), (Keys.Copy,), enabled=_shows_a_maze
    ),
    Action("paste", "&Paste Maze", lambda w: w.files.paste(), (Keys.Paste,)),
    Menu("Program's &Source", _SOURCE),
    None,
    _tool(
        None, "Move", "H", "hand-back-right-outline", "Drag to move the view, the start or an exit"
    ),
    _tool(Tile.WALL, "Wall", "W", "wall", "Drag to draw walls. The right button erases"),
    Menu("&Terrain", tuple(BRUSHES.values())),
    Menu("&Moves", tuple(map(_moves, MoveRule))),
)

_GO_TO = (
    _playback("to_beginning", "The &Beginning", Clock.to_beginning, "Home"),
    _playback("to_end", "The &End", Clock.to_end, "End"),
    _left_to_pages("run_to", "A &Place…"),
    _left_to_pages("next_surprise", "The Next &Surprise", "N"),
    _left_to_pages("line_on", "Next &Line", "F8", "Shift+Right"),
    _left_to_pages("line_back", "P&revious Line", "F7", "Shift+Left"),
)

_SPEED = (
    _playback("faster", "&Faster", lambda clock: change_speed(clock, 2), "+", "=", "]"),
    _playback("slower", "S&lower", lambda clock: change_speed(clock, 0.5), "-", "["),
)

_RUN = (
    Action("generate", "&Generate", lambda w: w.on_watch_page().generate(), ("Ctrl+G",)),
    Action("solve", "&Solve", lambda w: w.on_watch_page().solve(), ("Ctrl+R", "F5")),
    None,
    _playback("play", "&Play or Pause", Clock.toggle, "Space"),
    _playback("step_on", "One Step &On", Clock.step_on, "Right"),
    _playback("step_back", "One Step &Back", Clock.step_back, "Left"),
    Menu("Go &To", _GO_TO),
    Menu("Sp&eed", _SPEED),
    Action("stop", "Stop", Workspace.stop, ("Esc",)),
    None,
    Action(
        "explain",
        "E&xplain",
        lambda w: explain(w.pages.animated.clock),
        ("Shift+Space",),
        "play-circle",
        "Play slowly enough to read why each step happens",
        enabled=_has_a_run,
        checked=lambda w: is_explaining(w.pages.animated.clock),
    ),
    Action(
        "predict",
        "Pre&dict",
        lambda w: w.activities.toggle(Activity.PREDICTING),
        ("P",),
        "head-question-outline",
        "Guess each choice before the algorithm makes it",
        checked=lambda w: w.activities.current is Activity.PREDICTING,
    ),
    Action(
        "defeat",
        "&Find a Maze That Defeats the Solver",
        lambda w: w.checker.defeat(w.watch.solver),
        enabled=lambda w: w.watch.sidebar.can_be_defeated,
    ),
    _left_to_pages("check_program", "&Check the Program", "Ctrl+K", icon="check-decagram-outline"),
)

_ASSIGNMENTS = (
    Action("project", "The Course's &Project…", lambda w: w.open_assignment(is_the_course=True)),
    Action("open_assignment", "&Open an Assignment…", Workspace.open_assignment),
)

_LESSON = (
    FileMenu("&Take a Lesson", "lessons", _lessons, _ASSIGNMENTS),
    _scene("scene_on", "&Next Scene", 1, "PgDown"),
    _scene("scene_back", "&Previous Scene", -1, "PgUp"),
    None,
    Action(
        "add_scene", "&Add Scene…", lambda w: w.lessons.add_scene(), ("Ctrl+L",), "plus-box-outline"
    ),
    _lesson("edit_scenes", "&Edit Scenes…", lambda w: w.lessons.edit_scenes()),
    None,
    _lesson("save_lesson", "&Save Lesson", lambda w: w.lessons.save()),
    _lesson("save_lesson_as", "Save &Lesson As…", lambda w: w.lessons.save_as()),
    _lesson("handout", "Export a &Handout…", lambda w: w.lessons.export_handout()),
    _lesson("close_lesson", "&Close Lesson", lambda w: w.lessons.close()),
    None,
    Action(
        "new_assignment", "Start Your &Own Assignment…", lambda w: w.programs.copy_an_assignment()
    ),
)

PAGES = (
    _page("Watch", "eye-outline", "One algorithm, step by step", "Ctrl+1", "Ctrl+&"),
    _page("Compare", "view-column-outline", "Algorithms side by side", "Ctrl+2", "Ctrl+É"),
    _page("Code", "language-python", "Write, debug and check your own program", "Ctrl+3", 'Ctrl+"'),
    _page("Study", "chart-box-outline", "Statistics over many mazes", "Ctrl+4", "Ctrl+'"),
    _page("Play", "gamepad-variant-outline", "Walk the maze yourself", "Ctrl+5", "Ctrl+("),
    _page("Marks", "check-decagram-outline", "The hand-ins that were marked"),
)

_ZOOM = (
    _zoom("zoom_in", "Zoom &In", ZOOM_STEP**2, Keys.ZoomIn, "Ctrl+="),
    _zoom("zoom_out", "Zoom &Out", ZOOM_STEP**-2, Keys.ZoomOut),
    Action(
        "fit",
        "&Fit",
        lambda w: w.pages.animated.views[0].fit(),
        ("Ctrl+0", "Ctrl+À"),
        "fit-to-screen-outline",
        "Fit the maze in the window",
        enabled=_shows_a_maze,
    ),
)

_SHOW = (
    Action("analysis", "&Analysis", lambda w: w.on_watch_page().show_analysis(), ("Ctrl+I",)),
    Action(
        "tree",
        "Maze as a T&ree",
        lambda w: w.on_watch_page().show_tree(not w.watch.shows_tree),
        enabled=lambda w: w.watch.shows_tree or can_show_tree(w.document.drawn),
        checked=lambda w: w.watch.shows_tree,
    ),
    Action(
        "parents",
        "&Parents",
        lambda w: w.document.show_search(parents=not w.document.shows_parents),
        icon="arrow-top-left",
        tip="Draw an arrow from each place to the one that the search reached it from",
        checked=lambda w: w.document.shows_parents,
    ),
    Action(
        "cost_shading",
        "&Costs",
        lambda w: w.document.show_search(cost_shading=not w.document.shades_costs),
        icon="gradient-horizontal",
        tip="Shade what the search has explored by its cost so far",
        checked=lambda w: w.document.shades_costs,
    ),
)

_VIEW = (
    Menu("Pa&ge", PAGES),
    Menu("&Zoom", _ZOOM),
    Menu("&Show", _SHOW),
    Action(
        "block_walls",
        "&Block Walls",
        lambda w: w.appearance.set_block_walls(not w.document.block_walls),
        ("Ctrl+B",),
        checked=lambda w: w.document.block_walls,
    ),
    Action(
        "presentation",
        "&Presentation",
        lambda w: w.appearance.toggle_presentation(),
        (Keys.FullScreen, "F11"),
        checked=lambda w: w.appearance.is_presenting,
    ),
    None,
    _preference("&Theme", "theme", system="As the System", light="Light", dark="Dark"),
    _preference("&Language", "language", system="As the System", **LANGUAGES),
    _preference("Te&xt Size", "text", normal="Normal", large="Large", largest="Largest"),
)

_HELP = (
    Action("manual", "&Manual", _help("manual"), (Keys.HelpContents, "F1")),
    Action("algorithms", "The &Algorithms", _help("algorithm")),
    Action("about", "A&bout Labyrinthe", _help("about"), role=Role.AboutRole),
)

MENUS = (
    Menu("&File", _FILE),
    Menu("&Edit", _EDIT),
    Menu("&Run", _RUN),
    Menu("&Lesson", _LESSON),
    Menu("&View", _VIEW),
    Menu("&Help", _HELP),
)


def declared_in(items: Iterable[Item | None]) -> Iterator[Item]:
    """Yield these items and all those in their menus, without the separators."""
    for item in filter(None, items):
        yield item
        if not isinstance(item, Action):
            yield from declared_in(item.items)


ACTIONS = {each.name: each for each in declared_in(MENUS) if isinstance(each, Action)}
