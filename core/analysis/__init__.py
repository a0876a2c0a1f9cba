"""What kind of maze this is, and how runs on it compare."""

from core.analysis.maze_statistics import Analysis, analyse
