"""The signals by which the system asks a process to end."""

import signal
import sys

if sys.platform == "win32":
    ENDING_SIGNALS = (signal.SIGTERM,)
else:
    ENDING_SIGNALS = signal.SIGTERM, signal.SIGHUP
