"""What scenes and activities are called."""

import re

from app.widgets.translation import language, tr
from core.errors import LabyrintheError
from core.lessons import Activity, Slide, read_lesson
from core.text import Text

ACTIVITIES = {
    Activity.NONE: Text("Nothing: only look"),
    Activity.PREDICT: Text("Predict the next step"),
    Activity.PLAY: Text("Walk the maze"),
    Activity.EXERCISE: Text("Exercise: write a program"),
    Activity.DEFEAT_WALL_FOLLOWER: Text("Challenge: defeat the wall follower"),
    Activity.DOUBLE_GREEDY: Text("Challenge: make greedy pay double"),
    Activity.WIND_PLEDGE: Text("Challenge: wind Pledge's counter to 8"),
    Activity.MAKE_PERFECT: Text("Challenge: make it perfect with the fewest changes"),
}


def title_at(slide: Slide, index: int, spoken_in: str = "") -> str:
    """On one line, and never empty."""
    title = re.sub(
        r"[\0- \x85\u2028\u2029]+", " ", slide.title.spoken(spoken_in or language())
    ).strip()
    return title or tr("Scene {number}", number=index + 1)


def name_in(data: bytes) -> str:
    """The title of a lesson that has no file. If it is damaged, opening it will say so."""
    try:
        title = read_lesson(data).title.spoken(language())
    except LabyrintheError:
        title = ""
    return title or tr("Untitled lesson")
