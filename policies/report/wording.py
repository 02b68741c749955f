"""Formats numbers and lists for sentences and tables."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from policies.report.page import MISSING


def known(value: float | None) -> float | None:
    """Returns None in place of NaN."""
    return None if value is None or math.isnan(value) else value


def number(value: float | None, form: str = ".3f") -> str:
    return MISSING if known(value) is None else format(value, re.sub(r"^[+-]?", r"\g<0>z", form))


def interval(low: float | None, high: float | None, form: str = "+.3f") -> str:
    return MISSING if known(low) is None else f"{number(low, form)} to {number(high, form)}"


def p_value(p: float | None, level: float = 0.05) -> str:
    """Formats a p-value, never rounding it across the level of the test."""
    if p is None:
        return MISSING
    return "< 0.001" if p < 0.001 else f"{p:.5f}" if round(p, 3) == round(level, 3) else f"{p:.3f}"


def shortened(label: str, most: int) -> str:
    return label if len(label) <= most else f"{label[: most - 1]}…"


def listed(things: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, things)
    return f"{', '.join(others)} {last} {final}" if others else final


@dataclass(frozen=True)
class Cell:
    """A cell as it is printed, with its unrounded values by the suffix of their columns in a CSV file."""

    text: str
    values: Mapping[str, float | str | None]

    def __str__(self) -> str:
        return self.text


def number_cell(value: float | None, form: str = ".2f") -> Cell:
    return Cell(number(value, form), {"": known(value)})


def interval_cell(low: float | None, high: float | None, form: str = "+.3f") -> Cell:
    return Cell(interval(low, high, form), {" low": known(low), " high": known(high)})


def p_cell(p: float | None) -> Cell:
    return Cell(p_value(p), {"": p})
