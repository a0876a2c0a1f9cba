"""What can be learnt from a user's Python without running it."""

import ast
import re
import symtable
import warnings
from functools import lru_cache

_NOT_PYTHON = SyntaxError, ValueError, RecursionError, MemoryError
_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+(\w+(?:,[ \t]*\w+)*)", re.MULTILINE)


@lru_cache(maxsize=8)
def syntax_tree(source: str) -> ast.Module | None:
    """The parsed source, or None if it has a syntax error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except _NOT_PYTHON:
        return None


def top_level_names(source: str) -> set[str] | None:
    """The names that a file defines or imports, or None if it has a syntax error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            table = symtable.symtable(source, "program", "exec")
    except _NOT_PYTHON:
        return None
    return {each.get_name() for each in table.get_symbols() if each.is_local()}


def imported_names(source: str) -> list[str]:
    return " ".join(_IMPORT.findall(source)).replace(",", " ").split()


def uses_attribute(source: str, name: str) -> bool:
    nodes = ast.walk(syntax_tree(source) or ast.Pass())
    return any(isinstance(each, ast.Attribute) and each.attr == name for each in nodes)


def takes_a_grid(source: str, name: str) -> bool:
    """Whether the function of that name needs a grid, a start and a goal, and not one argument."""
    function = _functions(source).get(name)
    return bool(function and _required(function) > 1 and _takes_three(function))


def grid_functions(source: str) -> list[str]:
    """The functions of three parameters that return a value, less those that only help another."""
    found = {
        name: each
        for name, each in _functions(source).items()
        if takes_a_grid(source, name)
        and any(isinstance(node, ast.Return) and node.value for node in ast.walk(each))
    }
    helpers = {
        node.id
        for name, function in found.items()
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and node.id != name
    }
    return [name for name in found if name not in helpers] or list(found)


def _functions(source: str) -> dict[str, ast.FunctionDef]:
    tree = syntax_tree(source)
    statements = tree.body if tree else []
    return {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}


def _required(function: ast.FunctionDef) -> int:
    return len(function.args.posonlyargs + function.args.args) - len(function.args.defaults)


def _takes_three(function: ast.FunctionDef) -> bool:
    return _required(function) <= 3 <= _required(function) + len(function.args.defaults)
