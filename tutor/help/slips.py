"""Finds the one slip in a step's own calculation or formula that leads to a student's wrong answer."""

import math
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress

from tutor.answers import BadKey, ExpressionError, FormulaKey, Judge, Quantity, evaluate
from tutor.course.model import Value
from tutor.course.scope import NAME, names_in
from tutor.help import phrases


def written_out(expression: str, values: Mapping[str, Value], in_view: Container[str]) -> str:
    """Replaces each worked value that is not in view by the expression that it comes from."""
    parts = NAME.split(expression)
    for at, name in enumerate(parts):
        if name in values and values[name].expression and name not in in_view:
            inner = written_out(values[name].expression, values, in_view)
            parts[at] = inner if name == expression or inner.isalnum() else f"({inner})"
    return "".join(parts)


def in_number(
    given: float, unit: str, expression: str, values: Mapping[str, Value], in_view: Mapping[str, str]
) -> str:
    """Says how the size of `given`, in SI units, can come about. It names only values that are in view."""
    shown = {name: amount for name, amount in in_view.items() if name in values}
    for name, amount in shown.items():
        if amount.partition(" ")[2] == unit and _rounds_to(values[name].si, given):
            return phrases.OTHER_VALUE.format(name, amount)
    known = {name: Quantity(value.si) for name, value in values.items()}
    # A student may work from the latest results, or from the givens.
    for working in dict.fromkeys(written_out(expression, values, names) for names in (shown, ())):
        for slipped, how in _slips(working, shown):
            used = {name: known[name] for name in names_in(slipped) if name in known}
            with suppress(ExpressionError):
                if _rounds_to(abs(evaluate(slipped, used, check_units=False).value), abs(given)):
                    return phrases.SLIP.format(how)
    return ""


def in_formula(given: str, key: FormulaKey, judge: Judge) -> str:
    """Says which one change to the key's formula makes it the `given` one."""
    for slipped, how in _slips(key.model_answer, {}):
        with suppress(BadKey):
            if judge.judge(key.for_mistake(slipped), given).verdict == "correct":
                return phrases.SLIP.format(how)
    return ""


def _rounds_to(exact: float, given: float) -> bool:
    """Allows for the figures that were given and little more, or chance would name slips that nobody made."""
    digits = f"{abs(given):e}".partition("e")[0].replace(".", "").rstrip("0")
    return math.isclose(exact, given, rel_tol=min(0.01, 0.001 + 0.5 / int(digits or 1)))


def _slips(working: str, shown: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yields each calculation that differs from the right one in one place, with words for how."""
    changes = list(phrases.SLIPS)
    for name in filter(shown.__contains__, dict.fromkeys(names_in(working))):
        (number, _, unit), it, value = shown[name].partition(" "), rf"\b{name}\b", f"{name} = {shown[name]}"
        if unit == "deg":
            changes.append((it, str(math.degrees(float(number))), phrases.RADIANS))
        changes += [
            (it, f"({number})", phrases.AS_IT_IS.format(value)),
            (rf"(?<![*/]){it}(?![*/])", "0", phrases.LEFT_OUT.format(value)),
            (rf"(?<=[*/]){it}|{it}(?=[*/])", "1", phrases.LEFT_OUT.format(value)),
        ]
        alike = (other for other, amount in shown.items() if amount.partition(" ")[2] == unit)
        changes += [
            (it, other, phrases.IN_PLACE.format(f"{other} = {shown[other]}", name)) for other in alike
        ]
    for pattern, wrong, how in changes:
        for found in re.finditer(pattern, working):
            yield working[: found.start()] + wrong + working[found.end() :], how
