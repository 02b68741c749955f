"""Values with dimensions, and the units that the judge knows. Pint sees only the clean names listed here."""

import functools
import math
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tutor.answers.judgement import ExpressionError
from tutor.answers.strings import pairs

if TYPE_CHECKING:
    from pint import UnitRegistry

BASE_UNITS = ("kg", "m", "s", "A", "K", "mol")
Dimension = tuple[float, ...]  # the power of each base unit
DIMENSIONLESS: Dimension = (0,) * len(BASE_UNITS)
RESIDUE = 1e-12  # what is left of a sum, relative to its terms, when only rounding error is left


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
            raise ExpressionError(f"cannot add or subtract {self.unit_name()} and {other.unit_name()}")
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
        return name_of(self.dimension) or "a pure number"


ZERO = Quantity(0.0)
ONE = Quantity(1.0)


def _combine(first: Dimension, second: Dimension, power: float) -> Dimension:
    if second == DIMENSIONLESS:
        return first
    return tuple(round(a + b * power, 9) for a, b in zip(first, second, strict=True))


PREFIXES = {"T": ("tera", 1e12), "G": ("giga", 1e9), "M": ("mega", 1e6), "k": ("kilo", 1e3), "": ("", 1.0)}
PREFIXES |= {"c": ("centi", 1e-2), "m": ("milli", 1e-3), "u": ("micro", 1e-6), "n": ("nano", 1e-9)}
PREFIXES |= {"p": ("pico", 1e-12)}
TEMPERATURE: Dimension = tuple(int(base == "K") for base in BASE_UNITS)
ZEROS = {"degC": 273.15, "degF": 459.67 * 5 / 9}
"""Where each scale of temperature starts, in kelvins. The size of such a unit is that of one degree."""
# Pint takes most of a second to load. The commonest units are here, so that a first prompt need not wait.
_EVERYDAY = {
    "meter": Quantity(1.0, (0, 1, 0, 0, 0, 0)),
    "gram": Quantity(1e-3, (1, 0, 0, 0, 0, 0)),
    "second": Quantity(1.0, (0, 0, 1, 0, 0, 0)),
    "newton": Quantity(1.0, (1, 1, -2, 0, 0, 0)),
    "joule": Quantity(1.0, (1, 2, -2, 0, 0, 0)),
    "watt": Quantity(1.0, (1, 2, -3, 0, 0, 0)),
    "degree": Quantity(math.radians(1), DIMENSIONLESS),
    "degC": Quantity(1.0, TEMPERATURE),
    "degF": Quantity(5 / 9, TEMPERATURE),
    "percent": Quantity(0.01, DIMENSIONLESS),
}
_METRIC = pairs("""
    m:meter g:gram s:second N:newton J:joule W:watt Pa:pascal Hz:hertz V:volt A:ampere ohm:ohm C:coulomb
    F:farad T:tesla K:kelvin mol:mole L:liter eV:electron_volt Wh:watt_hour cal:calorie
""")
_SHORT = pairs("""
    btu:Btu sec:second min:minute hr:hour deg:degree rad:radian feet:foot inches:inch mtr:meter gm:gram
    kmph:kph yr:year kmh:kph cc:milliliter mcg:microgram lightyear:light_year ly:light_year oz:ounce
""")
_METRIC_WORDS = {name.replace("_", ""): name for name in _METRIC.values()}
_METRIC_WORDS |= {"metre": "meter", "gramme": "gram", "litre": "liter", "amp": "ampere"}
_OTHERS = "hour minute foot inch yard mile degree radian percent erg dyne tonne pound lb lbf ft yd mi mph"
_OTHERS += " kph mps hp horsepower micron atm bar psi rpm day week month year molar torr dalton amu"
_OTHERS += " parsec au ounce gallon acre hectare knot angstrom arcsecond arcsec"

# Each unit is a factor, and a name that pint knows.
SYMBOLS = {p + s: (factor, name) for p, (_, factor) in PREFIXES.items() for s, name in _METRIC.items()}
SYMBOLS |= {f"{prefix}M": (PREFIXES[prefix][1], "molar") for prefix in ("", "m", "u", "n")}
SYMBOLS |= {name: (1, name) for name in ("mmHg", "degC", "degF", "pc", "kpc", "Mpc")} | {"AU": (1, "au")}
SYMBOLS |= {"dm": (0.1, "meter"), "h": (1, "hour"), "Cal": (1e3, "calorie"), "dL": (0.1, "liter")}
WORDS = {p + word: (factor, name) for p, factor in PREFIXES.values() for word, name in _METRIC_WORDS.items()}
WORDS |= {word: (1, _SHORT.get(word, word)) for word in [*_OTHERS.split(), *_SHORT]}
WORDS |= {"msec": (1e-3, "second"), "kilo": (1e3, "gram"), "kjoule": (1e3, "joule"), "mls": (1e-3, "liter")}
WORDS |= {f"{word}s": unit for word, unit in WORDS.items()}
WORDS |= {f"{symbol}s": SYMBOLS[symbol] for symbol in ("kg", "km", "cm", "kohm", "mg")}
_PINT_DIMENSIONS = ("[mass]", "[length]", "[time]", "[current]", "[temperature]", "[substance]")
_PINT_LOCK = threading.Lock()


def is_unit(word: str) -> bool:
    return word in SYMBOLS or word in WORDS


@functools.cache
def size(unit: str) -> Quantity:
    """One of a unit for which `is_unit` holds."""
    factor, name = SYMBOLS.get(unit) or WORDS[unit]
    return Quantity(factor) * (_EVERYDAY.get(name) or by_pint(name))


def name_of(dimension: Dimension) -> str:
    """Returns the SI unit of a dimension as people write it, such as "N" or "kg m/s"."""
    for symbol, name in _METRIC.items():
        if _EVERYDAY.get(name) == Quantity(1.0, dimension):
            return symbol
    exponents = zip(BASE_UNITS, dimension, strict=True)
    powers = [(unit if abs(power) == 1 else f"{unit}^{abs(power):g}", power) for unit, power in exponents]
    above, below = ([unit for unit, power in powers if sign * power > 0] for sign in (1, -1))
    if not below:
        return " ".join(above)
    return f"{' '.join(above) or 1}/" + (below[0] if len(below) == 1 else f"({' '.join(below)})")


def by_pint(name: str) -> Quantity:
    with _PINT_LOCK:
        one = _registry().Quantity(1.0, name).to_base_units()
        powers: dict[str, Any] = dict(one.dimensionality)
    return Quantity(float(one.magnitude), tuple(powers.get(base, 0) for base in _PINT_DIMENSIONS))


@functools.cache
def _registry() -> "UnitRegistry":
    from pint import UnitRegistry

    return UnitRegistry()
