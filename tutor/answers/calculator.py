"""A calculator with units, for a student's own arithmetic."""

import math
import re
from collections.abc import Mapping

from tutor.answers.judgement import ExpressionError
from tutor.answers.maths import units
from tutor.answers.maths.grammar import FUNCTIONS
from tutor.answers.maths.notation import plain_symbols
from tutor.answers.maths.spelling import spellings
from tutor.answers.maths.units import DIMENSIONLESS
from tutor.answers.reading.amounts import compact, mentions, read_amount
from tutor.answers.reading.reply import read
from tutor.answers.strings import any_of

_ASKING = any_of(r"""
    wh?at(?:'?s)? | is | does | do | how much | can | could | you | u | i | get | for | me | again | so | and
    calc(?:ulate|ulator)? | compute | evaluate | work out | solve | tell | the | value of | equals?
    come to | gives?
""")
_AROUND = re.compile(rf"^(?:{_ASKING}\b\W? ?(?<![-(.]))*=? ?|(?: {_ASKING}\b)*[ =]*$", re.IGNORECASE)
# A name straight after a number is its unit: the "m" of "3 m" is no mass.
_AMOUNT = r"[0-9][0-9.]* ?(?:N\*m\b|[A-Za-z]+(?:\^-?[0-9])?(?:/[A-Za-z]+\b)*(?![0-9]))"
_TERM = re.compile(rf"{_AMOUNT}|(?<!['’\w])[A-Za-z]\w*")


def calculation(typed: str, values: Mapping[str, str]) -> str | None:
    """Returns "3*9.8 = 29.4" for "what is 3 x 9.8?", or None if the line is no calculation."""
    text = _TERM.sub(lambda term: f"({values[term[0]]})" if term[0] in values else term[0], typed)
    found = mentions(_AROUND.sub("", read(plain_symbols(text)).text))
    if len(found) != 1 or found[0].before or found[0].after or found[0].is_symbolic:
        return None
    tokens = found[0].tokens
    # The letters of "m*9.8" and "2*g*8" are symbols, not metres and grams.
    shape = "".join("u" if spellings(token) else token[0] if token in "*/(-+" else "n" for token in tokens)
    if re.search(r"^[(-]*u|n\*\(*u|[-+]\(*u", shape):
        return None
    written = compact(" ".join(tokens))
    try:
        amount = read_amount(found[0], ())
    except ExpressionError as error:
        return f"I could not work out {written}: {error}."
    if amount.literal and not (set(tokens) & {*FUNCTIONS, "pi"}):
        return None
    value, dimension = amount.quantity.value, amount.quantity.dimension
    if dimension == DIMENSIONLESS and tokens[0] in ("asin", "acos", "atan"):
        return f"{written} = {math.degrees(value):.6g} degrees"
    return f"{written} = {value + 0.0:.6g} {units.name_of(dimension)}".rstrip()
