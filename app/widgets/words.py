"""The window's language. English is the source; `resources/fr.ts` holds the French."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from app.shipped import resource
from core.algorithms import Choice, Option
from core.text import Text

CONTEXT = "labyrinthe"
LANGUAGES = {"en": "English", "fr": "Français"}


def translate(english: str) -> str:
    return QCoreApplication.translate(CONTEXT, english)


def tr(text: Text | str, /, **fields: object) -> str:
    """A `Text`, or a template with its fields, in the current language."""
    return (text if isinstance(text, Text) else Text(text, **fields)).render(translate)


def number(value: float | None, decimals: int = 0) -> str:
    """With the language's own separators."""
    if value is None:
        return ""
    separators = {",": QLocale().groupSeparator(), ".": QLocale().decimalPoint()}
    return f"{value:,.{decimals}f}".translate(str.maketrans(separators))


def settings_of(choice: Choice, options: Iterable[Option]) -> str:
    """The values of those of these options that have any effect."""
    values = (
        (option, choice.values[option.name])
        for option in options
        if option.matters_with(choice.values)
    )
    return ", ".join(
        translate(value)
        if isinstance(value, str)
        else f"{translate(option.label).lower()} {QLocale().toString(value)}"
        for option, value in values
    )


def title_of(choice: Choice) -> str:
    title, settings = translate(choice.algorithm.title), settings_of(choice, choice.changed_options)
    return f"{title} ({settings})" if settings else title


def names_among(choices: Sequence[Choice]) -> list[str]:
    """Names just long enough to tell these apart."""
    algorithm = choices[0].algorithm if choices else None
    if not algorithm or any(each.algorithm is not algorithm for each in choices):
        return [title_of(each) for each in choices]
    differing = [
        option
        for option in algorithm.options
        if len({each.values[option.name] for each in choices}) > 1
    ]
    return [settings_of(each, differing) or title_of(each) for each in choices]


def set_language(code: str) -> None:
    """One of `LANGUAGES`. Anything else means the system's, or English if that is neither."""
    if code not in LANGUAGES:
        spoken = (name[:2] for name in QLocale.system().uiLanguages())
        code = next((name for name in spoken if name in LANGUAGES), "en")
    application = QCoreApplication.instance()
    assert application is not None
    translator: QTranslator
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    QLocale.setDefault(QLocale(code))
    if code != "en":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for file in f"{qt_folder}/qtbase_{code}.qm", str(resource(f"{code}.qm")):
            translator = QTranslator(application)
            translator.load(file)
            application.installTranslator(translator)
