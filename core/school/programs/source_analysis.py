"""What can be learnt from a user's Python without running it."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from core.school.programs.host.source_files import NOT_PYTHON, syntax_error_in

Function = ast.FunctionDef | ast.Lambda
# Each name at a file's top level, with its function. None where only running it can tell.
Definitions = dict[str, Function | None]

_IMPORT = re.compile(r"(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t(*]+([\w., \t]*)")
_TRIPLE_QUOTED = re.compile(r"""(?ms)("{3}|'{3}).*?\1""")


@lru_cache(maxsize=8)
def syntax_tree(source: str) -> ast.Module | None:
    """Parse a source, or return None if it has a syntax error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except NOT_PYTHON:
        return None


def imported_names(text: str) -> set[str]:
    """Find the words in a source's import statements: `from lib.heap import Heap` gives three.

    It reads the raw text, so that it also serves for a notebook, or a file with a syntax error.
    """
    return set(re.findall(r"\w+", " ".join(chain.from_iterable(_IMPORT.findall(text)))))


def uses_attribute(source: str, name: str) -> bool:
    nodes = ast.walk(syntax_tree(source) or ast.Pass())
    return any(isinstance(each, ast.Attribute) and each.attr == name for each in nodes)


def top_level_statements(parent: ast.AST) -> Iterator[ast.stmt]:
    """Yield the statements outside functions and classes, those within `if` or `try` included."""
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.stmt):
            yield node
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
            yield from top_level_statements(node)


def defined_by(statement: ast.stmt, earlier: Definitions) -> Definitions:
    """Give the names that one statement defines, if they might be functions."""
    match statement:
        case ast.FunctionDef(name):
            return {name: statement}
        case ast.ClassDef(name) | ast.AsyncFunctionDef(name):
            return {name: None}
        case ast.Assign([ast.Name(name)], ast.Lambda() as function):
            return {name: function}
        case ast.Assign([ast.Name(name)], ast.Name(other)):
            return {name: earlier.get(other)}
        case ast.Assign(targets, ast.Call() | ast.Attribute() | ast.Name() | ast.Subscript()):
            return {each.id: earlier.get(each.id) for each in targets if isinstance(each, ast.Name)}
    return {}


def parameters(function: Function) -> list[str]:
    return [each.arg for each in function.args.posonlyargs + function.args.args]


def accepts(function: Function, count: int) -> bool:
    """Whether a function can be called with that many arguments."""
    named = len(parameters(function))
    required = named - len(function.args.defaults)
    return required <= count and (count <= named or bool(function.args.vararg))


def returns_a_value(function: Function) -> bool:
    return isinstance(function, ast.Lambda) or any(
        isinstance(node, ast.Return) and node.value for node in ast.walk(function)
    )


def names_used_in(function: Function) -> set[str]:
    return {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}


def attributes_of_argument(function: Function) -> set[str]:
    """Give the attributes that a function reads on its first argument: `start` in `maze.start`."""
    argument = parameters(function)[:1]
    return {
        node.attr
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute) and [getattr(node.value, "id", None)] == argument
    }


def without_bad_blocks(source: str) -> tuple[str, dict[str, SyntaxError]]:
    """Blank out what does not compile. Also give the error in each function that is lost so."""
    if not syntax_error_in(source):
        return source, {}
    # Code that is put aside between triple quotes must not come back when the file is cut up.
    if source.count('"""') % 2 == source.count("'''") % 2 == 0:
        source = _TRIPLE_QUOTED.sub(lambda text: text[0].replace("\ndef ", "\n#def "), source)
    kept, errors, lines_before = [], {}, 0
    for block in re.split(r"(?m)^(?= ?(?:def|class) )", source):
        # What follows a function may be sound though the function is not, or the other way round.
        statements = re.split(r"(?m)^(?=[^\s#)\]}])(?!el(?:se|if)\b|except\b|finally\b)", block)
        for piece in statements if syntax_error_in(block) else [block]:
            error = syntax_error_in(piece)
            owner = block if error and "outside function" in error.msg else piece
            if error and (name := re.match(r" ?def +(\w+)", owner)):
                code = re.sub(r"(?m)^[ \t]*#.*", "", piece).rstrip()  # no comment is to blame
                errors[name[1]] = syntax_error_in("\n" * lines_before + code) or error
            kept.append("\n" * piece.count("\n") if error else piece)
            lines_before += piece.count("\n")
    return "".join(kept), errors


def without_demonstrations(source: str) -> str:
    """Blank out the top-level statements that try the file's functions, which may never end.

    One stays if it defines something, or sets a variable that a function reads.
    """
    tree, lines = syntax_tree(source), source.split("\n")
    kinds = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom
    statements = tree.body if tree else []
    functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
    names = {each.name for each in functions}
    needed = {name for each in functions for name in _free_names(each)} - names
    for statement in reversed(statements):
        nodes = list(ast.walk(statement))
        used = {each.id for each in nodes if isinstance(each, ast.Name)}
        if any(isinstance(each, kinds) for each in nodes) or names.isdisjoint(used):
            continue
        if (names | needed).isdisjoint(_names_set(statement)):
            first, last = statement.lineno - 1, statement.end_lineno or 0
            lines[first:last] = [""] * (last - first)
        else:
            needed |= used - names
    return "\n".join(lines)


def _names_set(parent: ast.AST) -> set[str]:
    names = (each for each in ast.walk(parent) if isinstance(each, ast.Name))
    return {each.id for each in names if isinstance(each.ctx, ast.Store)}


def _free_names(function: ast.FunctionDef) -> set[str]:
    return names_used_in(function) - _names_set(function) - set(parameters(function))
