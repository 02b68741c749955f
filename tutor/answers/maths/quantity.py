"""Values with dimensions."""

import math
from dataclasses import dataclass

from tutor.answers.judgement import ExpressionError, UnlikeDimensions

BASE_UNITS = ("kg", "m", "s", "A", "K", "mol")
Dimension = tuple[float, ...]
"""The power of each base unit."""
DIMENSIONLESS: Dimension = (0,) * len(BASE_UNITS)
RESIDUE = 1e-12
"""What is left of a sum, relative to its terms, when only rounding error is left."""


@dataclass(frozen=True)
class Quantity:
    """A value in SI units. Angles are dimensionless, in radians."""

    value: float
    dimension: Dimension = DIMENSIONLESS

    def __neg__(self) -> "Quantity":
        return Quantity(0.0 - self.value, self.dimension)

    def __add__(self, other: "Quantity") -> "Quantity":
        # A bare 0 fits any unit.
        if self == ZERO or other == ZERO:
            return other if self == ZERO else self
        if self.dimension != other.dimension:
            raise UnlikeDimensions(f"cannot add or subtract {self.unit_name()} and {other.unit_name()}")
        total = self.value + other.value
        return Quantity(0.0 if abs(total) < RESIDUE * abs(self.value) else total, self.dimension)

    def __mul__(self, other: "Quantity") -> "Quantity":
        return Quantity(self.value * other.value, _combine(self.dimension, other.dimension, 1))

    def __truediv__(self, other: "Quantity") -> "Quantity":
        if other.value == 0:
            raise ExpressionError("it divides by zero")
        return Quantity(self.value / other.value, _combine(self.dimension, other.dimension, -1))

    def __pow__(self, power: float) -> "Quantity":
        if self.value < 0 and power != round(power):
            raise ExpressionError("it takes a root of a negative number")
        if self.value == 0 and power < 0:
            raise ExpressionError("it divides by zero")
        return Quantity(math.pow(self.value, power), _combine(DIMENSIONLESS, self.dimension, power))

    def is_close(self, other: "Quantity") -> bool:
        return self.dimension == other.dimension and math.isclose(self.value, other.value)

    def unit_name(self) -> str:
        """The dimension in base units, such as "kg m^2 s^-2"."""
        powers = zip(BASE_UNITS, self.dimension, strict=True)
        parts = [unit if power == 1 else f"{unit}^{power:g}" for unit, power in powers if power]
        return " ".join(parts) or "a pure number"


ZERO = Quantity(0.0)
ONE = Quantity(1.0)


def _combine(first: Dimension, second: Dimension, power: float) -> Dimension:
    if second == DIMENSIONLESS:
        return first
    return tuple(round(a + b * power, 9) for a, b in zip(first, second, strict=True))
