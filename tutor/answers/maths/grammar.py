"""Parses an expression into a tree, and works out its value."""

import functools
import itertools
import math
import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import TYPE_CHECKING, Any

from tutor.answers.judgement import ExpressionError
from tutor.answers.maths.units import DIMENSIONLESS, RESIDUE, Quantity

if TYPE_CHECKING:
    from lark import Lark

MAX_NESTING = 12
MAX_TOKENS = 150
FUNCTIONS: tuple[str, ...] = ("sqrt", "asin", "acos", "atan", "sin", "cos", "tan", "abs")
FUNCTIONS += ("ln", "log", "exp", "normcdf", "norminv")
NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
NAME = r"[A-Za-z_][A-Za-z0-9_]*'*"

# Shifting resolves the conflicts as people do: "cos 30 deg" takes its unit, and "2^3^2" goes right to left.
_GRAMMAR = rf"""
?start: sum
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product "*" signed -> times | product "/" signed -> over | product power -> beside
?signed: power | "-" signed -> negate | "+" signed
?power: atom | atom "^" signed -> raised
?atom: plain | group | FUNCTION group -> call | FUNCTION argument -> call
     | FUNCTION "^" number (group | argument) -> raised_call
?argument: plain | number DEGREES -> beside
?plain: number | NAME -> name | DEGREES -> name
number: NUMBER
group: "(" sum ")"
FUNCTION.2: /(?:{"|".join(FUNCTIONS)})\b(?!')/
DEGREES.2: /deg\b/
NUMBER: /{NUMBER}/
NAME: /{NAME}/
%ignore /\s+/
"""


@dataclass(frozen=True)
class Node:
    """`kind` is a rule of the grammar; `text` is a number, a name or a function."""

    kind: str
    parts: tuple["Node", ...] = ()
    text: str = ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def names(self) -> set[str]:
        return {node.text for node in self.walk() if node.kind == "name"}

    def __str__(self) -> str:
        return _LAYOUTS[self.kind].format(*self.parts, text=self.text)


_LAYOUTS = {"number": "{text}", "name": "{text}", "group": "({})", "call": "{text}({})", "negate": "-{}"}
_LAYOUTS |= {"add": "{} + {}", "subtract": "{} - {}", "raised": "{}^{}"}
_LAYOUTS |= {"times": "{}*{}", "beside": "{}*{}", "over": "{}/{}"}


@functools.cache
def parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr")


@functools.lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    """Products and quotients are taken from left to right."""
    from lark import UnexpectedInput

    if max(itertools.accumulate((c == "(") - (c == ")") for c in text), default=0) > MAX_NESTING:
        raise ExpressionError(f"its brackets are more than {MAX_NESTING} deep")
    if len(re.findall(rf"{NUMBER}|{NAME}|\S", text)) > MAX_TOKENS:
        raise ExpressionError(f"it has more than {MAX_TOKENS} numbers, names and signs")
    if text.count("(") != text.count(")"):
        raise ExpressionError("its brackets do not pair up")
    try:
        return _node(parser().parse(text))
    except UnexpectedInput as error:
        if getattr(getattr(error, "token", None), "type", "") == "$END":
            raise ExpressionError("it stops before it is complete") from None
        raise ExpressionError(f"it makes no sense from {text[error.pos_in_stream :][:12]!r} on") from None


def _node(tree: Any) -> Node:
    if isinstance(tree, str):
        return Node("name", text=str(tree))
    kind = str(tree.data)
    if kind in ("number", "name"):
        return Node(kind, text=str(tree.children[0]))
    if kind in ("call", "raised_call"):
        argument = _node(tree.children[-1])
        parts = argument.parts if argument.kind == "group" else (argument,)
        call = Node("call", parts, str(tree.children[0]))
        return call if kind == "call" else Node("raised", (call, _node(tree.children[1])))
    parts = tuple(map(_node, tree.children))
    if kind == "beside" and _last(parts[0]).kind == parts[1].kind == "number":
        raise ExpressionError("it has two numbers with no sign between them")
    return Node(kind, parts)


def _last(node: Node) -> Node:
    return _last(node.parts[1]) if node.kind in ("times", "over", "beside") else node


def as_handwritten(node: Node) -> Node:
    """Read "v^2/2g" as v^2/(2g), as on paper. A plain fraction stays one: "1/2mv^2" is (1/2)mv^2."""
    parts = tuple(map(as_handwritten, node.parts))
    if node.kind == "beside" and parts[0].kind == "over":
        top, bottom = parts[0].parts
        numerator = _last(top).parts[0] if _last(top).kind == "negate" else _last(top)
        if not numerator.kind == bottom.kind == "number":
            return Node("over", (top, Node("group", (Node("beside", (bottom, parts[1])),))))
    return Node(node.kind, parts, node.text)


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
