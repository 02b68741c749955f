"""Picks the columns of a log that describe the state before a decision. An outcome never does."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd

from policies.runtime.features import FEATURES
from policies.tables.cells import header_key
from policies.tables.decision_log import CONSTANT
from policies.tables.labels import STUDENT
from policies.tables.sheet import Column, Sheet

NOT_A_FEATURE = "Not a feature"
_BOOKKEEPING = {
    *STUDENT, "phase", "arm", "policy", "decision", "kind", "problem", "step", "kc", "mainkc", "kcname",
    "rule", "action", "priortutoraction", "tutoraction", "cfaction", "cftutoraction",
    "probability", "pilot", "simulated", "parts", "timestamp",
    "form", "stratum", "excluded", "flags", "trainingend", "frontend", "release", "markedby",
    "waiting", "verdict", "postparts",
}  # fmt: skip
_CHI_BOOKKEEPING = {"currprob", "course", "session"}
_OUTCOMES = {
    "reward", "correct", "incorrect", "iscorrect", "seconds", "post", "score", "testscore", "outcome",
    "gain", "learninggain", "grade", "return", "nextstate", "delayed", "delayedtest", "delayedscore",
    "scoreattime", "verdictattime", "trainingseconds", "idledays", "stepdurationsec", "firstattempt",
    "correctstepdurationsec", "errorstepdurationsec",
}  # fmt: skip
_OUTCOME_WORDS = re.compile(
    r"\b(post ?test|post (score|kc|total)|post$|final (score|grade|exam|test)"
    r"|nlg|learning gain|rewards?|outcome)\b"
)
_EARLIER = re.compile(r"\b(last|prev|previous|prior|past|so far)\b")
_LATER = re.compile(r"(?:next|after)(.+)|(.+)(?:next|after)")
_ROW_NUMBER = re.compile(r"(unnamed\d+|index)?")
_CATALOGUE = {header_key(name): name for name in FEATURES}
_ROWS_TO_SEE_A_PATTERN = 10


class Features(NamedTuple):
    values: dict[str, np.ndarray]
    left_out: dict[str, str]


def read_features(sheet: Sheet, actions: np.ndarray, chi_layout: bool) -> Features:
    """Reads every numeric column that is neither bookkeeping nor an outcome, with its gaps filled."""
    features = Features({}, {})
    unexpected: dict[str, list[str]] = {}
    usable: dict[str, list[Column]] = {}
    for column in sheet.columns:
        key = column.key
        if key in _BOOKKEEPING or (chi_layout and key in _CHI_BOOKKEEPING):
            features.left_out[column.name] = "it identifies the row or records the decision"
        elif key in ("reward", "correct", "seconds"):
            features.left_out[column.name] = "it is an outcome"
        elif reason := _why_not(sheet, column, None if chi_layout else actions):
            features.left_out[column.name] = reason
            unexpected.setdefault(reason, []).append(column.name)
        else:
            usable.setdefault(key if key in _CATALOGUE else column.name.casefold(), []).append(column)
    for key, namesakes in usable.items():
        column = sheet.legible(sheet.only(namesakes))
        features.values[_CATALOGUE.get(key, column.name)] = _filled(sheet, column)
        features.left_out.pop(column.name, None)
    for reason, names in unexpected.items():
        sheet.notes.append(f"{NOT_A_FEATURE}, since {reason}: {', '.join(map(repr, dict.fromkeys(names)))}.")
    if constant := [name for name, values in features.values.items() if values.min() == values.max()]:
        sheet.notes.append(f"{CONSTANT}: {', '.join(map(repr, constant))}.")
    return features


def is_outcome(name: str) -> bool:
    words = re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", name)).strip().casefold()
    return header_key(name) in _OUTCOMES or bool(_OUTCOME_WORDS.search(words) and not _EARLIER.search(words))


def _why_not(sheet: Sheet, column: Column, actions: np.ndarray | None) -> str | None:
    if _ROW_NUMBER.fullmatch(header_key(column.name)):
        return "it has no name, or numbers the rows"
    if is_outcome(column.name):
        return "its name is that of an outcome (rename it if it was known before each decision)"
    if _is_later_value(sheet, column):
        return "it is named as another column's later value (rename it if it was known before each decision)"
    missing = column.missing()
    if actions is not None and missing.any() and not missing.all():
        by_action = pd.Series(missing).groupby(actions).agg(["all", "size"])
        if (by_action["all"] & (by_action["size"] >= _ROWS_TO_SEE_A_PATTERN)).any():
            return "it is always empty after one of the actions, so it was recorded after the decision"
    if missing.mean() > 0.5:
        return "more than half of its cells are empty"
    if not sheet.is_numeric(column):
        return "it holds text (code it as numbers to use it)"
    return None


def _is_later_value(sheet: Sheet, column: Column) -> bool:
    """Spots `next_level` beside `level`, or `mastery_after` beside `mastery_before`."""
    match = _LATER.fullmatch(header_key(column.name))
    if not match:
        return False
    stem = match[1] or match[2]
    earlier = re.compile(f"(before|current)?{re.escape(stem)}(before|current)?")
    return any(earlier.fullmatch(other.key) for other in sheet.columns)


def _filled(sheet: Sheet, column: Column) -> np.ndarray:
    values = sheet.numbers(column)
    gaps = np.isnan(values)
    if gaps.any():
        # An observed value, so that a feature with two values does not gain a third.
        values[gaps] = median = np.quantile(values[~gaps], 0.5, method="lower")
        sheet.note(gaps, f"{column.name!r} is missing, and is given the column's median, {median:g}.")
    return values
