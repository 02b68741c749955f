"""Reads numbers, signs and units as students spell them."""

import functools
import itertools
import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.answers.maths.notation import plain_temperatures
from tutor.answers.maths.units import PREFIXES, SYMBOLS, WORDS, size
from tutor.answers.strings import is_word, pairs, rewriter

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL += " sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split())}
NUMBER_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
NUMBER_WORDS |= {"fourty": 40, "ninty": 90} | dict.fromkeys(["nought", "nil", "zreo", "zeor", "zro"], 0)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_DIGIT = "|".join(_SMALL.split()[:10])
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS.split())}|fourty|ninty)[ -]?(?:{_DIGIT})|{'|'.join(NUMBER_WORDS)})\b"
_UNDER_1000 = rf"(?:(?:(?:{_UNDER_100}|a) |^)hundred\b(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_SPELT_NUMBER = re.compile(
    rf"(?i)\b(?:(?:(?:{_UNDER_1000}|a) |^)thousand\b(?:,?(?: and)? {_UNDER_1000})?|{_UNDER_1000}"
    rf"|(?=point (?:{_DIGIT})\b))(?: ?point(?: (?:{_DIGIT})\b)+)?"
)
_ANY_NUMBER_WORD = re.compile("|".join(sorted([*NUMBER_WORDS, "hundred", "thousand"], key=len, reverse=True)))


def digits_for_words(text: str) -> str:
    """Turns "two hundred and five" into "205"."""
    return _SPELT_NUMBER.sub(lambda found: _digits(found[0].lower()), text)


def _digits(words: str) -> str:
    whole, _, decimals = words.partition("point")
    total = group = 0
    for word in _ANY_NUMBER_WORD.findall(whole):
        if word == "thousand":
            total, group = (group or 1) * 1000, 0
        else:
            group = (group or 1) * 100 if word == "hundred" else group + NUMBER_WORDS[word]
    fraction = "".join(str(NUMBER_WORDS[word]) for word in decimals.split())
    return f"{total + group}.{fraction}" if fraction else str(total + group)


_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_PARTS = {word: n for n, word in enumerate(_ORDINALS.split(), 1) if n > 2} | {"half": 2, "halve": 2}
_PARTS |= {"quarter": 4, "sixteenth": 16, "twentieth": 20, "hundredth": 100, "thousandth": 1000}
_spoken = rewriter(
    *[(rf"(?<=10 to the ){word}(?: power)?", str(n)) for n, word in enumerate(_ORDINALS.split(), 1)],
    (r"\b([0-9]+) and (?:a|1) half\b", r"\1.5"),
    (rf"\b(?:([0-9]+)[ -]|an? )({'|'.join(_PARTS)})s?\b", lambda f: f"({f[1] or 1}/{_PARTS[f[2].lower()]})"),
    (r"\b(\d+) (?:chances? |times? )?(?:in|out of)(?: every)? (\d+)\b(?! ?(?:s|h|sec|min)s?\b)", r"(\1/\2)"),
    (r"^50[-/ ]50$", "0.5"),
    (r"\bhalf(?: an?\b)?", "(1/2)"),
    (r"\bquarter\b", "(1/4)"),
    (r"(?<![\w./^*])(\d+) (?:and|&) (?:\((\d+/\d+)\)|(\d+/\d+)\b)", r"(\1+\2\3)"),
    (r"\b(?:natural log(?:arithm)?|ln)(?: of)?\b", "ln"),
    (r"\blog_?(?:10|([2-9]))(?= ?\()", lambda log: "log" if not log[1] else f"base{log[1]}log"),
    (r"\bper cent\b", "percent"),
    (r"(?<=[0-9]\)) of an?\b", ""),
    (r"(/[0-9]+\)?|percent) of\b", r"\1 *"),
    *[(rf"(?<=[0-9]) ?{word}\b", f"*{n}") for word, n in (_SCALES | {"hundred": 100}).items()],
    (r"\b(?:the )?(?:square ?root|sq\.? ?rt|sqr|root)(?: of)?(?![a-z])", " sqrt "),
    (r"\barc(sin|cos|tan)|\b(sin|cos|tan)\^\(?-1\b\)?", r"a\1\2"),
    (r"\b(cos)ine(?: of)?\b|\b(sin)e(?: of)?\b", r"\1\2"),
    (r" ?\b(?:squared|sqaured|sqrd)\b", "^2"),
    (r" ?\bcubed\b", "^3"),
    (r" ?\bto the(?: power(?: of)?)? (?:(minus|negative) )?(-?[0-9]+)(?:th|rd|nd|st)?\b", r"^ \1 \2"),
    (r"\b(?:multiplied by|times)\b(?= ?\S)(?! (?:as|more|less|[a-z]+er)\b)", "*"),
    (r"(?<=[\w)] )(?:divided by|over|per(?! unit$))\b", "/"),
    (r"(?:\b(?:plus|pos+[ai]?tive)|\+ve)\b(?= ?[\w(.])", "+"),
    (r"(?:\b(?:minus|neg[aei]?tive?|neg)|-ve)\b(?= ?[\w(.])", "-"),
    (r"\b(?:is equal to|equal to|equals)\b|[=~]=|=~", "="),
    (r"(?<=[0-9)]) ?x ?(?=[-0-9(.])", "*"),
    (r"\|([^|]+)\|", r"abs(\1)"),
)


def signs_for_words(text: str) -> str:
    """Turns "half of v squared" into "(1/2) * v^2"."""
    return _spoken(digits_for_words(text))


_START = r"(?<![\w.,^])"
_DIGIT_GROUPS = re.compile(
    rf"{_START}[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+(?=,[0-9])|{_START}[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}}){{2,}}"
    rf"|{_START}[1-9][0-9]{{0,2}}([, '_])(?:[0-9]{{2}},)*[0-9]{{3}}(?:\1[0-9]{{3}})*(?![0-9])"
)
_plain = rewriter(
    (r"(?<![\w.,)])([0-9]*),([0-9]+)(?![.,]?[0-9])", r"\1.\2"),
    (r"(?<=[0-9]) ?e ?([-+]?) ?(?=[0-9])", r"e\1"),
    (r"(?<=[0-9]) ?e\^\(?([-+]?[0-9]+)\)?", r"e\1"),
    (rf"{_START}([0-9]+) ([0-9]{{1,2}}/[0-9]+)\b", r"(\1+\2)"),
    (r"\^1/2\b", "^(1/2)"),
)


def plain_digits(text: str) -> str:
    """Removes digit groups, and mends decimal commas, mixed numbers and spaced exponents."""
    return _plain(without_digit_groups(text))


def without_digit_groups(text: str) -> str:
    return _DIGIT_GROUPS.sub(lambda number: re.sub("[^0-9]", "", number[0]), text)


Spelling = tuple[str, ...]  # units that multiply: "Nm" is ("N", "m")

_PRODUCTS = "N m, m N, N cm, kN m, N s, W s, J s, J m, N kg, J kg, m s, kg m, kg m s, ft lbf, kW hr"
_PRODUCTS += ", kg K, g K, mol K, K mol, kg degC, g degC"
_PRODUCTS += ", newton meter, newton metre, newton meters, newton metres"
_RUN_TOGETHER = {product.replace(" ", ""): tuple(product.split()) for product in _PRODUCTS.split(", ")}
# A real unit stays itself, but for "ms^-1", "W/mK", and a metre under Caps Lock.
_TWO_WAYS: dict[str, tuple[Spelling, ...]] = {word: ((word,), tuple(word)) for word in ("ms", "mK")}
_TWO_WAYS |= {"M": (("m",), ("M",)), "pc": (("pc",), ("pC",))}
_LONG_WORDS = [word for word in WORDS if len(word) >= 5]
_BY_EAR = pairs("jewel:joule jule:joule jool:joule jl:joule nuton:newton nueton:newton")
_PREFIX_WORDS = "|".join(name for name, _ in [*PREFIXES.values(), ("light", 1)] if name)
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
