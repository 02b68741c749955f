"""Finds the amounts in a sentence, such as the 40 J in "so it has 40 J left", and works out their values."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.answers.judgement import ExpressionError
from tutor.answers.language.glossary import Glossary
from tutor.answers.language.lexicon import lexicon_of
from tutor.answers.maths import spelling, units
from tutor.answers.maths.authoring import PI, read_quantity
from tutor.answers.maths.grammar import FUNCTIONS, NUMBER, Node, as_handwritten, calculate, parse
from tutor.answers.maths.spelling import joined_units, plain_digits, signs_for_words, spellings
from tutor.answers.maths.units import DIMENSIONLESS, Dimension, Quantity
from tutor.answers.strings import rewriter

_OPERATORS = frozenset("+-*/^")
_NUMBER = re.compile(rf"{NUMBER}|pi$")
_TOKEN = re.compile(rf"{NUMBER}|(?:{'|'.join(FUNCTIONS)})(?![a-z])|[A-Za-z_][A-Za-z0-9_']*|!=|[<>]=?|\S")
_PRECISION = r"(?:s\.? ?f\b\.?|d\.? ?p\b\.?|sig\w*\.? ?(?:fig|dig)\w*|decimal(?:s| places?))"
_without_prose = rewriter(
    (r"(?<=[a-z]) - (?=[a-z]{2})|(?<=[a-z]{2})-(?=zero)", ", "),
    (r"^\(?[a-z]\) (?=\S)", ""),
    (rf"\(?\b(?:to )?[0-9] ?{_PRECISION}\)?", " "),
    (r"\b(this|that|the|which|\w{3,}er|first|second|last) one\b(?![ -](?:half|hundred|thousand))", r"\1"),
    (r"\bnon,? ?zero\b", "not 0"),
    (r"\ban (?=hour\b,? (?:and )?[0-9])", "1 "),
    (r"(?<=[0-9])( ?(?:ft|f[eo]+t),? ?[0-9.]+) ?in\b", r"\1 inches"),
    (r"^o(?= ?[a-z]$)", "0"),
    (r"(?<=[a-z] )over(?= (?:the|an?) [a-z]{3})", "across"),
    (r"(?<![\w.*/^])([0-9.]+ ?[a-z/]+) (?=[a-z]\w* ?= ?[a-z]|[a-z]{5,} times [a-z])", r"\1, "),
    # Without its bracket, a "log" is as likely made of wood.
    (r"\blog\b(?! ?\()", "logs"),
    (r"(?<![\w.])(?<![0-9] )e ?\^ ?(?:\(([^()]*)\)|(-?[0-9.]+))", r"exp(\1\2)"),
    (r"\b0x(?=[0-9a-f]{2})", "hex"),
)
_with_plain_units = rewriter(
    (r"(?i)\b(?:square|sq\.?) ([a-z]+)", r"\1^2"),
    (r"(?i)\bcubic ([a-z]+)", r"\1^3"),
    (r"(?<=[A-Za-z]) (?:an?|each|every) (?=(?:sec|second|min|minute|hr|hour|day|week|month|year)\b)", "/"),
    (r"(?<=[A-Za-z]) [xX] (?=[0-9(]|m\b)", "*"),
    (r"(?<![A-Za-z=])((?:kg|[kcd]|[A-Z])?m?[ms]|[A-Z]?kg)(-[123]|[23])(?![0-9.A-Za-rt-z]| ?=)", r"\1^\2 "),
    # A power that was pasted from a page has dropped to the line: "9.8 m / s 2", "( 3 m / s ) 2".
    (r"(?:(?<= [ms] )|(?<= [ck]m )|(?<= \) ))(-? ?[1-3])(?= [-+*/)=]|$)(?<![0-9]{2})(?<!- [0-9])", r"^\1"),
    (r"(?<= )(K|mol|degC)-1\b", r"\1^-1"),
    (r"(?<![A-Za-z])s-?(?<=s-)([12])\b", r"s^-\1"),
    (r"(?<=[0-9]) ?\.(?=[A-Za-z])|(?<=[0-9A-Za-z])-?ish\b|(?<=[a-z]{4})'s\b", " "),
    (r"(?i)\b(?:time|at|point|step|position|state) [0-9]\b(?![.,][0-9]| ?[a-z/]{1,3}\b(?<!is)(?<!it))", " "),
    (r"(?<![A-Za-z] )\* (?=(?:the|its|what|that|them|those)\b)|\* ?$", " "),
    (r"(?<=[A-Za-z]{2})-(?=[A-Za-z]{2})", " "),
    flags=0,
)
_NEGATIONS = re.compile(
    r"not|never|neither|nor|except|!=|\w+n'?t(?<!ent)(?<!int)(?<!ant)(?<!unt)|cant|cannot"
)
_LINKS = frozenset(["be", "is", "it", "it's", "its", "that", "the", "equal", "to", "=", "exactly", "just"])
_BOUNDS = frozenset(
    ["than", "least", "most", "under", "over", "below", "above", "between", "outside", "<", ">", "<=", ">="]
)


@dataclass(frozen=True)
class Mention:
    tokens: tuple[str, ...]
    before: tuple[str, ...]  # the words and signs since the stretch before
    after: tuple[str, ...] = ()  # for the last stretch, the rest of the sentence

    @property
    def is_denied(self) -> bool:
        last = next((word for word in reversed(self.before) if word not in _LINKS), "")
        return bool(_NEGATIONS.fullmatch(last)) or self.after[:1] == ("!=",)

    @property
    def is_bound(self) -> bool:
        return not _BOUNDS.isdisjoint(self.before[-1:]) or self.before[-2:] == ("up", "to")

    @property
    def is_symbolic(self) -> bool:
        return any(_is_word(token) and not _is_known(token) for token in self.tokens)


@functools.lru_cache(maxsize=256)
def mentions(text: str) -> list[Mention]:
    text = _with_plain_units(joined_units(plain_digits(signs_for_words(_without_prose(text)))))
    found: list[Mention] = []
    words: list[str] = []
    for run in _runs(text):
        trimmed = _without_stray_brackets(run)
        if any(map(_NUMBER.match, trimmed)):
            found.append(Mention(tuple(trimmed), tuple(words)))
            words = []
        else:
            words += [token.lower() for token in run]
    return [*found[:-1], replace(found[-1], after=tuple(words))] if found else []


def _runs(text: str) -> Iterator[list[str]]:
    run: list[str] = []
    in_number = in_unit = False
    tokens = list(_TOKEN.finditer(text))
    for index, found in enumerate(tokens):
        token = found[0]
        following = tokens[index + 1][0] if index + 1 < len(tokens) else ""
        touches = index > 0 and tokens[index - 1].end() == found.start()
        if run and not _continues(run[-1], token, following, touches, in_number, in_unit):
            yield run
            run, in_number, in_unit = [], False, False
        run.append(token)
        in_number = in_number or bool(_NUMBER.match(token))
        in_unit = in_unit or _is_word(token) and bool(spellings(token))
    yield run


def _continues(last: str, token: str, following: str, touches: bool, in_number: bool, in_unit: bool) -> bool:
    if not (_is_maths(last) and _is_maths(token)):
        return False
    if last in _OPERATORS or last in FUNCTIONS or last == "(":
        return True
    if _is_word(last) and not (in_number and _is_known(last)):
        # After a word of the sentence, "-" starts a negative number: "it is -40 J".
        return token in "*/^" or touches and token != "-" or token in "+-" and _looks_symbolic(last)
    if token == "(":
        return touches or not in_unit and (not following or not _is_word(following) or _is_known(following))
    if _is_word(token):
        return _is_known(token) or touches or following in ("*", "/", "^")
    return True


def _is_maths(token: str) -> bool:
    return token in _OPERATORS or token in "()" or token[-1].isalnum() or token[-1] == "." != token


def _looks_symbolic(word: str) -> bool:
    """Such as "v1", "KE" or, having no vowel, "xyz"."""
    is_odd = len(word) > 1 and (word.isupper() or not re.search("[aeiou]|.y$|^[A-Z]", word))
    return word[-1].isdigit() or word == "x" or is_odd


def _without_stray_brackets(run: list[str]) -> list[str]:
    start, end, unclosed = 0, len(run), run.count("(") - run.count(")")
    while start < end and run[start] == "(" and unclosed > 0:
        start, unclosed = start + 1, unclosed - 1
    while start < end and (run[end - 1] == "(" or run[end - 1] == ")" and unclosed < 0):
        unclosed += 1 if run[end - 1] == ")" else -1
        end -= 1
    return run[start:end]


def _is_word(token: str) -> bool:
    return token[0].isalpha() or token[0] == "_"


def _is_known(word: str) -> bool:
    return word in FUNCTIONS or word == "pi" or bool(spellings(word))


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
    for parts in itertools.islice(itertools.product(*choices), MAX_READINGS):
        text = " ".join(itertools.chain(*parts))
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
    tree = _unit_over_sum(tree)
    quantity = calculate(tree, {"pi": PI, **sizes})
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
    r"(?i)(?:(?:it|there|they|that|she|he|the \w+)(?:'s|s| is| are| has| does| do)? ?)?"
    r"(?:none|nothing|nada|zilch|(?:no|n[o']?t (?:do |have )?any)((?: (?!more|less|change)[a-z]+){1,3}?))"
    r"(?: at all| of it| is done| done| left| on (?:it|her|him))?"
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
    (r"^(-[0-9.]+ ?[a-z/]*),? neg(?:ative)?\b", r"\1"),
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
    if nothing and lexicon_of(glossary).words.issuperset((nothing[1] or "").lower().split()):
        return "0"
    for amount, phrases in glossary.amounts.items():
        is_named = re.fullmatch(f"(?i){_BEFORE_PHRASE}(?:{'|'.join(map(re.escape, phrases))})s?", text)
        if is_named and read_quantity(amount).dimension == dimension:
            return amount
    return ""


def with_factors(text: str, dimension: Dimension) -> str:
    """Turns "twice 20 J" into "2 * 20 J" and, where a pure number is wanted, "it doubles" into "it 2"."""
    text = _with_signs(text)
    return _as_pure_number(spelling.digits_for_words(text)) if dimension == DIMENSIONLESS else text
