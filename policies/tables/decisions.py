"""Reads a table of decisions, in the plain layout or that of Chi's MDP package, as a Log without scores."""

import re

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.runtime.tactics import ELICIT_TELL
from policies.tables.cells import MISSING, parse_number, quoted
from policies.tables.datashop_layout import TUTOR_ACTION, as_decisions, is_datashop
from policies.tables.decision_log import SINGLE_DECISION, Log, complete
from policies.tables.feature_columns import read_features
from policies.tables.labels import STUDENT, labels, lower_case, refuse_stray_quotes, respell
from policies.tables.sheet import Column, Sheet
from policies.tables.time_order import in_time_order, row_keys

CHI_ACTION = "priortutoraction"
REQUIRED = (STUDENT, ("action", CHI_ACTION, *TUTOR_ACTION))
MAX_ACTIONS = 100
_CONTEXT = ("step", "rule", "policy", "arm", "kind", "phase", "correct", "seconds")
_ROWS_TO_SUSPECT_A_TYPO = 50
_SIGNIFICANCE = 1e-6


def read_decisions(sheet: Sheet) -> tuple[Log, Sheet]:
    """Returns the Log, and the table as it was used: in time order, and in the plain layout or Chi's."""
    sheet = as_decisions(sheet) if is_datashop(sheet) else in_time_order(without_duplicates(sheet))
    chi_layout = sheet.find(CHI_ACTION) is not None
    students = labels(sheet, sheet.require(*STUDENT))
    starts = ~pd.Series(students).duplicated().to_numpy()
    unused = starts if chi_layout else np.zeros_like(starts)
    actions = _actions(sheet, unused)
    features = read_features(sheet, actions, chi_layout)
    names = tuple(features.values)
    state = pd.DataFrame({"student": students, **features.values})
    events = pd.DataFrame(
        {"action": actions, "reward": _rewards(sheet, unused), "probability": _probabilities(sheet, unused)}
    )
    if chi_layout:
        table, endings = _shifted(sheet, state, events)
    else:
        context = pd.DataFrame(_kcs(sheet, students) | _context(sheet), index=state.index)
        table, endings = pd.concat([state, events, context], axis=1), None
    decisions = complete(table, names)
    _check_actions(sheet, decisions)
    if any(_depends_on_student(rows) for _, rows in decisions.groupby("kind")):
        sheet.notes.append(
            "The 'probability' column says that the actions were equally likely, but students got them in "
            "shares too unequal for separate draws. A verdict holds only if chance chose who got which."
        )
    if single := int((decisions.groupby(["student", "kind", "kc"]).size() == 1).sum()):
        sheet.notes.append(f"{SINGLE_DECISION}, and end after it: {single:,}.")
    return Log(decisions, endings=endings, features=names, left_out=features.left_out), sheet


def without_duplicates(sheet: Sheet, quietly: bool = False) -> Sheet:
    """Drops copied rows, if the table has a column that would tell two real ones apart."""
    repeats = pd.DataFrame(dict(enumerate(column.codes for column in sheet.columns))).duplicated().to_numpy()
    if not repeats.any():
        return sheet
    for counter in filter(None, map(sheet.find, ("decision", "step", "timestamp", "row"))):
        if len(counter.texts) > 1 and not row_keys(sheet, counter)[~repeats].duplicated().any():
            sheet.note(repeats, f"a copy of an earlier row, with the same {counter.name!r}, is dropped.")
            return sheet.keep(~repeats)
    sheet.note(
        repeats & (not quietly),
        "the same as an earlier row, and kept, since two decisions can be alike. "
        "With a 'decision' column that numbers each student's decisions, copies are dropped.",
    )
    return sheet


def _actions(sheet: Sheet, unused: np.ndarray) -> np.ndarray:
    column = sheet.require(CHI_ACTION, "action", *TUTOR_ACTION)
    unnamed = np.array([text.casefold() in MISSING - {"none"} for text in column.texts])[column.codes]
    sheet.refuse(unnamed & ~unused, column, "Every decision needs its action. Fill it in, or delete the row.")
    refuse_stray_quotes(sheet, column)
    actions = lower_case(column)
    if (different := len(set(actions[~unused]))) > MAX_ACTIONS:
        raise UserError(
            f"{sheet.path} has {different:,} different actions; the limit is {MAX_ACTIONS}. "
            "Check that the action column holds the kind of move, not its text."
        )
    if len(actions) >= _ROWS_TO_SUSPECT_A_TYPO:
        once = ~pd.Series(actions).duplicated(keep=False).to_numpy()
        sheet.note(once & ~unused, "this action occurs only once. It is kept, but may be a typing error.")
    return actions


def _check_actions(sheet: Sheet, decisions: pd.DataFrame) -> None:
    actions = decisions["action"].unique()
    if len(actions) == 1:
        raise UserError(
            f"{sheet.path}: from row {sheet.rows.min()} to row {sheet.rows.max()} the only action is "
            f"{quoted(actions[0])}, so there is nothing to compare it with. "
            "Use a log with two actions or more."
        )


def _depends_on_student(rows: pd.DataFrame) -> bool:
    """Tests whether the actions that claim equal probabilities depend on the student."""
    even = (rows["probability"] * rows["action"].nunique() - 1).abs() < 0.02
    draws = rows.loc[even, ["student", "decision", "action"]].drop_duplicates()
    counts = draws.groupby(["student", "action"]).size().unstack(fill_value=0).to_numpy()
    if min(counts.shape) < 2:
        return False
    from scipy.stats import chi2_contingency

    return chi2_contingency(counts, correction=False).pvalue < _SIGNIFICANCE


def _rewards(sheet: Sheet, unused: np.ndarray) -> np.ndarray:
    column = sheet.find("reward")
    if column is None or column.missing().all():
        return np.full(len(sheet.rows), np.nan)
    rewards = sheet.numbers(column)
    sheet.note(np.isnan(rewards) & ~unused, "a missing reward counts as 0.")
    rewards = np.nan_to_num(rewards)
    sheet.note(
        (rewards != 0) & unused, "the reward in a student's first row follows no decision, and is ignored."
    )
    return rewards


def _probabilities(sheet: Sheet, unused: np.ndarray) -> np.ndarray:
    column = sheet.find("probability")
    if column is None:
        return np.full(len(sheet.rows), np.nan)
    probabilities = sheet.numbers(column)
    sheet.refuse(
        ((probabilities <= 0) | (probabilities > 1)) & ~unused,
        column,
        "The probability of the action taken is above 0 and at most 1. Correct it, or empty the cell.",
    )
    sheet.note(np.isnan(probabilities) & ~unused, "the probability is missing, and stays unknown.")
    return probabilities


def _shifted(sheet: Sheet, state: pd.DataFrame, events: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Pairs each state with the action and reward in the student's next row, as Chi's layout has them."""
    first = ~state["student"].duplicated().to_numpy()
    last = ~state["student"].duplicated(keep="last").to_numpy()
    if last.all():
        raise UserError(
            f"{sheet.path}: every student has one row. With a priorTutorAction column, a decision needs two."
        )
    sheet.notes.append("Chi's layout: a row's action and reward lead into its state, from the row before.")
    sheet.note(first & last, "a student's only row holds no decision, so the student is left out.")
    following = events.groupby(state["student"], sort=False).shift(-1)
    return pd.concat([state, following], axis=1)[~last], state[last & ~first].reset_index(drop=True)


def _kcs(sheet: Sheet, students: np.ndarray) -> dict[str, np.ndarray]:
    """Reads the KCs. Without a main KC and a decision number to join them, each row is its own decision."""
    column, main, counter = sheet.find("kc"), sheet.find("mainkc"), sheet.find("decision")
    if column is None or column.missing().all():
        return {}
    kcs = labels(sheet, column)
    if main is None or counter is None or not sheet.is_numeric(counter):
        return {"kc": kcs}
    numbers = sheet.numbers(counter)
    sheet.refuse((numbers % 1 != 0) | (abs(numbers) > 2**53), counter, "Count decisions in whole numbers.")
    mains = respell(main.texts, set(kcs))
    if not set(mains) <= set(kcs) and all(parse_number(text, ".") in (0, 1) for text in main.texts):
        marked = pd.Series(kcs).where(sheet.numbers(main) == 1)
        mains = marked.groupby([students, numbers]).transform("first").fillna(pd.Series(kcs)).to_numpy()
    else:
        mains = np.where(main.missing(), kcs, mains[main.codes])
    return {"kc": kcs, "main_kc": mains, "decision": numbers.astype(np.int64)}


def _phases(column: Column) -> np.ndarray:
    """Reads phases as whole numbers, even if saved as 1.0, or else as names."""
    numbers = [match[1] for text in column.texts if (match := re.fullmatch(r"(\d{1,9})([.,]0+)?", text))]
    whole = len(numbers) == len(column.texts)
    return np.array(list(map(int, numbers)))[column.codes] if whole else column.cells()


def _context(sheet: Sheet) -> dict[str, np.ndarray]:
    """Reads the optional columns that Tactician's own export has."""
    found: dict[str, np.ndarray] = {}
    for column in filter(None, map(sheet.find, _CONTEXT)):
        match column.key:
            case "step" | "rule" | "policy" as key:
                found[key] = column.cells()
            case "arm":
                found["arm"] = lower_case(column)
            case "kind":
                kinds = np.array([text.lower() or ELICIT_TELL for text in column.texts], dtype=object)
                found["kind"] = kinds[column.codes]
            case "phase":
                found["phase"] = _phases(column)
            case "correct" | "seconds" as key if sheet.is_numeric(column):
                values = sheet.numbers(column)
                impossible = (values < 0) | ((values > 1) & (key == "correct"))
                sheet.note(impossible, f"{column.name!r} is out of range, and counts as unknown.")
                found[key] = np.where(impossible, np.nan, values)
    return found
