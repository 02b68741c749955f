"""Finds the one slip in a step's own calculation that leads to a student's wrong number."""

import math
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress

from tutor.answers import ExpressionError, Quantity, evaluate
from tutor.course.model import Value
from tutor.course.scope import names_in
from tutor.help import phrases

MATCH = 0.01  # any looser, and chance would name slips that were never made
_NAME = re.compile(r"([A-Za-z]\w*'*)")


def written_out(expression: str, values: Mapping[str, Value], in_view: Container[str]) -> str:
    """Replaces each worked value that is not in view by the expression that it comes from."""
    parts = _NAME.split(expression)
    for at, name in enumerate(parts):
        if name in values and values[name].expression and name not in in_view:
            inner = written_out(values[name].expression, values, in_view)
            parts[at] = inner if name == expression or inner.isalnum() else f"({inner})"
    return "".join(parts)


def slip(given: float, expression: str, values: Mapping[str, Value], in_view: Mapping[str, str]) -> str:
    """Says how the size of `given`, in SI units, can come about. It names only values that are in view."""
    shown = {name: amount for name, amount in in_view.items() if name in values}
    for name, amount in shown.items():
        if math.isclose(given, values[name].si, rel_tol=MATCH):
            return phrases.OTHER_VALUE.format(name, amount)
    known = {name: Quantity(value.si) for name, value in values.items()}
    # A student may work from the latest results, or from the givens.
    for working in dict.fromkeys(written_out(expression, values, names) for names in (shown, ())):
        for slipped, how in _slips(working, shown):
            used = {name: known[name] for name in names_in(slipped) if name in known}
            with suppress(ExpressionError):
                result = evaluate(slipped, used, check_units=False).value
                if math.isclose(abs(given), abs(result), rel_tol=MATCH):
                    return phrases.SLIP.format(how)
    return ""


def _slips(working: str, shown: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yields each calculation that differs from the right one in one place, with words for how."""
    changes = list(phrases.SLIPS)
    for name in filter(shown.__contains__, dict.fromkeys(names_in(working))):
        (number, _, unit), it, value = shown[name].partition(" "), rf"\b{name}\b", f"{name} = {shown[name]}"
        if unit == "deg":
            changes += [(it, str(math.degrees(float(number))), phrases.RADIANS)]
        changes += [(it, f"({number})", phrases.AS_IT_IS.format(value))]
        changes += [(it, each, phrases.LEFT_OUT.format(value)) for each in "01"]
        changes += [
            (it, other, phrases.IN_PLACE.format(f"{other} = {amount}", name))
            for other, amount in shown.items()
            if amount.partition(" ")[2] == unit
        ]
    for pattern, wrong, how in changes:
        for found in re.finditer(pattern, working):
            yield working[: found.start()] + wrong + working[found.end() :], how
