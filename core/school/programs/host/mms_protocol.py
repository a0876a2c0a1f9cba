"""The protocol of the micromouse simulator mms."""

import re
from contextlib import suppress

from .messages import NOWHERE, MazeTables, TaskEnding
from .run_recorder import RunRecorder
from .student_api import Places, WalkRecorder

COLOURS = "kbacgorwyKBACGORWYV"
MAX_DRAWN = 500_000
# In the debugger, a mouse may go on after its first arrival.
EXTRA_MOVES_A_CELL, MOST_EXTRA_MOVES = 3, 10_000

_WALLS = {"wallFront": 0, "wallRight": 1, "wallBack": 2, "wallLeft": 3}
_TURNS = {"turnRight": 1, "turnRight90": 1, "turnLeft": -1, "turnLeft90": -1}
_DIAGONAL = re.compile(r"turn(Right|Left)45|wall(Front|Back)(Right|Left)")
_DRAWING = re.compile(r"(set|clear|clearAll)(Wall|Color|Text)")


class Mouse(WalkRecorder):
    def __init__(self, record: RunRecorder, tables: MazeTables) -> None:
        super().__init__(record, tables)
        self._places, self._doors = Places(tables), tables.doors or {}
        self._layers: dict[str, dict[int, str]] = {"Wall": {}, "Color": {}, "Text": {}}
        self._distance = self._turns = self._extra_moves = self._drawn = 0
        allowed = min(EXTRA_MOVES_A_CELL * len(tables.numbers), MOST_EXTRA_MOVES)
        self._extra_moves_allowed = allowed if record.task.lines else 0
        self._has_gone_on = False
        self._stand_at_start()

    def answer(self, line: str) -> str | None:
        """Carry out one request. Return its answer, or None if it takes none or is invalid."""
        self.record.invalid_request = ""
        request, *words = line.split() or [""]
        if drawing := _DRAWING.fullmatch(request):
            with suppress(ValueError, IndexError):
                self._draw(drawing[1], drawing[2], line)
            return None
        if _DIAGONAL.fullmatch(request):
            self.record.halt("unsupported", request)
        if request == "getStat":
            kept = {"total-distance": self._distance, "total-turns": self._turns}
            return str(kept.get("".join(words), -1))
        try:
            (count,) = map(int, words or ["1"])
        except ValueError:
            return self._show_invalid(line)
        if request in _WALLS:
            return "false" if self._is_clear((count + 1) // 2, _WALLS[request]) else "true"
        if request == "moveForward":
            return self._move(count)
        if request == "moveForwardHalf":
            if count > 0 and count % 2:
                self.record.halt("unsupported", line.strip())
            return self._move(count // 2)
        if request in _TURNS:
            self._go_on()
            self._turns += 1
            events = self.record.events
            self.turn(_TURNS[request], events.ROAM if self.record.arrival else events.TURN)
            return "ack"
        if request == "ackReset":
            self._go_on()
            self._stand_at_start()
            return "ack"
        width = self.tables.width
        facts = {"mazeWidth": width // 2, "mazeHeight": len(self.tables.tiles) // width // 2}
        if request in facts:
            return str(facts[request])
        return "false" if request == "wasReset" else self._show_invalid(line)

    def _show_invalid(self, line: str) -> str | None:
        """Put a line that is no request among its output. As in mms, it gets no answer."""
        if line.strip():
            self.record.write(f"Invalid command: {line.strip()}\n".encode())
            self.record.invalid_request = line.strip()[:60]
        return None

    def _is_clear(self, cells: int, turns: int = 0) -> bool:
        tile = self.tile
        for _ in range(cells):
            if not (offset := self.offset(tile, turns)):
                return False
            tile += offset
        return True

    def _stand_at_start(self) -> None:
        events, start = self.record.events, self.tables.start
        self.heading = self.counter = 0
        if self.record.arrival:
            self.visit(events.ROAM, start)
        else:
            self.visit(events.STAND, self._doors.get(start, start))
            if start in self._doors:
                self.visit(events.MOVE, start)

    def _move(self, cells: int) -> str:
        record = self.record
        for _ in range(max(1, cells)):
            self._go_on()
            if cells < 1 or not self.offset(self.tile):  # it has gone as far as the wall
                self.report(record.events.BUMP, self.tile)
                return "crash"
            event = record.events.ROAM if record.arrival else record.events.MOVE
            there = self.tile + self.offset(self.tile)
            if self.tables.doors is not None:
                self.visit(event, (self.tile + there) // 2)
            self.visit(event, there)
            self._distance += 2  # mms counts half-steps
            if record.arrival:
                self._extra_moves += 1
            elif there in self.exits:
                if there in self._doors:
                    self.visit(event, self._doors[there])
                    self.tile = there
                record.arrival = record.timed(TaskEnding("walk", tiles=self.walk.tobytes()))
            if record.arrival and self._extra_moves >= self._extra_moves_allowed:
                record.halt("moves", str(self._extra_moves))
        return "ack"

    def _go_on(self) -> None:
        if self.record.arrival and not self._has_gone_on:
            self._has_gone_on = True
            self.report(self.record.events.REACH, self.tile)

    def _draw(self, verb: str, layer: str, line: str) -> None:
        if not self.record.task.lines:  # nobody is watching
            return
        if verb == "clearAll":
            for tile in list(self._layers[layer]) if layer != "Wall" else []:
                self._show(layer, tile, "")
            return
        _, x, y, *rest = line.strip().split(maxsplit=3)
        if (tile := self._places.find(int(x), int(y))) == NOWHERE:
            return
        if layer == "Wall":
            width = self.tables.width
            tile += (width, 1, -width, -1)[("n", "e", "s", "w").index(rest[0])]
        shown = "".join(rest)[:10] if verb == "set" else ""
        if layer != "Color" or not shown or shown in tuple(COLOURS):
            self._show(layer, tile, "wall" if shown and layer == "Wall" else shown)

    def _show(self, layer: str, tile: int, shown: str) -> None:
        if self._layers[layer].get(tile, "") != shown and self._drawn < MAX_DRAWN:
            self._drawn += 1
            self._layers[layer][tile] = shown
            self.record.drawings.append((self.record.step_count, layer, tile, shown))
