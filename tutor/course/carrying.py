"""Finds the other number keys that are right for one student: those that follow from their own accepted
values, and those that follow from a rounding of a given that the course declares.

A student may take each earlier value as they gave it, as the tutor showed it, or as they worked it out. So
each value has a span, from the least to the greatest of these, and so has each key that is worked from them.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from tutor.answers import ExpressionError, NumberKey, Quantity, evaluate, read_quantity, unit_size
from tutor.course.model import Course, Derivation, Question, Value
from tutor.course.scope import SHOWN_FIGURES, names_in

NEGLIGIBLE = 5e-4  # what showing a value to four figures can change, relative to it
USUAL_TOLERANCE = 0.01
WIDEST_ROUNDING = 0.1  # a given further than this from the rounded value is some other quantity

Span = tuple[float, float]


class CarriedKey(NamedTuple):
    key: NumberKey
    note: str = ""  # what to tell a student who needed this key


def carried_keys(course: Course, question_id: str, accepted: Mapping[str, float]) -> list[CarriedKey]:
    """Returns the further keys to try, in order, when a question's own key finds a wrong value.

    `accepted` holds the SI value of each answer that was accepted, by question id. Those of other
    problems, remedials and test items are ignored.
    """
    question = course.questions[question_id]
    derivation, key = question.derivation, question.key
    if not derivation or not isinstance(key, NumberKey):
        return []
    values = _needed(derivation, course.values[derivation.owner])
    own = _own_values(course, question, derivation, accepted)
    exact = read_quantity(key.model_answer).value

    def is_new(value: float) -> bool:
        return not math.isclose(value, exact, rel_tol=NEGLIGIBLE)

    keys = []
    for low, high in _spans(derivation, values, own):
        keys += [CarriedKey(_moved(key, end)) for end in (low, high) if is_new(end)]
        spread = (high - low) / abs(high + low) if low * high > 0 else 0
        if spread > USUAL_TOLERANCE:
            keys.append(CarriedKey(_moved(key, (low + high) / 2).replace(tolerance=spread)))
    for rounding in course.roundings:
        given = values.get(rounding.given)
        if not given or not math.isclose(given.si, rounding.si, rel_tol=WIDEST_ROUNDING):
            continue
        for fixed in ({}, {name: found[-1] for name, found in own.items()}):
            rounded = _results(derivation, values, fixed | {rounding.given: rounding.si})
            for value in set(rounded) - set(_results(derivation, values, fixed)):
                if is_new(value) and not _is_foreseen_mistake(question, value):
                    # A wide tolerance is there to cover such roundings, and must not be added to them.
                    tolerance = min(key.tolerance, USUAL_TOLERANCE)
                    keys.append(CarriedKey(_moved(key, value).replace(tolerance=tolerance), rounding.say))
    return list(dict.fromkeys(keys))


def _needed(derivation: Derivation, values: Mapping[str, Value]) -> dict[str, Value]:
    """Returns the givens and values that a key rests on, in their order."""
    names = set(names_in(" ".join(derivation.expressions)))
    for name in reversed(list(values)):
        if name in names:
            names.update(names_in(values[name].expression))
    return {name: value for name, value in values.items() if name in names}


def _own_values(
    course: Course, question: Question, derivation: Derivation, accepted: Mapping[str, float]
) -> dict[str, list[float]]:
    """Lists what the student has given for each named value."""
    own: dict[str, list[float]] = {}
    for other, value in accepted.items():
        earlier = course.questions[other].derivation if other in course.questions else None
        if earlier and earlier.owner == derivation.owner and other != question.id:
            for name in earlier.equals:
                # The size alone, since a key may be minus a value, and a sign may be given in words.
                own.setdefault(name, []).append(math.copysign(value, course.values[earlier.owner][name].si))
    return own


def _spans(derivation: Derivation, values: Mapping[str, Value], own: Mapping[str, list[float]]) -> list[Span]:
    """Returns the span of the key by each way of working it out."""
    spans: dict[str, Span] = {}
    for name, value in values.items():
        choices = [value.si, *own.get(name, ())]
        if value.expression:
            choices += [float(f"{value.si:.{SHOWN_FIGURES}g}"), *(_span(value.expression, spans) or ())]
        spans[name] = min(choices), max(choices)
    return [span for expression in derivation.expressions if (span := _span(expression, spans))]


def _span(expression: str, spans: Mapping[str, Span]) -> Span | None:
    """Over the width of a rounding an expression is monotonic in each name, so two corners bound it."""
    lows = {name: spans[name][0] for name in names_in(expression) if name in spans}
    least, greatest = dict(lows), dict(lows)
    try:
        start = _work_out(expression, lows)
        for name, low in lows.items():
            if (high := spans[name][1]) > low:
                corner = greatest if _work_out(expression, lows | {name: high}) > start else least
                corner[name] = high
        return _work_out(expression, least), _work_out(expression, greatest)
    except ExpressionError:  # such as the root of a difference that rounding has made negative
        return None


def _results(derivation: Derivation, values: Mapping[str, Value], fixed: Mapping[str, float]) -> list[float]:
    """Works the key out in each way, with some givens and values replaced."""
    known: dict[str, float] = {}
    with suppress(ExpressionError):
        for name, value in values.items():
            known[name] = fixed.get(
                name, _work_out(value.expression, known) if value.expression else value.si
            )
        return [_work_out(expression, known) for expression in derivation.expressions]
    return []


def _work_out(expression: str, known: Mapping[str, float]) -> float:
    used = {name: Quantity(known[name]) for name in names_in(expression) if name in known}
    return evaluate(expression, used, check_units=False).value


def _is_foreseen_mistake(question: Question, value: float) -> bool:
    wrong = [read_quantity(answer).value for mistake in question.mistakes for answer in mistake.answers]
    return any(math.isclose(value, each, rel_tol=question.key.tolerance) for each in wrong)


def _moved(key: NumberKey, si: float) -> NumberKey:
    return key.replace(number=f"{si / unit_size(key.unit).value:.12g} {key.unit}".strip())
