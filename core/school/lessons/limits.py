"""What a lesson's file begins and ends with, and how much it may hold."""

from core.errors import SizeError

VERSION = 2  # which adds exercises. A lesson without any is written as version 1.
NAME, LAST_LINE = "labyrinthe lesson", "end"

MAX_SCENES, MAX_MEGABYTES = 200, 20
MAX_TITLE, MAX_NOTE, MAX_COMMAND, MAX_SKELETON = 120, 2000, 500, 20_000  # in characters


def check_scene_count(count: int) -> None:
    if count > MAX_SCENES:
        raise SizeError("A lesson is limited to {limit} scenes.", limit=MAX_SCENES)


def check_file_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise SizeError("A lesson is limited to {limit} MB.", limit=MAX_MEGABYTES)
