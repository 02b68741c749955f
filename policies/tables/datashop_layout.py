"""Turns DataShop's transactions, which record what students did, into a table of the tutor's decisions."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.tables.cells import header_key
from policies.tables.sheet import Column, Sheet
from policies.tables.time_order import in_time_order

TUTOR_ACTION = ("cfaction", "cftutoraction", "tutoraction")
NO_KC = "(no KC)"
JOIN = "~~"  # between the KCs of one step
_SIGNS = {"studentresponsetype", "tutorresponsetype", "selection", "transactionid", "attemptatstep"}
_STANDARD = _SIGNS | {
    "row", "samplename", "anonstudentid", "sessionid", "time", "timezone", "durationsec",
    "studentresponsesubtype", "tutorresponsesubtype", "problemname", "problemview", "problemstarttime",
    "stepname", "islastattempt", "outcome", "action", "input", "feedbacktext", "feedbackclassification",
    "helplevel", "totalnumhints", "conditionname", "conditiontype", "school", "class", "eventtype",
}  # fmt: skip
_FAMILY = re.compile(r"(level|kc|kc category|cf) ?[(（](.*)[)）]", re.IGNORECASE)


def is_datashop(sheet: Sheet) -> bool:
    keys = {column.key for column in sheet.columns}
    return "anonstudentid" in keys and bool(keys & _SIGNS)


def as_decisions(sheet: Sheet) -> Sheet:
    """Gives the plain layout: a row for each decision and KC, and custom fields under their own names."""
    sheet = in_time_order(sheet)
    action = _tutor_action(sheet)
    sheet.notes.append(
        f"DataShop's layout: the tutor's action is {action.name!r}. DataShop's own columns describe the "
        "student's response, and are not features."
    )
    idle = (action.texts == "")[action.codes]
    if idle.all():
        raise UserError(f"{sheet.path}: {action.name!r} is empty in every row. Put the tutor's action in it.")
    sheet.note(idle, "the tutor took no action, so the row is no decision.")
    sheet = sheet.keep(~idle)
    if not sheet.find("reward", "cfreward"):
        retries = _retries(sheet)
        sheet.note(retries, "a further attempt at a step is no new decision.")
        sheet = sheet.keep(~retries)

    student = sheet.require("anonstudentid")
    columns = [student, replace(_tutor_action(sheet), name="action")]
    for column in sheet.columns:
        family = _FAMILY.fullmatch(column.name)
        if column.key in _STANDARD or column.key in TUTOR_ACTION:
            continue
        if not family or family[1].lower() == "cf":
            columns.append(replace(column, name=family[2]) if family else column)
    given = {column.key for column in columns}
    if "correct" not in given and (outcome := sheet.find("outcome")):
        marks = [
            {"correct": "1", "incorrect": "0", "hint": "0"}.get(text.lower(), "") for text in outcome.texts
        ]
        columns.append(Column.of("correct", np.array(marks, dtype=object)[outcome.codes]))
    plain = replace(sheet, columns=columns)
    return plain if given & {"kc", "decision", "mainkc"} else _with_kcs(plain, sheet, student)


def _tutor_action(sheet: Sheet) -> Column:
    added = [column for column in sheet.columns if column.name == "action"]
    if column := sheet.find(*TUTOR_ACTION):
        return column
    if added and any(column.name == "Action" for column in sheet.columns):
        return added[0]
    raise UserError(
        f"{sheet.path} is in DataShop's layout, where 'Action' is what the student did. Add a column "
        "'CF (action)' with what the tutor chose to do, or give that name to the column that has it."
    )


def _retries(sheet: Sheet) -> np.ndarray:
    """Marks the rows that go on with a step under the same action."""
    step = sheet.find("stepname")
    if step is None:
        return np.zeros(len(sheet.rows), dtype=bool)
    columns = [step, _tutor_action(sheet), *filter(None, map(sheet.find, ("problemname", "problemview")))]
    students = sheet.require("anonstudentid").codes
    keys = pd.DataFrame(dict(enumerate(column.codes for column in columns)))
    if attempt := sheet.find("attemptatstep"):  # attempts at several steps may alternate
        return keys.assign(student=students).duplicated().to_numpy() & (sheet.numbers(attempt) > 1)
    return (keys == keys.groupby(students).shift()).all(axis=1).to_numpy() & ~step.missing()


def kc_models(sheet: Sheet) -> dict[str, np.ndarray]:
    """Returns each `KC (NAME)` by name. A row's KCs, from however many such columns, are joined by `~~`."""
    models: dict[str, np.ndarray] = {}
    for column in sheet.columns:
        if (family := _FAMILY.fullmatch(column.name)) and header_key(family[1]) == "kc":
            cells, name = np.where(column.missing(), "", sheet.legible(column).cells()), family[2].strip()
            models[name] = models[name] + JOIN + cells if name in models else cells
    return models


def first_attempts(sheet: Sheet) -> np.ndarray:
    """Marks each student's first transaction at each view of a step."""
    if attempt := sheet.find("attemptatstep"):
        return ~(sheet.numbers(attempt) > 1)
    keys = filter(None, map(sheet.find, ("anonstudentid", "problemname", "stepname", "problemview")))
    return ~pd.DataFrame(dict(enumerate(column.codes for column in keys))).duplicated().to_numpy()


def _with_kcs(plain: Sheet, source: Sheet, student: Column) -> Sheet:
    """Adds the KCs of the first KC model, with a row for each KC of a step."""
    models = kc_models(source)
    if not models:
        return plain
    name, cells = next(iter(models.items()))
    if len(models) > 1:
        plain.notes.append(
            f"The KCs are those of 'KC ({name})'. To use another model, rename its column 'kc'."
        )
    kcs = pd.Series(
        [list(dict.fromkeys(filter(None, cell.split(JOIN)))) or [NO_KC] for cell in cells]
    ).explode()
    rows = kcs.index.to_numpy()
    numbers = pd.Series(student.codes).groupby(student.codes).cumcount().to_numpy() + 1
    added = {
        "kc": kcs.to_numpy(object),
        "main_kc": kcs.groupby(rows).transform("first").to_numpy(object),
        "decision": numbers[rows].astype(str).astype(object),
    }
    plain = plain.keep(rows)
    return replace(plain, columns=[*plain.columns, *(Column.of(*each) for each in added.items())])
