"""Works out the value and the unit of a stretch of mathematics."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.answers.judgement import ExpressionError, UnlikeDimensions
from tutor.answers.maths import units
from tutor.answers.maths.authoring import PI
from tutor.answers.maths.evaluation import calculate
from tutor.answers.maths.grammar import Node, as_handwritten, parse
from tutor.answers.maths.quantity import DIMENSIONLESS, Dimension, Quantity
from tutor.answers.maths.unit_spelling import spellings
from tutor.answers.reading.mentions import Mention, mentions

MAX_READINGS = 8
_LONGEST_UNIT = 60


@dataclass(frozen=True)
class Amount:
    quantity: Quantity
    unit: Quantity | None
    """The unit in which it was given; None for a bare number."""
    literal: str = ""
    """Its digits, unless it was given as arithmetic."""
    reading: str = ""
    zero: float = 0.0
    """For a temperature, where its scale starts, in kelvins."""


@functools.lru_cache(maxsize=256)
def read_amount(mention: Mention, expected: Dimension) -> Amount:
    """The likeliest of the usual readings that has the expected dimension; failing that, the likeliest."""
    choices = [spellings(token) or ((token,),) for token in mention.tokens]
    amounts = []
    for spelling in itertools.islice(itertools.product(*choices), MAX_READINGS):
        text = " ".join(itertools.chain(*spelling))
        tree = parse(text)
        for reading in dict.fromkeys([as_handwritten(tree), tree]):
            amounts.append(replace(_amount(reading), reading=compact(text)))
        # As textbooks print it, all that follows the stroke of "J/kg*K" is below the line.
        if (
            below := re.sub(r"/ ([A-Za-z]+(?: \^ [0-9])? \* [A-Za-z][A-Za-z0-9 ^*]*)$", r"/ ( \1 )", text)
        ) != text:
            amounts.append(replace(_amount(parse(below)), reading=compact(below)))
        if any(amount.quantity.dimension == expected for amount in amounts):
            break
    best = next((amount for amount in amounts if amount.quantity.dimension == expected), amounts[0])
    guessed = best.reading.count("(") > mention.tokens.count("(") or any(
        len(choice) > 1 or token.lower() != "".join(choice[0]).lower()
        for token, choice in zip(mention.tokens, choices, strict=True)
    )
    return best if guessed else replace(best, reading="")


def compact(tokens: str) -> str:
    """Spaced tokens as a person would write them."""
    return re.sub(
        r" ?([*/^]) ?|(?<=[(^]) | (?=\))|(?<=[a-z]{3}) (?=\()",
        r"\1",
        re.sub(r"(^|[*/^(] )- ", r"\1-", tokens),
    )


def read_unit(text: str) -> Quantity | None:
    """The size of a text that is nothing but a unit, such as "kg m2/s2" or "the joule"."""
    found = mentions("1 " + re.sub(r"(?i)^(?:the|an?|1|in) ", "", text)) if len(text) <= _LONGEST_UNIT else []
    if len(found) != 1 or found[0].after or found[0].is_symbolic:
        return None
    try:
        amount = read_amount(found[0], DIMENSIONLESS)
    except ExpressionError:
        return None
    return amount.quantity if amount.unit and amount.literal else None


def _amount(tree: Node) -> Amount:
    sizes = {name: units.size(name) for name in tree.names() if units.is_unit(name)}
    names = {"pi": PI, **sizes}
    tree = _unit_over_sum(tree)
    try:
        quantity = calculate(tree, names)
    except UnlikeDimensions:
        raise ExpressionError("it adds things with different units") from None
    numbers = list(_numbers(tree))
    literal = numbers[0] if len(numbers) == 1 else ""
    if not _has_unit(tree):
        return Amount(quantity, None, literal)
    number = float(literal or 0)
    size = abs(quantity.value / number) if number else 1.0
    zero = units.ZEROS.get(min(sizes), 0.0) if len(sizes) == 1 and literal else 0.0
    return Amount(quantity, Quantity(size or 1.0, quantity.dimension), literal, zero=zero)


def _numbers(node: Node) -> Iterator[str]:
    """The numbers in an expression, leaving out the powers of units."""
    if node.kind == "number":
        yield node.text
    elif node.kind == "call":
        yield from ("", "")
    for part in node.parts[:1] if node.kind == "raised" and _has_unit(node.parts[0]) else node.parts:
        yield from _numbers(part)


def _has_unit(node: Node) -> bool:
    if node.kind == "call" and node.text in ("sin", "cos", "tan"):
        return False
    if node.kind == "call" and node.text in ("asin", "acos", "atan"):
        return True
    return node.kind == "name" and node.text != "pi" or any(map(_has_unit, node.parts))


def _unit_over_sum(tree: Node) -> Node:
    """In "50 - 10 J" the unit belongs to both terms."""
    if tree.kind not in ("add", "subtract") or _has_unit(tree.parts[0]):
        return tree

    def spread(term: Node) -> Node:
        if _has_unit(term) and term.kind in ("times", "over", "beside") and not list(_numbers(term.parts[1])):
            return Node(term.kind, (spread(term.parts[0]), term.parts[1]))
        return Node("group", (Node(tree.kind, (tree.parts[0], term)),))

    return spread(tree.parts[1])
