"""Works out the value and the unit of an amount, in digits or in words such as "none" and "it doubles"."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.answers.judgement import ExpressionError, UnlikeDimensions
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths import units
from tutor.answers.maths.authoring import PI, read_quantity
from tutor.answers.maths.evaluation import calculate
from tutor.answers.maths.grammar import Node, as_handwritten, parse
from tutor.answers.maths.numerals import digits_for_words
from tutor.answers.maths.quantity import DIMENSIONLESS, Dimension, Quantity
from tutor.answers.maths.unit_spelling import spellings
from tutor.answers.reading.mentions import Mention, mentions
from tutor.answers.strings import rewriter

MAX_READINGS = 8
_LONGEST_UNIT = 60


@dataclass(frozen=True)
class Amount:
    quantity: Quantity
    unit: Quantity | None  # the unit in which it was given; None for a bare number
    literal: str = ""  # its digits, unless it was given as arithmetic
    reading: str = ""
    zero: float = 0.0  # for a temperature, where its scale starts, in kelvins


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
        below = re.sub(r"/ ([A-Za-z]+(?: \^ [0-9])? \* [A-Za-z][A-Za-z0-9 ^*]*)$", r"/ ( \1 )", text)
        if below != text:
            amounts.append(replace(_amount(parse(below)), reading=compact(below)))
        if any(amount.quantity.dimension == expected for amount in amounts):
            break
    best = next((amount for amount in amounts if amount.quantity.dimension == expected), amounts[0])
    spelt = zip(mention.tokens, choices, strict=True)
    guessed = any(len(choice) > 1 or token.lower() != "".join(choice[0]).lower() for token, choice in spelt)
    guessed = guessed or best.reading.count("(") > mention.tokens.count("(")
    return best if guessed else replace(best, reading="")


def compact(tokens: str) -> str:
    """Spaced tokens as a person would write them."""
    tokens = re.sub(r"(^|[*/^(] )- ", r"\1-", tokens)
    return re.sub(r" ?([*/^]) ?|(?<=[(^]) | (?=\))|(?<=[a-z]{3}) (?=\()", r"\1", tokens)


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


_NOTHING = re.compile(
    r"(?:(?:it|there|they|that|she|he|the \w+)(?:'s|s| is| are| has| does| do)? ?)?"
    r"(?:none|nothing|nada|zilch|(?:no|n[o']?t (?:do |have )?any)((?: (?!more|less|change)[a-z]+){1,3}?))"
    r"(?: at all| of it| is done| done| left| on (?:it|her|him))?",
    re.IGNORECASE,
)
_FACTORS = {
    r"twice|doubl(?:e[sd]?|ing)": "2",
    r"thrice|tripl(?:e[sd]?|ing)": "3",
    r"quadrupl(?:e[sd]?|ing)": "4",
    r"(?<![0-9] )halve[sd]?": "0.5",
    r"quartered": "0.25",
}
_with_signs = rewriter(
    *[(rf"\b(?:{words})\b(?= [0-9])", f"{factor} *") for words, factor in _FACTORS.items()],
    (r"(?<=[a-z]) (?:twice|doubled)$", " * 2"),
    (r"^([0-9.]+ ?[a-z/]*)[ ,(]+(?:but |and )?(?:it'?s )?(?:negative|minus)\)?$", r"-\1"),
)
_as_pure_number = rewriter(
    (r"\b(\w+)fold\b", r"\1"),
    *[(rf"\b(?:{words})\b", factor) for words, factor in _FACTORS.items()],
    (r"(?<=[0-9]) ?(?:[x*]|-?fold)(?! ?[-0-9(.a-z])|(?<=[0-9])x(?= [a-z])", " "),
    (r"^(?:(?:it'?s?|is|gets|goes up|by) )*(?:[x*]|times|multipl\w+ by) ?(?=[0-9.])", ""),
)
_BEFORE_PHRASE = (
    r"(?:(?:it|she|he|they|the \w+)(?:'?s|'?re)? )?(?:(?:is|are|has|an?|at|in|the|just|momentarily) )*"
)


def named_amount(text: str, glossary: Glossary, dimension: Dimension) -> str:
    """The amount that a whole text names, if it does. With "work" in the glossary, "no work" is 0."""
    nothing = _NOTHING.fullmatch(text)
    if nothing and glossary.vocabulary.issuperset((nothing[1] or "").lower().split()):
        return "0"
    for amount, phrases in glossary.amounts.items():
        is_named = re.fullmatch(f"(?i){_BEFORE_PHRASE}(?:{'|'.join(map(re.escape, phrases))})s?", text)
        if is_named and read_quantity(amount).dimension == dimension:
            return amount
    return ""


def with_factors(text: str, dimension: Dimension) -> str:
    """Turns "twice 20 J" into "2 * 20 J" and, where a pure number is wanted, "it doubles" into "it 2"."""
    text = _with_signs(text)
    return _as_pure_number(digits_for_words(text)) if dimension == DIMENSIONLESS else text
