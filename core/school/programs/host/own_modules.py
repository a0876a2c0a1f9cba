"""The modules that are files in a program's own folder, as opposed to libraries."""

import ast
import os
import sys
from functools import cache
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from .loop_clock import LoopTimer


class OwnModules:
    """Compiles them as the program itself is compiled, and unloads them between two mazes."""

    def __init__(self, folder: str) -> None:
        self._folder = os.path.join(folder, "")  # noqa: PTH118 (pathlib is slow to import)
        # Python itself, or a virtual environment, may be installed inside that folder.
        self._libraries = tuple(each for each in sys.path if each.startswith(self._folder))
        self._lasting = set(sys.modules)
        usual: Any = SourceFileLoader.source_to_code

        def source_to_code(loader: object, source: bytes, file: str, **options: object) -> Any:
            is_own = self.owns(file)
            return _compiled(source, file) if is_own else usual(loader, source, file, **options)

        SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign,assignment]

    def owns(self, file: str) -> bool:
        file = os.path.abspath(file)  # noqa: PTH100
        return file.startswith(self._folder) and not file.startswith(self._libraries)

    def unload(self) -> None:
        """Unload them all, so that no variable lasts from one maze to the next."""
        loaded = {name: _location(name) for name in sys.modules.keys() - self._lasting}
        for name, location in loaded.items():
            if location and self.owns(location):
                del sys.modules[name]
            else:
                self._lasting.add(name)


def _location(name: str) -> str:
    """Give a module's file or, for a package with no `__init__.py`, its folder."""
    module = sys.modules[name]
    return getattr(module, "__file__", None) or next(iter(getattr(module, "__path__", ())), "")


@cache
def _compiled(source: bytes, file: str) -> CodeType:
    tree = LoopTimer(file).visit(ast.parse(source, file))
    code: CodeType = compile(tree, file, "exec", dont_inherit=True)
    return code
