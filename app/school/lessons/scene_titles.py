"""What scenes and activities are called."""

import re

from app.widgets.translation import language, tr
from core.errors import LabyrintheError
from core.school.lessons import LessonScene, SceneTask, read_lesson
from core.text import Text

TASK_TITLES = {
    SceneTask.NONE: Text("Nothing: only look"),
    SceneTask.PREDICT: Text("Predict the next step"),
    SceneTask.PLAY: Text("Walk the maze"),
    SceneTask.EXERCISE: Text("Exercise: write a program"),
    SceneTask.DEFEAT_WALL_FOLLOWER: Text("Challenge: defeat the wall follower"),
    SceneTask.DOUBLE_GREEDY: Text("Challenge: make greedy pay double"),
    SceneTask.WIND_PLEDGE: Text("Challenge: wind Pledge's counter to 8"),
    SceneTask.MAKE_PERFECT: Text("Challenge: make it perfect with the fewest changes"),
}


def title_at(scene: LessonScene, index: int, language_code: str = "") -> str:
    """Give a scene's title on one line, or "Scene N" if it has none."""
    title = scene.title.in_language(language_code or language())
    title = re.sub(r"[\0- \x85\u2028\u2029]+", " ", title).strip()
    return title or tr("Scene {number}", number=index + 1)


def name_in(data: bytes) -> str:
    """Read the title of a lesson that has no file. If it is damaged, opening it will say so."""
    try:
        title = read_lesson(data).title.in_language(language())
    except LabyrintheError:
        title = ""
    return title or tr("Untitled lesson")
