"""Words for the user, kept as a template and its fields so that a window can translate them."""

from collections.abc import Callable


class Text:
    """An English `str.format` template with its fields. A field may itself be a `Text`."""

    def __init__(self, template: str, /, **fields: object) -> None:
        self.template = template
        self.fields = fields

    def render(self, translate: Callable[[str], str]) -> str:
        fields = {
            name: field.render(translate) if isinstance(field, Text) else field
            for name, field in self.fields.items()
        }
        return translate(self.template).format(**fields)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"
