"""Sentences and lines of pseudocode that several generators share."""

from core.algorithms import Line
from core.steps import BEGIN, BREAK, ENTER

BROKE = {BREAK: "Broke the wall {wall}."}
BROKE_ONWARDS = {BREAK: "Broke the wall {wall}, towards a random unvisited neighbour."}
ENTERED = {ENTER: "{tile} is now part of the maze."}
BEGIN_ANYWHERE = Line("begin at a random cell", {BEGIN: "Began at {tile}, a random cell."})
