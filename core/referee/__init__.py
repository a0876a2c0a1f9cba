"""Checks any result against its maze, without trusting whoever made it."""

from core.algorithms import Promise
from core.referee.paths import Breach, first_breach, shown, upheld, upheld_path
from core.referee.promises import Judgement, best_for, judge, judge_maze
from core.solvers.outcome import Status
