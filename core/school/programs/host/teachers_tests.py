"""Runs one of a teacher's tests on a student's module, and describes how it fails."""

import ast
import builtins
import linecache
import os
import sys
import warnings
from collections.abc import Callable, Iterable
from functools import cache, cached_property, wraps
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

from .messages import StandIns, TaskEnding
from .run_recorder import RunRecorder, StopProgram

_ITEMS_SHOWN, _LONGEST = 40, 2000
_MODULES = {*sys.stdlib_module_names, "pytest"}  # which a test may forget to import


class _StudentsModule(ModuleType):
    """What the tests import in place of the student's module. It notes each call that they make."""

    def __init__(self, module: ModuleType, run: "TestRun") -> None:
        vars(self).update(__name__=module.__name__, _module=module, _run=run)

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            self._run.imports_all = True
            return [each for each in vars(self._module) if self._may_export(each)]
        if self._run.is_importing and not hasattr(self._module, name) and name[0] != "_":
            # `from answers import f, g` must not fail the tests of f for want of g.
            return lambda *given, **named: getattr(self._module, name)(*given, **named)
        value = getattr(self._module, name)
        if isinstance(value, FunctionType):
            return self._run.noting_calls(name, value)
        if not name.startswith("__"):  # importing reads some of those
            self._run.note(has_read_a_value=True)
        return value

    def _may_export(self, name: str) -> bool:
        """Keep a student's imports and variables from hiding a name that the test relies on."""
        if name.startswith("_") or name in self._run.names:
            return False
        is_defined_here = getattr(vars(self._module)[name], "__module__", None) == self.__name__
        return is_defined_here or not hasattr(builtins, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._module, name, value)


class TestRun:
    """One test. It keeps `record.report` up to date, since a limit may stop it at any time."""

    def __init__(self, record: RunRecorder) -> None:
        self._record, self._is_in_call, self.is_importing = record, False, True
        self.names: dict[str, Any] = {"__name__": "tests", "__equal__": self._equal}
        self.imports_all = False  # with `from answers import *`
        self._texts: set[str] = set()  # that calls were given or returned: they may name files
        self._returned: object = None  # by the last call, or else
        self._raised: Exception | None = None

    def run(self, student: ModuleType, file: str, test: str, module_name: str) -> TaskEnding:
        sys.modules[module_name] = _StudentsModule(student, self)
        # In this process, a test only asks for the referee's cases. Labyrinthe then tries them.
        ours: Any = SimpleNamespace(assert_passes_cases=self._ask_for_cases)
        sys.modules["core.school.checking"] = ours
        self.names["__file__"] = file
        try:
            with warnings.catch_warnings(record=True, action="always") as warned:
                exec(_compiled(file), self.names)
                self.is_importing = False
                self.note(call="")  # one that the file's top level made is no part of this test
                self._record.start_clock()
                self.names[test]()
        except StopProgram:
            raise
        except BaseException as error:  # `pytest.raises` fails with one that is no `Exception`
            return self._failure(error, file)
        self.note(remarks=tuple(_words(each.message) for each in warned if each.filename == file))
        return TaskEnding("done")

    def _failure(self, error: BaseException, file: str) -> TaskEnding:
        """Describe an error in the test itself. One in the student's code is raised again."""
        entry, is_students = error.__traceback__, error is self._raised
        while entry:
            where = entry.tb_frame.f_code.co_filename
            is_students |= self._record.is_own_file(where)
            if where == file:
                code = linecache.getline(file, entry.tb_lineno).strip()
                self.note(test_line=entry.tb_lineno, test_code=code)
            entry = entry.tb_next
        if is_students:
            raise error
        if isinstance(error, NameError) and self.imports_all and error.name not in _MODULES:
            return TaskEnding("undefined", detail=error.name or "")
        if isinstance(error, FileNotFoundError):
            self._note_missing(str(error.filename))
        is_broken = isinstance(error, NameError | ImportError)  # no student's answer causes these
        if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
            is_broken = any(error.obj is each for each in self.names.values())  # `pytest.aprox`
            is_missing = error.obj.__dict__.get("__file__") == self._record.setup.source
            if is_missing:
                self.note(call="")
                return TaskEnding("undefined", detail=error.name or "")
        if isinstance(error, AssertionError):
            self.note(message=_words(error) if error.args else None)
            if self._record.report.call and self._record.report.came is None and not error.args:
                self.note(came=shown(self._returned))
            return TaskEnding("failed")
        words = f"{type(error).__name__}: {error}"
        if is_broken:
            return TaskEnding("broken test", detail=words)
        came = shown(self._returned) if self._record.report.call else None
        self.note(came=came, message={"": words})
        return TaskEnding("failed")

    def _note_missing(self, file: str) -> None:
        if not any(each and each in file for each in self._texts):
            self.note(missing_file=os.path.basename(file))  # noqa: PTH119

    def note(self, **fields: Any) -> None:
        self._record.report = self._record.report._replace(**fields)

    def noting_calls(self, name: str, function: FunctionType) -> Callable[..., Any]:
        @wraps(function)
        def call(*given: object, **named: object) -> Any:
            if self._is_in_call:
                return function(*given, **named)
            words = _call_in_words(name, function, given, named)
            self.note(call=words, called=tuple({*self._record.report.called, name}))
            self._is_in_call = True
            try:
                self._returned = function(*given, **named)
            except Exception as error:
                self._raised = error
                raise
            finally:
                self._is_in_call = False
                values = *given, *named.values(), self._returned
                self._texts |= {str(each) for each in values if isinstance(each, str | os.PathLike)}
            return self._returned

        return call

    def _equal(self, came: Any, expected: Any) -> bool:
        """Take the place of `==` in an `assert`, to keep both sides if they differ."""
        if came == expected:
            return True
        if expected is self._returned is not came:
            came, expected = expected, came
        self.note(came=shown(came), expected=shown(expected))
        if type(came).__name__ == type(expected).__name__ == "Heap":
            self.note(heaps=(list(map(shown, came)), list(map(shown, expected))))
        return False

    def _ask_for_cases(self, function: Any, promise: str = "fewest", cases: Any = ()) -> None:
        name = function.__name__
        self.note(cases=(name, str(promise), list(map(str, cases))))
        self.note(called=(*self._record.report.called, name), test_line=sys._getframe(1).f_lineno)


class Solution:
    """Puts some of the teacher's definitions into a student's module."""

    def __init__(self, module: ModuleType, stand_ins: StandIns) -> None:
        self._names, self._stand_ins = vars(module), stand_ins

    @cached_property
    def _right(self) -> dict[str, Any]:
        right = {"__name__": "solution", "__file__": self._names["__file__"]}
        exec(_compiled_solution(self._stand_ins.solution), right)
        return right

    def replace_code(self) -> None:
        """Replace functions and classes while the file loads, since a later one may extend them."""
        self._put(name for name in self._stand_ins.replaced if callable(self._right.get(name)))

    def replace_all(self) -> None:
        missing = [name for name in self._stand_ins.if_missing if name not in self._names]
        self._put([*self._stand_ins.replaced, *missing])

    def _put(self, names: Iterable[str]) -> None:
        self._names.update({name: self._right[name] for name in names if name in self._right})


def shown(value: Any, depth: int = 0) -> str:
    """Write a value for a student: a function by its name, and any sequence by its items."""
    if isinstance(value, str):
        return (value if "\n" in value and not depth else repr(value))[:_LONGEST]
    if callable(value):
        return getattr(value, "__name__", "?")
    if not hasattr(value, "__len__"):  # numpy writes its integers as np.int64(5)
        return (str if hasattr(value, "dtype") else repr)(value)[:_LONGEST]
    kind: Any = type(value)
    is_plain = kind.__repr__ in (object.__repr__, list.__repr__, tuple.__repr__)
    if not (is_plain and hasattr(value, "__getitem__")) or depth > 3:
        return repr(value)[:_LONGEST]
    items = [shown(value[at], depth + 1) for at in range(min(len(value), _ITEMS_SHOWN))]
    inside = ", ".join(items + ["…"] * (len(value) > _ITEMS_SHOWN))
    return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"


def _call_in_words(name: str, function: FunctionType, given: Any, named: Any) -> str:
    """Write a call. An argument that takes several lines goes below it, under its name."""
    values = list(map(shown, given))
    names = (*function.__code__.co_varnames[: function.__code__.co_argcount], *"?" * len(given))
    pairs = list(zip(names, values, strict=False))
    arguments = [each if "\n" in value else value for each, value in pairs]
    arguments += (f"{each}={shown(value, 1)}" for each, value in named.items())
    below = "".join(f"\n{each} =\n{value}" for each, value in pairs if "\n" in value)
    return f"{name}({', '.join(arguments)}){below}"


def _words(error: Any) -> dict[str, str]:
    """Give the teacher's message by language. It is a text, or a dict such as {"fr": "…"}."""
    message = error.args[0] if error.args else ""
    versions = message if isinstance(message, dict) and message else {"": message}
    return {str(language): str(text)[:_LONGEST] for language, text in versions.items()}


@cache
def _compiled_solution(source: str) -> CodeType:
    return compile(source, "<solution>", "exec", dont_inherit=True)


@cache
def _compiled(file: str) -> CodeType:
    with open(file, "rb") as stream:  # noqa: PTH123 (pathlib is slow to import)
        tree = ast.parse(stream.read(), file)
    for node in ast.walk(tree):
        match node:
            case ast.Assert(ast.Compare(left, [ast.Eq()], [right]) as test):
                call = ast.Call(ast.Name("__equal__", ast.Load()), [left, right], [])
                node.test = ast.fix_missing_locations(ast.copy_location(call, test))
    return compile(tree, file, "exec", dont_inherit=True)
