"""Typed options: one declaration serves parsing, checking, listings and forms."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.errors import OptionError

Value = str | int | float


@dataclass(frozen=True)
class Option:
    """A word among `choices`, or a number within `limits`, of the same type as its default."""

    name: str
    label: str
    help: str
    default: Value
    choices: tuple[str, ...] = ()
    limits: tuple[float, float] = (0, 1)
    # The option and the value without which this one has no effect.
    needs: tuple[str, str] | None = None
    # Whether the algorithm's guarantee holds only at the default.
    voids_guarantee: bool = False
    # Whether a form may fold it away under More options.
    is_advanced: bool = False
    # The choices that void it on a maze with diagonal moves.
    void_with_diagonals: tuple[str, ...] = ()

    @property
    def domain(self) -> str:
        return "|".join(self.choices) or "{}..{}".format(*self.limits)

    def matters_with(self, values: Mapping[str, Value]) -> bool:
        return not self.needs or values[self.needs[0]] == self.needs[1]

    def parse(self, given: Value) -> Value:
        word = str(given).strip().lower()
        if word in self.choices:
            return word
        if not self.choices:
            try:
                number = int(word) if isinstance(self.default, int) else float(word)
            except ValueError:
                pass
            else:
                if self.limits[0] <= number <= self.limits[1]:
                    return number
        raise OptionError(
            "'{given}' is not a value for {name}. Valid values: {valid}.",
            given=given,
            name=self.name,
            valid=self.domain,
        )
