"""Judges a number with its unit."""

import itertools
import math
import re
from dataclasses import replace

from tutor.answers.judgement import DENIED, SEVERAL, BadKey, ExpressionError, Judgement, unclear
from tutor.answers.keys import DEFAULT_TOLERANCE
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths.authoring import split_quantity, unit_size
from tutor.answers.maths.notation import plain_temperatures
from tutor.answers.maths.quantity import DIMENSIONLESS, Quantity
from tutor.answers.maths.units import TEMPERATURE, ZEROS
from tutor.answers.reading import directions
from tutor.answers.reading.amounts import Amount, asked_unit, compact, named_amount, read_amount, with_factors
from tutor.answers.reading.cuts import cuts
from tutor.answers.reading.directions import DIRECTIONS, LEVELS, TURNS
from tutor.answers.reading.mentions import Mention, mentions
from tutor.answers.reading.reply import Reply, read

MAX_AMOUNTS = 12
_SLACK = 1e-9
_SMALLER = re.compile(
    r"\b(?:less|smaller|lower|fewer|slower|shorter|divided?|decreas|reduc|drop|los[est]|down|below)", re.I
)
_ALTERNATIVES = frozenset(["or", "else", "unless", "otherwise"])
_LISTING = frozenset([",", ";", "and", "to"])
_NO_UNIT = re.compile(
    r"\W|units?|i[ns]|a[st]|and|but|for|of|on|to|it'?s?|the|again|too|total|exactly|here|now"
)
_CHANGE = re.compile(
    r"(?i)\b(?:change|rise|rose|drop|fall|increase|decrease|difference|delta ?T|by how m\w+|how much \w+er)\b"
)
_DEGREES = r"(?i)(?<![a-z])deg(?:ree)?s?\b"
_SIGN_IN_WORDS = unclear("sign_in_words", "Give it as one number with its sign, + or -.")
_WHICH_WAY = unclear("direction_in_words", "Give it as one number, with a sign and no direction in words.")
_MISSING_UNIT = Judgement("incomplete", "missing_unit", "The number needs its unit.")


class NumberJudge:
    is_number = True

    def __init__(
        self, number: str, tolerance: float, glossary: Glossary, question: str = "", axis: str = ""
    ) -> None:
        """`axis` is the direction that counts as positive."""
        value, unit = split_quantity(number)
        self._unit = unit_size(unit)
        self._key = Quantity(value) * self._unit
        self.has_unit = bool(unit)
        self._is_percentage = unit == "percent"
        self._tolerance = tolerance
        self._is_pure = self._key.dimension == DIMENSIONLESS
        self._glossary = glossary
        self._asked_unit = asked_unit(question, self._unit) if unit else ""
        self._zero = ZEROS.get(unit, 0.0)
        self._question = question
        named = directions.directions_in(axis)
        if axis and len(named) != 1:
            raise BadKey(f"The axis {axis!r} must be one direction, such as up, left, forward or north.")
        self._axis = DIRECTIONS[named[0]] if axis else None

    def judge(self, reply: Reply) -> Judgement:
        text = directions.with_signed_way(reply.text)
        if self._key.dimension == TEMPERATURE:
            text = self._with_scale(text)
            if re.search(_DEGREES, text):
                return unclear("other_unit", "Say which scale those degrees are on.")
        judgement = self._judge_sentence(text)
        gloss = next((cut for cut in cuts(text) if cut.starts_gloss), None) if judgement == SEVERAL else None
        if gloss and self._judge_sentence(gloss.tail[:-1]).reason == "wrong_dimension":
            return self._judge_sentence(gloss.head)
        if judgement.verdict != "wrong":
            return judgement
        # In "1.6*10-19" and "3*108" the power may have lost its place.
        raised = re.sub(r"(?<=[0-9])( ?[*xX] ?10) ?(?:(-) ?)?(?=[1-9][0-9]?\b(?![.,][0-9]))", r"\1^\2", text)
        if raised != text and (other := self._judge_sentence(raised)).verdict != "wrong":
            lost = unclear("lost_exponent", "Is that a power of ten? Write it with ^, as in 3*10^8.")
            return replace(other, reading=raised) if "^-" in raised else lost
        # A mark before three digits groups them in one country and starts the decimals in another.
        swapped = re.sub(r"(?<=[0-9])[,.](?=[0-9]{3}\b)", lambda mark: "." if mark[0] == "," else "", text)
        if (
            swapped != text
            and not re.search(r"\b0\.", text)
            and self._judge_sentence(swapped).verdict != "wrong"
        ):
            return unclear(
                "ambiguous_comma", "Write it with no mark between thousands, and a point for decimals."
            )
        return judgement

    def _with_scale(self, text: str) -> str:
        """Where a temperature is wanted, "20 C" is no charge, and "20 degrees" is on the key's own scale."""
        text = re.sub(
            r"(?i)(?<=[0-9]) ?([CF])\b", lambda found: f" deg{found[1].upper()}", plain_temperatures(text)
        )
        scale = next((name for name, zero in ZEROS.items() if zero == self._zero), "")
        return re.sub(_DEGREES, scale, text) if scale else text

    def _judge_sentence(self, text: str) -> Judgement:
        reply = read(text)
        named = named_amount(reply.comment.head, self._glossary, self._key.dimension)
        for part in (named or reply.claim, text):
            if found := mentions(with_factors(part, self._key.dimension)):
                break
        else:
            return unclear("no_number", f"I need a number{'' if self._is_pure else ' and its unit'} here.")
        way = self._way(directions.directions_in(read(part).comment.head))
        try:
            judgement = self._judge_mentions(found, is_backwards=way == -1)
        except ExpressionError as error:
            return unclear("unreadable", f"I could not work that out: {error}. Try giving just the result.")
        if (
            way is None
            and (judgement.verdict == "correct" or judgement.reason == "wrong_sign")
            and judgement.value
        ):
            return _WHICH_WAY
        if not judgement.reading and judgement.verdict != "unclear" and re.search(r"[0-9],[0-9]", part):
            judgement = replace(judgement, reading=compact(" ".join(found[-1].tokens)))
        return judgement if way == -1 else self._in_context(judgement, part)

    def _way(self, words: list[str]) -> int | None:
        """Returns the sign that words of direction give to a number, or None if the axis is not known."""
        # Only a quantity with one power of length, such as a velocity or a force, is taken to point anywhere.
        if not words or not (self._axis or self._key.dimension[1] == 1 or TURNS.intersection(words)):
            return 1
        named = {DIRECTIONS[word] for word in words}
        axis = self._axis or directions.stated_axis(self._question)
        if (
            not axis
            and self._key.value >= 0
            and (
                directions.asks_size(self._question) or named <= directions.asks_in_direction(self._question)
            )
        ):
            return 1
        axis = axis or (DIRECTIONS["up"] if LEVELS.issuperset(words) else None)
        signs = {way.sign * axis.sign for way in named if way.axis == axis.axis} if axis else set()
        return signs.pop() if len(signs) == 1 else None

    def _judge_mentions(self, found: list[Mention], is_backwards: bool) -> Judgement:
        if len(found) > MAX_AMOUNTS or not _ALTERNATIVES.isdisjoint(found[-1].after):
            return SEVERAL
        if any(mention.is_bound or "or" in mention.before and mention.is_denied for mention in found):
            return unclear("not_exact", "Give one value, not a range or a limit.")
        chains: list[list[Mention]] = []
        for mention in found:
            if chains and mention.before == ("=",):
                chains[-1].append(mention)
            elif not mention.is_denied:
                chains.append([mention])
        if not chains:
            return DENIED
        amounts = [amount for chain in chains for amount in self._results(chain)]
        if not amounts:
            return unclear("no_number", "Put the numbers in, and give me the value that results.")
        # "The 2 kg block has 40 J" has one amount of the right kind; "40 J or 80" has two.
        if not _lists_candidates(chains):
            fitting = [amount for amount in amounts if amount.quantity.dimension == self._key.dimension]
            amounts = fitting or [amount for amount in amounts if amount.unit is None] or amounts
        if is_backwards:
            amounts = [_backwards(amount) for amount in amounts]
        judgements = [self._judge_on_scale(amount) for amount in amounts]
        if any(j.verdict != "correct" for j in judgements) and not all(
            _agree(j, judgements[0]) for j in judgements
        ):
            return SEVERAL
        judgement = min(judgements, key=lambda judgement: judgement.verdict != "correct")
        following = found[-1].after[0] if found[-1].after else ","
        if following == "!" or amounts[-1].unit is None and self._lacks_unit(judgement, following):
            return unclear(
                "unknown_unit", f"I don't know {following[:20]!r} as a unit. Write it another way."
            )
        return judgement

    def _lacks_unit(self, judgement: Judgement, following: str) -> bool:
        """Is the word after a bare number meant as its unit?"""
        is_word = (
            _NO_UNIT.fullmatch(following) or following in self._glossary.vocabulary or following in DIRECTIONS
        )
        return not (self._is_pure or is_word or judgement.value == 0)

    def _results(self, chain: list[Mention]) -> list[Amount]:
        """Of "working = working = result", the result, and any other finished value in the chain."""
        numeric = [mention for mention in chain if not mention.is_symbolic]
        if not numeric:
            return []
        amounts = [read_amount(numeric[-1], self._key.dimension)]
        for mention in numeric[:-1]:
            try:
                earlier = read_amount(mention, self._key.dimension)
            except ExpressionError:
                continue
            if earlier.literal and earlier.unit and earlier.quantity.dimension == self._key.dimension:
                amounts.append(earlier)
        return amounts

    def _judge_on_scale(self, amount: Amount) -> Judgement:
        """Judges an amount. 20 degC is 293.15 K, or 20 K if the question asks for a change."""
        shift = amount.zero - self._zero if amount.unit and amount.quantity.dimension == TEMPERATURE else 0
        as_change = self._judge_amount(amount)
        if not shift:
            return as_change
        shifted = replace(amount, quantity=amount.quantity + Quantity(shift, TEMPERATURE))
        meant, other = self._judge_amount(shifted), as_change
        if _CHANGE.search(directions.asking_sentence(self._question)):
            meant, other = other, meant
        return (
            unclear("other_unit", "Give it on the question's own scale.")
            if other.verdict == "correct" != meant.verdict
            else meant
        )

    def _judge_amount(self, amount: Amount) -> Judgement:
        value = amount.quantity.value
        if amount.unit is None and not (self._is_percentage and self._fits(value, amount)):
            value *= self._unit.value
        shown = amount.reading or ("" if amount.literal or amount.unit else f"{amount.quantity.value:g}")
        wrong = Judgement("wrong", "wrong_value", reading=shown, value=value)
        if amount.unit is not None and amount.quantity.dimension != self._key.dimension:
            feedback = "Check the unit: that one measures a different kind of quantity."
            feedback = feedback if self.has_unit else "This is a pure number: it has no unit."
            return replace(wrong, reason="wrong_dimension", feedback=feedback)
        needs_unit = amount.unit is None and not (self._is_pure or self._asked_unit) and value != 0
        if self._fits(value, amount):
            # The step may be the conversion itself.
            if (
                self._asked_unit
                and value
                and amount.literal
                and not self._unit.is_close(amount.unit or self._unit)
            ):
                return unclear("other_unit", f"Give it in {self._asked_unit}.")
            return replace(_MISSING_UNIT if needs_unit else Judgement("correct"), reading=shown, value=value)
        if self._fits(-value, amount):
            return replace(wrong, reason="wrong_sign", feedback="Check the sign.")
        if needs_unit and self._fits(amount.quantity.value, amount):
            return replace(_MISSING_UNIT, value=amount.quantity.value)
        return replace(
            wrong, diagnosis=_diagnosis(value / self._unit.value, self._key.value / self._unit.value)
        )

    def _fits(self, value: float, amount: Amount) -> bool:
        key = self._key.value
        if abs(value - key) <= (self._tolerance + _SLACK) * abs(key):
            return True
        if self._tolerance < DEFAULT_TOLERANCE or abs(value - key) > abs(key) / 10:
            return False
        # Rounding is in the student's own unit: 28 mph for 12.4 m/s.
        unit = (amount.unit or self._unit).value
        return _is_rounding(value / unit, key / unit, amount.literal)

    def _in_context(self, judgement: Judgement, text: str) -> Judgement:
        """Words that leave the sign, or which way a factor goes, in doubt."""
        if _SMALLER.search(text):
            if judgement.reason == "wrong_sign":
                return _SIGN_IN_WORDS
            asked = directions.asking_sentence(self._question)
            is_loss = (
                _SMALLER.search(read(text).comment.head) and "change" in asked and not _SMALLER.search(asked)
            )
            if is_loss and self.has_unit and judgement.verdict == "correct" and self._key.value > 0:
                return _SIGN_IN_WORDS
            is_factor = not self.has_unit and judgement.value
            if is_factor and (judgement.verdict == "correct") == (abs(self._key.value) > 1):
                return unclear("factor_in_words", "Give just the number that it is multiplied by.")
        return judgement


def _diagnosis(given: float, key: float) -> str:
    """Says how a wrong value is off, without the factor that would give the key away."""
    if not (given and key and 1e-99 < abs(given / key) < 1e99):
        return ""
    ratio, size = abs(given / key), abs(given)
    slips = {
        "Its digits are right, but not its power of ten. Check the units and the decimal point.": [
            10.0 ** round(math.log10(ratio)) / ratio
        ],
        "It is off by a simple factor. Look for a 2 or a half that is missing, or should not be there.": [
            ratio * factor for factor in (2, 4, 1 / 2, 1 / 4)
        ],
        "A square or a square root is missing, or should not be there.": [size * ratio, ratio / abs(key)],
        "A fraction is upside down. Check what is divided by what.": [abs(given * key)],
    }
    if abs(ratio - 1) < 0.05:
        said = "Its size is close. Check your arithmetic, and keep more digits until the end."
    else:
        found = (said for said, tests in slips.items() if any(abs(test - 1) < 0.015 for test in tests))
        said = next(found, f"Its size is too {'large' if ratio > 1 else 'small'}.")
    return said + (" Check the sign too." if given * key < 0 else "")


def _backwards(amount: Amount) -> Amount:
    """A minus sign and "to the left" say the same thing twice; they do not cancel."""
    size = abs(amount.quantity.value)
    reading = amount.literal and f"-{amount.reading.lstrip('-') or amount.literal}"
    return replace(amount, quantity=Quantity(-size, amount.quantity.dimension), reading=reading)


def _lists_candidates(chains: list[list[Mention]]) -> bool:
    """As "40 J or 80", "30 to 40 J" and "40 J, 80 N" do; but "v = 4, 40 J" shows its working."""
    return any(
        not _ALTERNATIVES.isdisjoint(second[0].before)
        or len(first) == len(second) == 1
        and "=" not in first[0].before
        and _LISTING.issuperset(second[0].before)
        and all(len(chain[0].tokens) <= 2 for chain in (first, second))
        for first, second in itertools.pairwise(chains)
    )


def _agree(first: Judgement, second: Judgement) -> bool:
    same_kind = (first.reason == "wrong_dimension") == (second.reason == "wrong_dimension")
    return same_kind and math.isclose(first.value or 0, second.value or 0, rel_tol=_SLACK)


def _is_rounding(given: float, exact: float, literal: str) -> bool:
    """Is `given` the exact value to two or more significant figures, and to as many as it shows?"""
    mantissa = literal.lower().partition("e")[0]
    shown = len(mantissa.replace(".", "").lstrip("0")) if "." in mantissa.rstrip(".") else 0
    step = 10.0 ** (math.floor(math.log10(abs(exact))) + 1 - max(2, min(shown, 15)))
    is_whole_steps = math.isclose(given / step, round(given / step), rel_tol=_SLACK)
    return is_whole_steps and abs(given - exact) <= step * (0.5 + _SLACK)
