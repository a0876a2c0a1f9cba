"""Holds any result against its maze. Nothing is taken on the word of whoever made it."""

from core.referee.paths import Breach, first_breach, shown, upheld, upheld_path
from core.referee.promises import Fault, Judgement, Promise, best_for, judge, judge_maze
