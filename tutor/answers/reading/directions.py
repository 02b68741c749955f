"""Directions given in words: the one that an answer names, and the one that a question takes as positive."""

import re
from typing import NamedTuple

from tutor.answers.strings import any_of, rewriter

_DOWN = "down downward downhill downslope falling below beneath under underneath"
_AXES = [("up upward uphill upslope rising above", _DOWN), ("right rightward", "left leftward")]
_AXES += [("forward ahead", "back backward behind"), ("anticlockwise counterclockwise", "clockwise")]
_AXES += [("north northward", "south southward"), ("east eastward", "west westward")]
# Whatever these are the opposite of, it is not an axis that a question can name.
_AXES += [("", "opposite reverse")]


class Direction(NamedTuple):
    axis: int
    sign: int


DIRECTIONS = {
    word + ending: Direction(axis, sign)
    for axis, sides in enumerate(_AXES)
    for sign, words in zip((1, -1), sides, strict=True)
    for word in words.split()
    for ending in (("", "s") if word.endswith("ward") else ("",))
}
TURNS = frozenset(["clockwise", "anticlockwise", "counterclockwise"])
LEVELS = frozenset(["above", "below", "beneath", "under", "underneath"])
"""These place a thing against a level. Heights are measured upwards, unless the key or question says not."""

_ANY = f"({'|'.join(DIRECTIONS)})"
_IDIOM = any_of(r"""
    (?:that'?s|is|it'?s|all) right(?! ?(?:at |by )?[0-9])
    right (?:before|after|at the|when|as|angles?|now|away)
    (?:it|she|he|they|has|have|had|is|are|what'?s) left(?! (?:at |by )?[0-9]) | left over
    (?:round|add|sum|end|us|speed|slow|pick|set|mess|giv)\w* (?:it )?(?:up|down) | up to | (?:get|got)s? back
    (?:under|over|above|below) [0-9]
""")
_in_one_word = rewriter(
    (r"\b(anti|counter)[ -](?=clock)", r"\1"),
    (r"\btowards? the (?:ground|floor|earth)", "down"),
    (r"\bthe other (?:way|direction)", "opposite"),
)
_LINK = "[ -]" + any_of(r"""
    the \w+(?= as| is) | [xyz] | direction | axis | as | is | are | be | to | being | the | =
    sign | for | values? | numbers?
    (?:count|point|take|mean)\w*
""")
_STATED_AXIS = [
    rf"\b{_ANY}(?:{_LINK})* (positive|negative|\+)(?!\w|,? (?:or|positive|negative|zero)\b)",
    rf"(?:\b(positive|negative)|(?<!\w)\+ ?[xyz]|\b[xyz][ -]axis)(?:{_LINK})+ {_ANY}\b",
]
_SIGNED_WAY = re.compile(
    r"(?i),? (?:in|along) the (?:(negative|minus|-)|positive|plus|\+) ?(?:[xyz][ -]?)?(?:direction|axis)"
    r"|(?<=[0-9a-z]) (?:(below|under)|above) (?:the )?(?:zero|0)(?: level| line)?$"
)


def directions_in(text: str) -> list[str]:
    """Returns the words of direction in an answer."""
    return re.findall(rf"\b{_ANY}\b", re.sub(rf"\b{_IDIOM}", " ", _in_one_word(text.lower())))


def with_signed_way(text: str) -> str:
    """Turns "2 m in the negative x direction" and "2 m below zero" into "-2 m"."""
    found = _SIGNED_WAY.search(text)
    if not found or not re.search("[0-9]", text[: found.start()]):
        return text
    rest = text[: found.start()] + text[found.end() :]
    return re.sub(r"[-+]?(?=[0-9.]+[^=]*$)", "-", rest, count=1) if found[1] or found[2] else rest


def stated_axis(question: str) -> Direction | None:
    """Returns the direction that a question calls positive: "Take rightwards as positive", "+y is up"."""
    for pattern in _STATED_AXIS:
        if found := re.search(pattern, _in_one_word(question.lower())):
            axis, sign = next(DIRECTIONS[word] for word in found.groups() if word in DIRECTIONS)
            return Direction(axis, -sign if "negative" in found.groups() else sign)
    return None


def asking_sentence(question: str) -> str:
    """Returns the sentence of a question that does the asking, in lower case."""
    return (question.rpartition("?")[0] or question).lower().rpartition(". ")[2]


_RISE = r"(?:increas|r[ia]i?s[ei]|gain|gr[oe]w|absorb)\w*|rose|up|more|higher|greater|larger|bigger"
_FALL = r"(?:decreas|f[ae]ll|drop|los[est]|reduc|declin|shr[iau]nk|releas)\w*|cut|down|less|lower|fewer"
CHANGE = re.compile(rf"(?i)\b(?:({_RISE}|above|endothermic)|{_FALL}|smaller|below|debt|deficit|exothermic)\b")


def changes_in(text: str) -> set[int]:
    """Returns 1 for words of a rise, and -1 for words of a fall."""
    return {1 if found[1] else -1 for found in CHANGE.finditer(re.sub(r"\bsame \w+", "", text))}


def asking_clause(question: str) -> str:
    """Returns the clause that does the asking, without the conditions before and after it."""
    asked = asking_sentence(question)
    found = re.search(r"\b(?:what|how|find|give|calculate)\b.*?(?= (?:if|when|after|as|given)\b|, |$)", asked)
    return found[0] if found else asked
