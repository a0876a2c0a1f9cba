"""Lessons: scenes with their notes and things to do, in one text file."""

from core.school.lessons.lesson import Exercise, HeapExample, Lesson, LessonScene, SceneTask
from core.school.lessons.localised_text import LocalisedText
from core.school.lessons.reading import has_comments, read_lesson, read_lesson_file
from core.school.lessons.writing import write_lesson
