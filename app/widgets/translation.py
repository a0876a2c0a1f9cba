"""The window's language. English is the source; `resources/fr.ts` holds the French."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from app.bundled_files import resource
from core.algorithms import Choice, Option
from core.text import Text
from core.text import number as number_text

CONTEXT = "labyrinthe"
LANGUAGES = {"en": "English", "fr": "Français"}
_WORDS = {
    "last-or-random": Text("last or random"),
    "last-n": Text("one of the last n"),
    "when-stuck": Text("when stuck"),
    "every-step": Text("at every step"),
    "manhattan": Text("Manhattan"),
    "euclidean": Text("Euclidean"),
    "chebyshev": Text("Chebyshev"),
    "a4": Text("A4"),
    "letter": Text("US Letter"),
}

_translators: list[QTranslator] = []


@lru_cache(maxsize=4096)  # the panels ask for the same words in every frame
def translate(english: str) -> str:
    return QCoreApplication.translate(CONTEXT, english)


def tr(text: Text | str, /, **fields: object) -> str:
    """A `Text`, or a template with its fields, in the current language."""
    return (text if isinstance(text, Text) else Text(text, **fields)).render(translate)


def number(value: float | None, decimals: int | None = None) -> str:
    """`core.text.number` in the current language, or nothing for None."""
    return "" if value is None else tr(number_text(value, decimals))


def in_words(value: str) -> Text:
    """Put an option's value in words, such as "at every step" for `every-step`."""
    return _WORDS.get(value) or Text(value)


def settings_of(choice: Choice, options: Iterable[Option]) -> list[str]:
    """Write each of these options as `name: value`, unless it has no effect."""
    settings = []
    for option in options:
        if option.matters_with(choice.values):
            value, name = choice.values[option.name], translate(option.label).lower()
            shown = in_words(value) if isinstance(value, str) else QLocale().toString(value)
            settings.append(tr("{option}: {value}", option=name, value=shown))
    return settings


def title_of(choice: Choice, options: Iterable[Option] | None = None) -> str:
    """An algorithm's title with these options or, by default, all that are off their default."""
    title = tr(choice.algorithm.title_text)
    settings = settings_of(choice, choice.changed_options if options is None else options)
    return f"{title} ({', '.join(settings)})" if settings else title


def telling_options(choice: Choice, among: Sequence[Choice]) -> list[Option]:
    """List the options that are changed here, or in another run of the same algorithm."""
    twins = [each for each in among if each.algorithm is choice.algorithm]
    changed = {option.name for each in twins for option in each.changed_options}
    return [option for option in choice.algorithm.options if option.name in changed]


def names_among(choices: Sequence[Choice]) -> list[str]:
    """Name each run with every changed option, so that no two are confused."""
    return [title_of(each, telling_options(each, choices)) for each in choices]


def short_names_among(choices: Sequence[Choice]) -> list[str]:
    """Name runs of one algorithm by the options that differ, and others as `names_among` does."""
    if len({each.algorithm for each in choices}) != 1:
        return names_among(choices)
    options = choices[0].algorithm.options
    differing = [one for one in options if len({each.values[one.name] for each in choices}) > 1]
    return [", ".join(settings_of(each, differing)) or title_of(each) for each in choices]


def language() -> str:
    """The code of the current language."""
    return QLocale().name()[:2]


def set_language(code: str) -> None:
    """Switch to one of `LANGUAGES`. Any other code means the system's, or failing that English."""
    if code not in LANGUAGES:
        spoken = (name[:2] for name in QLocale.system().uiLanguages())
        code = next((name for name in spoken if name in LANGUAGES), "en")
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    QLocale.setDefault(QLocale(code))
    if code != "en":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for file in f"{qt_folder}/qtbase_{code}.qm", str(resource(f"{code}.qm")):
            translator = QTranslator()
            translator.load(file)
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)
    translate.cache_clear()
