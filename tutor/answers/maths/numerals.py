"""Rewrites numbers and arithmetic as people say or group them into plain digits and signs."""

import re

from tutor.answers.strings import rewriter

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
    rf"\b(?:(?:(?:{_UNDER_1000}|a) |^)thousand\b(?:,?(?: and)? {_UNDER_1000})?|{_UNDER_1000}"
    rf"|(?=point (?:{_DIGIT})\b))(?: ?point(?: (?:{_DIGIT})\b)+)?",
    re.IGNORECASE,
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
_PARTS = {word: n for n, word in enumerate(_ORDINALS.split(), 1) if n > 2} | {
    "half": 2,
    "halve": 2,
    "quarter": 4,
}
_PARTS |= {"sixteenth": 16, "twentieth": 20, "hundredth": 100, "thousandth": 1000}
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
