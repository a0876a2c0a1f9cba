"""The French is complete, and the compiled file is the one that was written."""

from string import Formatter

from app.widgets.translation import number, set_language, translate
from tools.translations import english_strings, french_strings


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_string_is_translated_and_none_is_left_over():
    assert sorted(french_strings()) == english_strings(), "run `make translations`"


def test_a_translation_has_the_fields_of_its_source():
    assert [en for en, fr in french_strings().items() if fields(en) != fields(fr)] == []


def test_the_compiled_file_is_up_to_date(qapp):
    set_language("fr")
    try:
        assert {english: translate(english) for english in english_strings()} == french_strings()
        assert number(1234.5, 1) == "1\u202f234,5"
    finally:
        set_language("en")
    assert number(1234.5, 1) == "1,234.5"
