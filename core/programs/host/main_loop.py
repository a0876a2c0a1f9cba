"""The host's main loop: one task after another, with news of each as it goes."""

import _thread
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from importlib.util import decode_source
from time import monotonic, sleep
from types import SimpleNamespace

from .messages import News, Setup, Task, TaskEnding
from .output import Output
from .run_recorder import Halt, RunRecorder
from .student_api import Grid, Maze, Robot

NEWS_SECONDS = 0.02

if sys.platform == "win32":
    _STOP = signal.SIGINT
else:
    _STOP = signal.SIGUSR1


class Server:
    def __init__(self) -> None:
        # The program must neither read our tasks nor write among our news.
        self._tasks, self._news = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._record: RunRecorder | None = None
        self._sending = threading.Lock()
        self._is_overdue = True  # Labyrinthe is allowing for a slow start
        self._output = Output(lambda: self._record)
        threading.Thread(target=self._keep_time, daemon=True).start()

    def serve(self, is_command: bool) -> None:
        perform: Callable[[RunRecorder], TaskEnding]
        setup = Setup(*pickle.load(self._tasks))
        if is_command:
            from .commands import run_command

            perform = run_command
        else:
            from .functions import Script

            perform = Script(setup).run
        events, process = SimpleNamespace(**setup.events), os.getpid()
        while self._tasks.peek(1):
            task = Task(*pickle.load(self._tasks))
            record = self._record = RunRecorder(setup, events, task, self._announce_call)
            signal.signal(_STOP, self._interrupt)
            self._output.redirect_python()
            ending = record.timed(_attempt(perform, record))
            if os.getpid() != process:  # the program forked, and this is its copy
                return
            if is_command or record.task.output_shown:
                self._output.catch_up()
            if ending.kind == "status":
                words = record.last_words.decode(errors="replace").strip().splitlines()
                ending = ending._replace(detail=f"{ending.detail}:{''.join(words[-1:])}")
            with self._sending:
                self._record, self._is_overdue = None, False
                self._send(record.news(record.verdict or ending))

    def _announce_call(self) -> None:
        """Send the call's time limit now, since the call may keep other threads from running."""
        if self._is_overdue and self._record:
            with self._sending:
                self._send(self._record.news())

    def _send(self, news: News) -> None:
        try:
            self._news.write(pickle.dumps(tuple(news)))
            self._news.flush()
        except OSError:  # nobody is listening any more
            os._exit(1)

    def _interrupt(self, *_: object) -> None:
        if (record := self._record) and record.verdict and record.is_running:
            raise Halt

    def _keep_time(self) -> None:
        interrupted = None
        while True:
            sleep(NEWS_SECONDS)
            with self._sending:
                if not (record := self._record):
                    continue
                if not record.verdict:
                    record.check_time()
                elif monotonic() > record.stop_by:  # it has caught its `Halt`, and carries on
                    self._send(record.news(record.verdict, is_last=True))
                    os._exit(0)
                if record.verdict and record is not interrupted:
                    interrupted = record
                    _wake_main_thread()
                self._is_overdue = True
                self._send(record.news())


def _wake_main_thread() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main(_STOP)
    else:  # a real signal, which also ends a sleep or a read
        signal.pthread_kill(threading.main_thread().ident or 0, _STOP)


def _attempt(perform: Callable[[RunRecorder], TaskEnding], record: RunRecorder) -> TaskEnding:
    try:
        try:
            record.is_running = True
            return perform(record)
        finally:
            record.is_running = False
    except BaseException as error:
        return _crash(error, record.setup.source)


def _crash(error: BaseException, path: str) -> TaskEnding:
    """Describe an exception, with the innermost line of the user's file that it went through."""
    line, beside, entry = None, "", error.__traceback__
    while entry:
        folder, module = os.path.split(entry.tb_frame.f_code.co_filename)
        if entry.tb_frame.f_code.co_filename == path:
            line, beside = entry.tb_lineno, ""
        elif line and folder == os.path.split(path)[0]:
            beside = f" ({module}:{entry.tb_lineno})"
        entry = entry.tb_next
    name = type(error).__name__
    if isinstance(error, SyntaxError):
        file = error.filename or (None if line else path)  # Python does not always name it
        line = error.lineno if file == path else line
        if file and (bad_line := _undecodable_line(file)) is not None:
            return TaskEnding("not UTF-8", (bad_line or None) if file == path else line, file)
        if file == path:
            return TaskEnding("exception", line, f"{name}: {error.msg}")
    if name in ("RecursionError", "MemoryError", "SystemExit"):
        return TaskEnding(name, line, str(sys.getrecursionlimit()))
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return TaskEnding("input", line)
    try:
        message = " ".join(str(error)[:300].split())
    except Exception:
        message = ""
    if isinstance(error, AttributeError) and isinstance(error.obj, Maze | Robot | Grid):
        message += ". It has " + ", ".join(each for each in dir(error.obj) if each[0] != "_")
    return TaskEnding("exception", line, (f"{name}: {message}" if message else name) + beside)


def _undecodable_line(file: str) -> int | None:
    """The first line of a file that is not text to Python; 0 for all of them; None for none."""
    try:
        with open(file, "rb") as stream:  # noqa: PTH123 (pathlib is slow to import)
            source = stream.read()
        if b"\0" in source:  # UTF-16
            return 0
        decode_source(source)
    except UnicodeDecodeError as error:
        return source.count(b"\n", 0, error.start) + 1
    except SyntaxError:  # in the first two lines, where Python looks for the encoding's name
        return 1 if not source.partition(b"\n")[0].isascii() else 2
    except OSError:
        pass
    return None
