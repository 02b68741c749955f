"""Works out a problem's values from its givens, and fills them into the texts that quote them."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.answers import ExpressionError, Quantity, evaluate, read_quantity, unit_size
from tutor.course.model import Derivation, Value

SHOWN_FIGURES = 4
RESIDUE = 1e-9  # what rounding leaves of a zero, in a problem of everyday size
EVERYDAY = 1e-6  # a given smaller than this means that tiny values are real

NAME = re.compile(r"([A-Za-z]\w*'*)")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"  # braces, up to three deep
LATEX = re.compile(
    rf"\\[A-Za-z]{{2,}}+(?:\[\w+\])?(?:{_GROUP})+|(?:(?<=[^\W_])|(?<=[)}}]))_{_GROUP}|(?=\{{\\[A-Za-z]){_GROUP}"
)
_BRACES = re.compile(
    rf"(?P<latex>{LATEX.pattern})|(?<=\S)\^(?P<power>{_GROUP})|(?P<doubled>\{{\{{|\}}\}})"
    r"|\{(?P<value>[^{}]*+)\}|[{}]"
)
_PRIMES = str.maketrans({"\u2032": "'", "\u2019": "'", "\u2033": "''"})
_LITERAL = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?")
_GIVEN = re.compile(rf"{_LITERAL.pattern}\s*(.*)")


def plain_primes(text: str) -> str:
    return text.translate(_PRIMES)


def names_in(expression: str) -> list[str]:
    return NAME.findall(plain_primes(expression))


def quoted_names(text: str) -> set[str]:
    return {name for inside in _PLACEHOLDER.findall(text) for name in names_in(inside)}


def _expression(text: str) -> str:
    """Returns the EXPRESSION of `EXPRESSION in UNIT`, or "" if it is a mere number."""
    expression = plain_primes(text).partition(" in ")[0].strip()
    return "" if _LITERAL.fullmatch(expression) else expression


class KnownFault(ExpressionError):
    """An expression uses a name whose own fault has been reported."""


class Amount(NamedTuple):
    number: float
    unit: str

    @property
    def exact(self) -> str:
        return f"{self.number:.12g} {self.unit}".strip()

    @property
    def shown(self) -> str:
        whole = 10**SHOWN_FIGURES <= abs(self.number) < 1e9
        # The nudge rounds 1.0125 up, as a person would, though its float lies just below.
        number = self.number * (1 + 1e-12)
        digits = f"{number:.0f}" if whole else f"{float(f'{number:.{SHOWN_FIGURES}g}'):g}"
        return f"{digits} {self.unit}".strip()


class Scope:
    """The names that one problem, remedial or test item may use, with their quantities."""

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self._quantities: dict[str, Quantity] = {}
        self._units: dict[str, str] = {}
        self._as_typed: dict[str, str] = {}
        self._residue = RESIDUE
        self.faulty: set[str] = set()  # the names that could not be defined

    def add_given(self, name: str, text: str) -> None:
        match = _GIVEN.fullmatch(text.strip())
        if not match:
            raise ExpressionError(f"a given is a number and its unit, such as 2.5 kg, not '{text}'")
        quantity = read_quantity(text)
        self._define(name, quantity, match[1])
        self._as_typed[name] = text.strip()
        if 0 < abs(quantity.value) < EVERYDAY:
            self._residue = 0

    def add_value(self, name: str, text: str) -> None:
        amount = self.amount(text)
        size = unit_size(amount.unit)
        self._define(
            name, Quantity(amount.number * size.value, size.dimension), amount.unit, _expression(text)
        )

    def _define(self, name: str, quantity: Quantity, unit: str, expression: str = "") -> None:
        if name in self._quantities:
            raise ExpressionError(f"'{name}' is defined twice; rename one")
        self._quantities[name] = quantity
        self._units[name] = unit
        self.values[name] = Value(quantity.value, expression)

    def derivation(self, owner: str, key: str, others: Iterable[str]) -> Derivation | None:
        """Records how a number key is worked out. `others` are further ways, which must agree with it."""
        amount = self.amount(key)
        size = unit_size(amount.unit)
        for other in others:
            found = self.amount(f"{_expression(other) or other} in {amount.unit or 1}")
            if not math.isclose(found.number, amount.number, rel_tol=1e-6):
                raise ExpressionError(f"'{other}' comes to {found.shown}, but the key is {amount.shown}")
        equals = tuple(
            name
            for name, value in self.values.items()
            if value.expression
            and math.isclose(abs(value.si), abs(amount.number * size.value))
            and self._quantities[name].dimension == size.dimension
        )
        expressions = tuple(filter(None, map(_expression, (key, *others))))
        return Derivation(owner, expressions, equals) if expressions and amount.number else None

    def amount(self, text: str) -> Amount:
        """Works out `NAME`, `EXPRESSION in UNIT`, or an expression that is a pure number."""
        expression, _, unit = (part.strip() for part in plain_primes(text).partition(" in "))
        unit = unit or self._units.get(expression.removeprefix("-"), "")
        quantity, size = self._evaluate(expression), unit_size(unit)
        if _LITERAL.fullmatch(expression):
            return Amount(quantity.value, unit)
        if quantity.dimension != size.dimension:
            if unit:
                raise ExpressionError(f"units don't agree: {expression} cannot be measured in {unit}")
            raise ExpressionError(f"units don't agree: {expression} has a unit; write `{expression} in UNIT`")
        return self._in_unit(quantity.value, unit)

    def mistaken_amount(self, expression: str, unit: str) -> Amount:
        """Works out a wrong calculation, and labels it with the unit that the student meant."""
        expression = expression.partition(" in ")[0]
        return self._in_unit(self._evaluate(expression, check_units=False).value, unit)

    def _evaluate(self, expression: str, check_units: bool = True) -> Quantity:
        if self.faulty and not self.faulty.isdisjoint(names_in(expression)):
            raise KnownFault
        return evaluate(expression, self._quantities, check_units=check_units)

    def _in_unit(self, value: float, unit: str) -> Amount:
        if not math.isfinite(value):
            raise ExpressionError("the value is not a finite number")
        if abs(value) <= self._residue:
            return Amount(0.0, unit)
        return Amount(value / unit_size(unit).value, unit)

    def fill(self, text: str) -> str:
        """Replaces each `{NAME}` or `{EXPRESSION in UNIT}` by its value, and `{{` and `}}` by one brace.

        The braces of LaTeX stay as they are.
        """
        return _BRACES.sub(self._filled, text) if "{" in text or "}" in text else text

    def _filled(self, match: re.Match[str]) -> str:
        if match["latex"]:
            return match[0]
        if match["power"]:
            power = self._quantities.get(name := match["power"][1:-1].strip())
            return f"^{self._show(name)}" if power and not self._units[name] else match[0]
        if match["doubled"]:
            return match[0][0]
        if match["value"] is None:
            raise ExpressionError("a { or } has no partner; write {{ or }} for the brace itself")
        return self._show(plain_primes(match["value"]).strip())

    def _show(self, text: str) -> str:
        shown = self._as_typed.get(text) or self.amount(text).shown
        return re.sub(r" deg$", " degrees", shown)
