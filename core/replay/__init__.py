"""The record of a run, and its state at any step."""

from core.replay.heap import HeapReplay
from core.replay.playhead import Playhead
from core.replay.sets import SetsReplay
from core.replay.tiles import Replay
