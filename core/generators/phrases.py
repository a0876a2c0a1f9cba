"""Sentences and lines of pseudocode that several generators share."""

from core.algorithms import Line
from core.steps import Event

BROKE = {Event.BREAK: "Broke the wall at {tile}."}
BROKE_ONWARDS = {Event.BREAK: "Broke the wall at {tile}, towards a random unvisited neighbour."}
ENTERED = {Event.ENTER: "Cell {tile} is now part of the maze."}
BEGIN_ANYWHERE = Line("begin at a random cell", {Event.BEGIN: "Began at {tile}, a random cell."})
