"""What can be learnt from a user's Python without running it."""

import ast
import builtins
import re
import warnings
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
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


def names_used_in(parent: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(parent) if isinstance(node, ast.Name)}


def attributes_of_argument(function: Function) -> set[str]:
    """Give the attributes that a function reads on its first argument: `start` in `maze.start`."""
    argument = parameters(function)[:1]
    return {
        node.attr
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute) and [getattr(node.value, "id", None)] == argument
    }


def without_bad_blocks(source: str) -> tuple[str, dict[str, SyntaxError]]:
    """Blank out what does not compile. Also give the error in each lost function or class."""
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
            if error and (name := re.match(r" ?(?:def|class) +(\w+)", owner)):
                code = re.sub(r"(?m)^[ \t]*#.*", "", piece).rstrip()  # no comment is to blame
                errors[name[1]] = syntax_error_in("\n" * lines_before + code) or error
            kept.append("\n" * piece.count("\n") if error else piece)
            lines_before += piece.count("\n")
    return "".join(kept), errors


def without_demonstrations(source: str, wanted: Collection[str] = ()) -> str:
    """Blank out the top-level statements that try the file's functions, which may never end.

    One stays if it defines something, or fills a variable that is `wanted` or that others read.
    """
    statements, lines = _statements_in(source), source.split("\n")
    kinds = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom
    functions = {each.name for each in statements if isinstance(each, ast.FunctionDef)}
    definitions = [each for each in statements if isinstance(each, kinds)]
    needed = {*wanted, *functions, *(name for each in definitions for name in _free_names(each))}
    modules = imported_names(source)  # `time.sleep(1)` fills no variable
    for statement in (each for each in reversed(statements) if each not in definitions):
        used = names_used_in(statement)
        if needed & (_names_set(statement) | (_names_changed(statement) - modules)):
            needed |= used
        elif functions & used and not any(isinstance(each, kinds) for each in ast.walk(statement)):
            first, last = statement.lineno - 1, statement.end_lineno or 0
            lines[first:last] = [""] * (last - first)
    return "\n".join(lines)


@lru_cache(maxsize=8)
def code_by_name(source: str) -> Mapping[str, str]:
    """Give the code of each top-level name, in a form that ignores layout and docstrings."""
    found: dict[str, str] = {}
    for statement in _statements_in(source):
        with suppress(RecursionError):  # as with hundreds of `elif`
            code = ast.dump(_without_docstrings(statement))
            for name in _names_defined(statement) | _names_changed(statement):
                found[name] = found.get(name, "") + code
    return found


def _without_docstrings(statement: ast.stmt) -> ast.stmt:
    copy = deepcopy(statement)
    for node in ast.walk(copy):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            del node.body[0]
    return copy


def reached_from(names: Iterable[str], source: str, through: Container[str]) -> set[str]:
    """Add to some global names those that they read, following the definitions in `through`."""
    definitions, reached = _statements_by_name(source), list(names)
    for name in reached:  # which grows
        if name in through and name in definitions:
            reached += _free_names(definitions[name]).difference(reached)
    return set(reached)


def imports_read_by(function: str, source: str) -> set[str]:
    """Find the names that a function reads from other files, itself or through its helpers.

    For `module.name` it gives both words.
    """
    definitions = _statements_by_name(source)
    reached = reached_from([function], source, through=definitions)
    found = reached.difference(definitions, vars(builtins))
    for statement in (definitions[name] for name in reached & definitions.keys()):
        free = _free_names(statement)
        for node in ast.walk(statement):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in free:
                found.add(node.attr)
    return found


@lru_cache(maxsize=8)
def _statements_by_name(source: str) -> Mapping[str, ast.stmt]:
    return {name: each for each in _statements_in(source) for name in _names_defined(each)}


def _statements_in(source: str) -> list[ast.stmt]:
    return tree.body if (tree := syntax_tree(source)) else []


def _names_defined(statement: ast.stmt) -> set[str]:
    is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
    return set(defined_by(statement, {})) if is_definition else _names_set(statement)


def _names_set(parent: ast.AST) -> set[str]:
    names = (each for each in ast.walk(parent) if isinstance(each, ast.Name))
    return {each.id for each in names if isinstance(each.ctx, ast.Store)}


def _names_changed(statement: ast.stmt) -> set[str]:
    """Find the variables that a top-level statement fills, as in `a[i] = x` or `a.append(x)`."""
    found = set()
    for each in top_level_statements(ast.Module([statement], [])):
        match each:
            case ast.Assign([ast.Subscript(target)]) | ast.Expr(ast.Call(ast.Attribute(target))):
                found |= _free_names(target)
    return found


def _free_names(parent: ast.AST) -> set[str]:
    arguments = {each.arg for each in ast.walk(parent) if isinstance(each, ast.arg)}
    return names_used_in(parent) - _names_set(parent) - arguments
