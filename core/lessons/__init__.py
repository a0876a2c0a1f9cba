"""Lessons: scenes with their notes and things to do, in one text file."""

from core.lessons.lesson import Exercise, HeapExample, Lesson, LessonScene, SceneTask
from core.lessons.localised_text import LocalisedText
from core.lessons.reading import has_comments, read_lesson, read_lesson_file
from core.lessons.writing import write_lesson
