"""Words for the user, kept as a template and its fields so that a window can translate them."""

from collections.abc import Callable


class Text:
    """An English `str.format` template with its fields.

    A field may itself be a `Text`. A `float` is written by `number`.
    """

    def __init__(self, template: str, /, **fields: object) -> None:
        self.template = template
        self.fields = fields

    def render(self, translate: Callable[[str], str]) -> str:
        fields = {name: _rendered(field, translate) for name, field in self.fields.items()}
        return translate(self.template).format(**fields)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


def number(value: float, decimals: int | None = None, *, grouped: bool = True) -> Text:
    """A number with the language's own decimal point and, if `grouped`, its thousands mark.

    Unless `decimals` is given, it has two at most, and none if it is whole.
    """
    digits = f"{value:{',' * grouped}.{2 if decimals is None else decimals}f}"
    if decimals is None:
        digits = digits.rstrip("0").removesuffix(".")
    whole, _, fraction = digits.partition(".")
    first, *groups = whole.split(",")
    text = Text("{number}", number=first)
    for group in groups:
        text = Text("{thousands},{units}", thousands=text, units=group)
    return Text("{whole}.{fraction}", whole=text, fraction=fraction) if fraction else text


def encodable(text: str) -> str:
    """Replace by ? what UTF-8 cannot hold, as in a file's name from another system."""
    return text.encode(errors="replace").decode()


def _rendered(field: object, translate: Callable[[str], str]) -> object:
    if isinstance(field, float):
        field = number(field, grouped=False)
    return field.render(translate) if isinstance(field, Text) else field


def signed(number: int) -> str:
    """Format a number with its sign, using a true minus sign. Zero has none."""
    return f"{number:+}".replace("-", "−") if number else "0"
