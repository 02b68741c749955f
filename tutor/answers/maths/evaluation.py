"""The value of a parsed expression."""

import math
from collections.abc import Callable, Container, Mapping
from statistics import NormalDist

from tutor.answers.judgement import ExpressionError
from tutor.answers.maths.grammar import Node
from tutor.answers.maths.quantity import DIMENSIONLESS, RESIDUE, Quantity

MAX_EXPONENT = 100
LARGEST = 1e100
Names = Mapping[str, Quantity]

_OF_ANGLE: dict[str, Callable[[float], float]] = {"sin": math.sin, "cos": math.cos, "tan": math.tan}
_OF_NUMBER: dict[str, Callable[[float], float]] = {"ln": math.log, "log": math.log10, "exp": math.exp}
_OF_NUMBER |= {"normcdf": NormalDist().cdf, "norminv": NormalDist().inv_cdf}
_DOMAINS = {"ln": "above 0", "log": "above 0", "norminv": "between 0 and 1"}
_TO_ANGLE: dict[str, Callable[[float], float]] = {"asin": math.asin, "acos": math.acos, "atan": math.atan}


def calculate(node: Node, names: Names, in_radians: Container[str] | None = None) -> Quantity:
    """An angle is in degrees, as in "cos(60)", unless it holds a name of `in_radians` (by default, any)."""
    try:
        result = _value(node, names, names if in_radians is None else in_radians)
    except OverflowError:
        result = Quantity(math.inf)
    if not abs(result.value) <= LARGEST:
        raise ExpressionError(f"it has a number larger than {LARGEST:g}")
    return result


def _value(node: Node, names: Names, in_radians: Container[str]) -> Quantity:
    if node.kind == "number":
        return Quantity(_literal(node.text))
    if node.kind == "name":
        if node.text not in names:
            raise ExpressionError(f"{node.text!r} is not defined")
        return names[node.text]
    first, *rest = [calculate(part, names, in_radians) for part in node.parts]
    match node.kind:
        case "group":
            return first
        case "negate":
            return -first
        case "add":
            return first + rest[0]
        case "subtract":
            return first + -rest[0]
        case "times" | "beside":
            return first * rest[0]
        case "over":
            return first / rest[0]
        case "raised":
            return first ** _exponent(rest[0])
    if node.text in _OF_ANGLE and not _is_in_radians(node, names, in_radians):
        first = Quantity(math.radians(first.value), first.dimension)
    result = _call(node.text, first)
    # Where symbols stand for angles in degrees, so must an angle that is worked out.
    in_degrees = node.text in _TO_ANGLE and in_radians is not names
    return Quantity(math.degrees(result.value)) if in_degrees else result


def _is_in_radians(angle: Node, names: Names, in_radians: Container[str]) -> bool:
    is_worked_out = in_radians is names and any(node.text in _TO_ANGLE for node in angle.walk())
    return is_worked_out or any(name in in_radians for name in angle.names())


def _literal(text: str) -> float:
    _, _, exponent = text.lower().partition("e")
    _exponent(Quantity(float(exponent or 0)))
    return float(text)


def _exponent(power: Quantity) -> float:
    if power.dimension != DIMENSIONLESS:
        raise ExpressionError(f"an exponent must be a pure number, not {power.unit_name()}")
    if abs(power.value) > MAX_EXPONENT:
        raise ExpressionError(f"it has an exponent beyond {MAX_EXPONENT}")
    return power.value


def _call(function: str, argument: Quantity) -> Quantity:
    if function == "sqrt":
        return argument**0.5
    if function == "abs":
        return Quantity(abs(argument.value), argument.dimension)
    if argument.dimension != DIMENSIONLESS:
        raise ExpressionError(f"{function} needs an angle or a pure number, not {argument.unit_name()}")
    if function in _OF_ANGLE:
        value = _OF_ANGLE[function](argument.value)
        return Quantity(0.0 if abs(value) < RESIDUE * min(1, abs(argument.value)) else value)
    try:
        return Quantity((_OF_NUMBER | _TO_ANGLE)[function](argument.value))
    except ValueError:
        raise ExpressionError(f"{function} needs a number {_DOMAINS.get(function, 'from -1 to 1')}") from None
