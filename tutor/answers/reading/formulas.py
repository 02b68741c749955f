"""Picks the formulas out of a sentence, and puts them in plain signs."""

import re
from collections.abc import Iterator

from tutor.answers.maths.authoring import unit_size
from tutor.answers.maths.grammar import NAME
from tutor.answers.maths.notation import with_exp
from tutor.answers.maths.spelling import plain_digits, signs_for_words
from tutor.answers.maths.symbols import SymbolTable
from tutor.answers.reading.amounts import read_unit
from tutor.answers.reading.reply import Reply, cuts
from tutor.answers.strings import any_of, rewriter

_FILLER = any_of("""
    it'?s | it is | it | that'?s | that | the | just | simply | formula(?: is)? | equation(?: is)? | only
    expression(?: is)? | (?:would|should|must|will|has to) be | (?:we|you) (?:have|get|use) | use | using
    like | given by | yes | yeah | yep | then | again | still | simple
""")
_NOT = re.compile(r"\b(?:not|isn'?t|never|can'?t)\b|!=|<|(?<![-=])>", re.IGNORECASE)
_with_signs = rewriter(
    (r"\b(?:is |must be )?(?:greater|more|bigger|larger) than\b", ">"),
    (r"\b(?:is |must be )?(?:less|smaller) than\b", "<"),
    (r"(?<=[<>]) or equal to\b", "="),
    (r"\b(?:is )?at least\b|=>", ">="),
    (r"\b(?:is )?at most\b|=<", "<="),
    (r"^it'?s? ", ""),
)
_VALUE = re.compile(r"[-+*/^(). 0-9]*[1-9][-+*/^(). 0-9]*(.*)")


def stated_formulas(reply: Reply, table: SymbolTable) -> list[list[str]] | None:
    """Returns each formula that a reply offers, as the sides between its "=" signs; None if it denies one."""
    places = cuts(reply.claim)
    prose = [cut for cut in places if cut.starts_comment and not re.search(r"[=*/^]", cut.tail)]
    ends = (cut for cut in places if cut.starts_condition or cut.starts_gloss or cut in prose)
    claim = next((cut.head for cut in ends), reply.claim)
    claim = re.sub(r"(?i)^([a-z])\.([a-z])\.? ?(?==)", r"\1\2", claim)
    if _NOT.search(claim):
        return None
    parts = [_sides(part, table) for part in re.split(r"(?i)[;,] |\b(?:or|and)\b", claim)]
    return [sides for sides in parts if sides]


def inequalities(text: str) -> list[str]:
    """Returns the parts of "x is at least 2 and x < 5", in signs."""
    return plain_digits(signs_for_words(_with_signs(text))).split(" and ")


def _sides(text: str, table: SymbolTable) -> list[str]:
    text = re.sub(rf"(?i)\b{_FILLER}\b:?", lambda word: word[0] * table.knows(word[0]), signs_for_words(text))
    text = re.sub(r"\bis\b|:", "=", text)
    text = re.sub(r"(?<=[\w)]) ?\. ?(?=[A-Za-z(])", "*", plain_digits(text))
    return [side.strip() for side in text.split("=") if side.strip()]


def is_value(side: str, table: SymbolTable) -> bool:
    """Is it arithmetic, perhaps with a unit? A bare 0 is not, being part of many equations."""
    found = _VALUE.fullmatch(side)
    if not found or not found[1]:
        return bool(found)
    return bool(read_unit(found[1])) and not all(map(table.has, re.findall(r"[a-z]+", found[1].lower())))


def without_unit(side: str, table: SymbolTable, unit: str) -> str:
    """Drops from the end of a side the unit that the formula gives its value in, however that is spelt."""
    found = re.fullmatch(r"(.+?) \(?(?:in )?([A-Za-z/]+)\)?", side)
    given = found and unit and not table.knows(found[2]) and read_unit(found[2])
    return found[1] if found and given and given.is_close(unit_size(unit)) else side


def is_name(side: str) -> bool:
    return bool(re.fullmatch(NAME, side))


def _unpasted(text: str, table: SymbolTable) -> str:
    """Puts back what pasting flattens: "1 2 * m * v 1 2" is (1/2) * m * v1^2."""
    text = re.sub(r"(?<![\w.] )(?<![\w.])([0-9]) ([0-9])(?= \*)", r"(\1/\2)", text)
    is_spaced = " * " in text

    def joined(two: re.Match[str]) -> str:
        is_product = two[1] in table.exact and two[2] in table.exact and not is_spaced
        return two[1] + two[2] if two[1] + two[2] in table.exact and not is_product else two[0]

    text = re.sub(r"\b([A-Za-z]+) (\w+)", joined, text)
    return re.sub(r"(?<=[\w)]) ([23])(?! ?[\w.(])(?<!sqrt .)(?<!ln .)", r"^\1", text) if is_spaced else text


def usual_readings(text: str, table: SymbolTable) -> Iterator[str]:
    """Likeliest first: "x" may be a times sign, and a root or a sine may reach to the end of its term."""
    text = _unpasted(text, table)
    between = r"(?<=[\w)]) [xX] (?=[\w(])" if table.has("x") else r"(?<=[\w)]) ?x ?(?=[\w(])(?<![Ee]x)"
    crossed = re.sub(between, "*", text)
    for product in dict.fromkeys([text, crossed] if table.has("x") else [crossed, text]):
        rooted = re.sub(r"(?i)\bsqrt(?! *\() *([^-+=()]+)(?![^-+=])", r"sqrt(\1)", product)
        forms = [rooted, product] if table.knows("e") else []
        bracketed = re.sub(r"(sin|cos|tan|ln) ?([0-9]* ?[A-Za-z]\w*)", r"\1(\2)", product)
        yield from dict.fromkeys([*forms, with_exp(rooted), with_exp(product), bracketed])
