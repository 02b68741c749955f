"""The units that a typed word may stand for."""

import functools
import itertools
import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.answers.maths.notation import plain_temperatures
from tutor.answers.maths.units import PREFIXES, SYMBOLS, WORDS, size
from tutor.answers.strings import is_word, pairs

Spelling = tuple[str, ...]
"""Units that multiply: "Nm" is ("N", "m")."""

_PRODUCTS = "N m, m N, N cm, kN m, N s, W s, J s, J m, N kg, J kg, m s, kg m, kg m s, ft lbf, kW hr"
_PRODUCTS += ", kg K, g K, mol K, K mol, kg degC, g degC"
_PRODUCTS += ", newton meter, newton metre, newton meters, newton metres"
_RUN_TOGETHER = {product.replace(" ", ""): tuple(product.split()) for product in _PRODUCTS.split(", ")}
# A real unit stays itself, but for "ms^-1", "W/mK", and a metre under Caps Lock.
_TWO_WAYS: dict[str, tuple[Spelling, ...]] = {word: ((word,), tuple(word)) for word in ("ms", "mK")}
_TWO_WAYS["M"] = (("m",), ("M",))
_LONG_WORDS = [word for word in WORDS if len(word) >= 5]
_BY_EAR = pairs("jewel:joule jule:joule jool:joule jl:joule nuton:newton nueton:newton")
_PREFIX_WORDS = "|".join(name for name, _ in PREFIXES.values() if name)
_PREFIX_APART = re.compile(rf"((?<=[0-9]) ?k|\b(?i:{_PREFIX_WORDS}))[ -]([A-Za-z]+)")
_PART = r"([0-9]+(?:\.[0-9]+)?) ?([A-Za-z]+)"
_COMPOUND = re.compile(rf"(?<![\w.^/*]){_PART}(?:,? ?(?:and )?{_PART}){{1,2}}(?![\w^/*])")
_JOINED = re.compile(r"(?<![A-Za-z])([A-Za-z]+)[-.](?=([A-Za-z]+))")


@functools.lru_cache(maxsize=4096)
def spellings(word: str) -> tuple[Spelling, ...]:
    """The usual readings of a typed word, likeliest first; none if it is not a unit."""
    lower = word.lower()
    if word in SYMBOLS:
        return _TWO_WAYS.get(word, ((word,),))
    if lower == "kmh":
        return (lower,), ("km", "h")
    if word in _RUN_TOGETHER:
        return (_RUN_TOGETHER[word],)
    if lower in ("a", "minus") or len(word) > 20:
        return ()
    if lower in WORDS:
        return ((lower,),)
    # Only the case as typed tells milli from mega, and under Caps Lock milli is the likelier.
    first = word[0].lower() if word.isupper() else word[0]
    symbols = sorted((symbol for symbol in SYMBOLS if symbol.lower() == lower), key=lambda s: s[0] != first)
    products = [units for text, units in _RUN_TOGETHER.items() if text.lower() == lower]
    return (*((symbol,) for symbol in symbols[:1]), *products) or _misspelt(lower)


def joined_units(text: str) -> str:
    """Mends the gaps in "5 kilo metres", "5 k N", "5 N-m", "5 in metres" and "1 h 30 min"."""
    text = _COMPOUND.sub(_as_sum, plain_temperatures(text))
    text = _PREFIX_APART.sub(lambda found: found[1] + found[2] if spellings(found[2]) else found[0], text)
    text = _JOINED.sub(lambda two: f"{two[1]} " if spellings(two[1]) and spellings(two[2]) else two[0], text)
    return re.sub(r"(?i)(?<=[0-9]) in (?=([a-z]+))", lambda f: " " if spellings(f[1]) else f[0], text)


def _as_sum(found: re.Match[str]) -> str:
    """Adds up "1 h 30 min": a whole number of one unit, then less than one of it in a smaller unit."""
    parts = [(number, spellings(word)) for number, word in re.findall(_PART, found[0])]
    if not all(spelt and len(spelt[0]) == 1 for _, spelt in parts):
        return found[0]
    amounts = [(number, spelt[0][0]) for number, spelt in parts]
    for (whole, larger), (rest, smaller) in itertools.pairwise(amounts):
        one, other = size(larger), size(smaller)
        is_less = one.dimension == other.dimension and max(1, float(rest)) * other.value < one.value
        if not (whole.isdigit() and is_less):
            return found[0]
    return f"({' + '.join(map(' '.join, amounts))})"


def _misspelt(word: str) -> tuple[Spelling, ...]:
    if heard := _BY_EAR.get(word.removesuffix("s")):
        return ((heard + "s" * word.endswith("s"),),)
    if len(word) < 4:
        return ()
    plain = re.sub(r"([^eot])\1", r"\1", word) if len(word) < 7 else word
    near = process.extract(plain, _LONG_WORDS, scorer=OSA.distance, score_cutoff=1 if len(plain) < 7 else 2)
    best = [unit for unit, slips, _ in near if slips == near[0][1] and unit[0] == word[0]]
    return ((best[0],),) if len({WORDS[unit] for unit in best}) == 1 and not is_word(word) else ()
