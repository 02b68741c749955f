"""Judges an interval, such as a confidence interval, by its two ends."""

import re
from dataclasses import replace

from tutor.answers.judgement import Judgement, unclear
from tutor.answers.maths.spelling import without_digit_groups
from tutor.answers.reading.reply import Reply, read
from tutor.answers.reading.unread import Kind

_END = r"([-+]? ?[0-9.][0-9./e]*) ?((?!to\b|and\b|plus\b)[A-Za-z][\w/^*]*)?"
_BETWEEN = r"(,|;|-|to|and|<=? ?\w+ ?<=?|\+/?-|plus or minus)"
_INTERVAL = re.compile(rf"(?i)(.*?[ =:]|)(?:from )?\(? ?{_END} ?{_BETWEEN} ?{_END} ?\)?(.*)")
_NAME = re.compile(r"(?i)(?:[0-9.]+ ?percent )?(?:confidence interval|interval|\bci\b)|\bbetween\b")
_NO_INTERVAL = unclear("no_number", "I need an interval here: its two ends, the lower first, as in 3 to 5.")
_WORST_FIRST = ("unclear", "wrong", "incomplete", "correct")


class IntervalJudge(Kind):
    def __init__(self, low: Kind, high: Kind) -> None:
        self._low, self._high = low, high

    def judge(self, reply: Reply) -> Judgement:
        if not (ends := _ends(reply.claim)):
            return _NO_INTERVAL
        low, high = self._low.judge(read(ends[0])), self._high.judge(read(ends[1]))
        if (low.value or 0) > (high.value or 0):
            return _NO_INTERVAL
        worst = min(low, high, key=lambda end: _WORST_FIRST.index(end.verdict))
        said = "One of its ends is right, and the other is not." * ("correct" in (low.verdict, high.verdict))
        return replace(worst, value=None, reading="", diagnosis=said)

    def unread(self, text: str) -> list[str]:
        return [word for end in _ends(text) for word in self._low.unread(end)]


def _ends(text: str) -> list[str]:
    """Returns each end with the unit and the words that surround the interval; none if it is no interval."""
    if not (found := _INTERVAL.fullmatch(without_digit_groups(_NAME.sub("", text)).strip())):
        return []
    before, first, first_unit, sign, second, unit, after = (part or "" for part in found.groups())
    if sign.startswith(("+", "plus")):
        first, second = (f"{first} {first_unit} {way} {second}" for way in "-+")
        return [f"{before} {end} {unit or first_unit} {after}".strip() for end in (first, second)]
    ends = f"{first} {first_unit or unit}", f"{second} {unit}"
    return [f"{before} {end} {after}".strip() for end in ends]
