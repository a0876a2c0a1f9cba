"""A position with its cost so far and its estimate, and φ, its encoding as one integer."""

from __future__ import annotations

from typing import NamedTuple

N = 2**16


class FieldRangeError(ValueError):
    """A field outside 0..N-1, which φ cannot encode."""


class WeightedPosition(NamedTuple):
    x: int
    y: int
    c: int
    h: int

    @property
    def weight(self) -> int:
        """Negated, so that a max-heap yields the lowest c + h first."""
        return -(self.c + self.h)

    @property
    def has_phi(self) -> bool:
        return all(0 <= field < N for field in self)

    def phi(self) -> int:
        """x + y·N + c·N² + h·N³."""
        if not self.has_phi:
            raise FieldRangeError(f"every field of {self} must be in 0..{N - 1}")
        return self.x + self.y * N + self.c * N**2 + self.h * N**3

    @classmethod
    def from_phi(cls, phi: int) -> WeightedPosition:
        if not 0 <= phi < N**4:
            raise FieldRangeError(f"φ must be in 0..{N**4 - 1}, not {phi}")
        return cls(phi % N, phi // N % N, phi // N**2 % N, phi // N**3)


def weight_of(phi: int) -> int:
    """Return -(c + h), the weight of a φ in the course's heap."""
    return -(phi // N**2 % N + phi // N**3)
