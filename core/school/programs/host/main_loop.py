"""The host's main loop: one task after another, with updates on each as it goes."""

import _thread
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from time import monotonic, sleep

from .crashes import describe_crash
from .messages import RunUpdate, Setup, Task, TaskEnding
from .output import Output
from .run_recorder import RunRecorder, StopProgram

UPDATE_SECONDS = 0.02

if sys.platform == "win32":
    _STOP = signal.SIGINT
else:
    _STOP = signal.SIGUSR1


class Server:
    def __init__(self) -> None:
        # The program must neither read our tasks nor write among our updates.
        self._tasks, self._updates = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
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
            from .functions import PythonFile

            perform = PythonFile(setup).run
        process = os.getpid()
        while self._tasks.peek(1):
            task = Task(*pickle.load(self._tasks))
            record = self._record = RunRecorder(setup, task, self._announce_call)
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
                self._send(record.take_update(record.verdict or ending))

    def _announce_call(self) -> None:
        """Send the call's time limit now, since the call may keep other threads from running."""
        if self._is_overdue and self._record:
            with self._sending:
                self._send(self._record.take_update())

    def _send(self, update: RunUpdate) -> None:
        try:
            self._updates.write(pickle.dumps(tuple(update)))
            self._updates.flush()
        except OSError:  # nobody is listening any more
            os._exit(1)

    def _interrupt(self, *_: object) -> None:
        if (record := self._record) and record.verdict and record.is_running:
            raise StopProgram

    def _keep_time(self) -> None:
        interrupted = None
        while True:
            sleep(UPDATE_SECONDS)
            with self._sending:
                if not (record := self._record):
                    continue
                if not record.verdict:
                    record.check_time()
                elif monotonic() > record.stop_by:  # it caught `StopProgram`, and carries on
                    self._send(record.take_update(record.verdict, is_last=True))
                    os._exit(0)
                if record.verdict and record is not interrupted:
                    interrupted = record
                    _wake_main_thread()
                self._is_overdue = True
                self._send(record.take_update())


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
        return describe_crash(error, record)
