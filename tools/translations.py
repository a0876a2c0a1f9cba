"""Brings resources/fr.ts up to date with the source, and compiles it with Qt's lrelease.

Translate what is marked unfinished with `pyside6-linguist resources/fr.ts`, then run this again.
Strings are gathered here and not by lupdate, since many live in the catalogue's declarations.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

from app.files.export import animation, pages, worksheet
from app.widgets.translation import CONTEXT, in_words
from app.window.actions import MENUS, Action, declared_in
from core.algorithms import Promise
from core.catalogue import GENERATORS, SOLVERS
from core.errors import LabyrintheError
from core.generators import finishing
from core.runs import SEED
from core.school.checking.assignment import BrokenAssignmentError
from core.school.checking.cases import Case
from core.school.programs.declaration import SCRIPTS

ROOT = Path(__file__).parent.parent
FRENCH = ROOT / "resources" / "fr.ts"


def _in_calls() -> Iterator[str]:
    """The literal template of every `Text`, `tr` and error of ours, outside the command line."""
    takers = {"Text", "tr", *_names_from(LabyrintheError), BrokenAssignmentError.__name__}
    for file in (*(ROOT / "core").rglob("*.py"), *(ROOT / "app").rglob("*.py")):
        if file.parent.name != "cli":
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                match node:
                    case ast.Call(ast.Name(name), [ast.Constant(str(english)), *_]) if (
                        name in takers
                    ):
                        yield english


def _names_from(base: type) -> list[str]:
    """The names of a class and of all the subclasses that have been imported."""
    return [base.__name__, *chain.from_iterable(map(_names_from, base.__subclasses__()))]


def _in_declarations() -> Iterator[str]:
    for item in declared_in(MENUS):
        yield from filter(None, (item.text, item.tip)) if isinstance(item, Action) else [item.title]
    yield from map(str, (*Case, *Promise))
    algorithms = [*GENERATORS, *SOLVERS]
    for algorithm in algorithms:
        yield from (algorithm.title, algorithm.summary, algorithm.keeps)
    scripts = finishing.SCRIPT, *SCRIPTS.values(), *(each.script for each in algorithms)
    for line in chain.from_iterable(scripts):
        yield from (line.code, *line.sentences.values())
    printing = worksheet.COUNT, worksheet.PER_PAGE, pages.PAPER_SIZE, pages.THICKNESS
    other_options = *finishing.OPTIONS, *printing, animation.SECONDS, SEED
    for option in (*other_options, *(option for each in algorithms for option in each.options)):
        yield from (
            option.label,
            option.help,
            *(in_words(each).template for each in option.choices),
        )


def english_strings() -> list[str]:
    return sorted({*_in_calls(), *_in_declarations()})


def french_strings() -> dict[str, str]:
    """The finished translations."""
    return {
        message.findtext("source", ""): translation.text
        for message in ElementTree.parse(FRENCH).iter("message")
        for translation in message.iter("translation")
        if translation.text and "type" not in translation.attrib
    }


def write_french(known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="fr", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for english in english_strings():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = english
        state = {} if english in known else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(english)
    ElementTree.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    FRENCH.write_text(f"{header}{ElementTree.tostring(root, 'unicode')}\n", encoding="utf-8")
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), FRENCH], check=True)


if __name__ == "__main__":
    write_french(french_strings())
