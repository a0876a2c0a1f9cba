"""Starts the host, under a supervisor or in a Windows job, before it runs any user's code."""

import os
import sys


def main() -> None:
    _, folder, guard, megabytes, language = sys.argv
    if sys.platform == "win32":
        from .windows_job import join_job

        join_job(guard)
    else:
        from .supervisor import fork_under_supervisor

        fork_under_supervisor(int(guard), int(megabytes))
    sys.path.remove(folder)
    from .main_loop import Server

    Server().serve(is_command=language != "python")
    os._exit(0)  # without waiting for any thread that the program has left
