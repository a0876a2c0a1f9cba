"""Lessons: scenes with their notes and things to do, in one text file."""

from core.school.lessons.lesson import HeapExample, Lesson, LessonScene, SceneTask
from core.school.lessons.reading import read_lesson, read_lesson_file
