"""The one grammar for numbers, units and formulas. Text becomes a tree of plain data, never code."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tutor.answers.judgement import ExpressionError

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
