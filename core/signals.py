"""The signals by which the system asks a process to end."""

import signal
import sys

ENDING_SIGNALS = (signal.SIGTERM,) if sys.platform == "win32" else (signal.SIGTERM, signal.SIGHUP)
