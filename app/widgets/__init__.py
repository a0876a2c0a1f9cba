"""Small parts that the rest of the window shares."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide has just hooked `import`, to read the source of every later module for the sake of
# `from __feature__ import`. Nothing here uses that, and it is an eighth of a launch.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
