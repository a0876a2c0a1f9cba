"""Tasks for one program, done in order by one host, which is replaced whenever it dies."""

from collections import deque
from collections.abc import Generator
from pathlib import Path
from time import monotonic

import core
from core.maze import ENTRY_COST
from core.programs.host.messages import News, Setup, Task, TaskEnding
from core.programs.host_process import HostProcess
from core.programs.program import Program
from core.shapes.shape import MAX_SIDES
from core.steps import Event

WAIT_SECONDS = 0.002
# The host holds a program to its time. This is for when even the host cannot get a word in.
PATIENCE_SECONDS = 1.5


class TaskQueue:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._child: HostProcess | None = None
        self._megabytes = 0
        self._is_warm = False  # whether this host has finished a task
        self._tasks: deque[Task] = deque()
        self._unsent: list[Task] = []  # they go in one write, since each write wakes two threads

    def submit(self, task: Task, megabytes: int) -> None:
        if megabytes != self._megabytes:
            self._end_child()
            self._megabytes = megabytes
        self._tasks.append(task)
        self._unsent.append(task)

    def follow(self) -> Generator[News | None, None, None]:
        """The news of the oldest task up to its ending, with None after each short wait."""
        task, child = self._tasks[0], self._child or self._start_child()
        if self._unsent:
            child.send(*self._unsent)
            self._unsent = []
        deadline = monotonic() + task.seconds + (0 if self._is_warm else task.loading_seconds)
        try:
            while not (news := self._hear(child, deadline)) or not news.ending:
                if news:
                    deadline = monotonic() + news.seconds_left
                yield news
        except BaseException:  # left half way, as by Stop
            self.close()
            raise
        self._tasks.popleft()
        self._is_warm = True
        if news.is_last:
            self._end_child()
        yield news

    def _hear(self, child: HostProcess, deadline: float) -> News | None:
        try:
            news = child.receive(WAIT_SECONDS)
        except EOFError:
            return _last_news(TaskEnding("died", detail=str(self._end_child())))
        if not news and monotonic() > deadline + PATIENCE_SECONDS:
            return _last_news(TaskEnding("time"))
        return news

    def abandon(self) -> None:
        """Drop the tasks that nobody will follow."""
        if self._tasks:
            self.close()

    def close(self) -> None:
        self._tasks.clear()
        self._end_child()

    def _start_child(self) -> HostProcess:
        program = self._program
        child = self._child = HostProcess(self._megabytes, is_python=bool(program.path))
        events = {event.name: event.value for event in Event}
        folder = str(Path(core.__file__).parents[1])
        child.send(
            Setup(str(program.path or program.command), events, ENTRY_COST, MAX_SIDES, folder)
        )
        self._unsent = list(self._tasks)
        return child

    def _end_child(self) -> int:
        child, self._child, self._is_warm = self._child, None, False
        return child.close() if child else 0


def _last_news(ending: TaskEnding) -> News:
    return News(b"", [], [], [], [], [], None, 0, ending, is_last=True)
