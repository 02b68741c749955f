"""Quantities and expressions as course authors write them: exactly, with no guessing."""

import contextlib
import math
import re
from collections.abc import Iterator, Mapping

from tutor.answers.judgement import ExpressionError
from tutor.answers.maths import units
from tutor.answers.maths.grammar import NUMBER, calculate, parse
from tutor.answers.maths.notation import plain_symbols, plain_temperatures
from tutor.answers.maths.units import ONE, Quantity

PI = Quantity(math.pi)


@contextlib.contextmanager
def _reading(text: str) -> Iterator[None]:
    try:
        yield
    except ExpressionError as error:
        raise ExpressionError(f"Cannot work out {text!r}: {error}.") from None


def split_quantity(text: str, number: str = NUMBER) -> tuple[float, str]:
    """The number and the unit of "15 cm". `number` is the pattern that the number must fit."""
    plain = plain_temperatures(plain_symbols(text))
    with _reading(text):
        if not (found := re.fullmatch(rf"([-+]?{number})\s*([A-Za-z(].*|)", plain)):
            raise ExpressionError("write a number and then its unit, such as 9.8 m/s^2")
        return calculate(parse(found[1]), {}).value, found[2]


def read_quantity(text: str) -> Quantity:
    """A number and its unit, if it has one: "15 cm", "0.20", "30 deg"."""
    number, unit = split_quantity(text)
    if unit in units.ZEROS:
        # 20 degC is 293.15 K as a temperature and 20 K as a rise, and nothing here says which.
        raise ExpressionError(f"Cannot work with {text!r}: write a temperature, or a change in one, in K.")
    return Quantity(number) * unit_size(unit)


def is_quantity(text: str) -> bool:
    """Is the text nothing but a number and its unit, and perhaps a full stop?"""
    try:
        return bool(unit_size(split_quantity(text.rstrip("."))[1]))
    except ExpressionError:
        return False


def unit_size(unit: str) -> Quantity:
    """One of a unit, such as "cm" or "N/m". No unit at all is the pure number 1."""
    if not unit.strip():
        return ONE
    with _reading(unit):
        tree = parse(plain_temperatures(plain_symbols(unit)))
        for name in sorted(tree.names()):
            if not units.is_unit(name):
                raise ExpressionError(f"{name!r} is not a known unit; write units like J, kJ, N*m or m/s^2")
        size = calculate(tree, {name: units.size(name) for name in tree.names()})
        if size.value <= 0:
            raise ExpressionError("it is not a unit")
        return size


def evaluate(expression: str, names: Mapping[str, Quantity], check_units: bool = True) -> Quantity:
    """Names are exact and never read as units. Without `check_units`, all are pure numbers in SI."""
    with _reading(expression):
        tree = parse(plain_symbols(expression))
        known = {"pi": PI, "deg": Quantity(math.radians(1)), **names}
        for name in sorted(tree.names() - known.keys()):
            raise ExpressionError(f"{name!r} is not defined; the names are {', '.join(names) or 'none'}")
        if not check_units:
            known = {name: Quantity(quantity.value) for name, quantity in known.items()}
        return calculate(tree, known)
