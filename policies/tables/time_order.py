"""Puts each student's rows in time order, whatever a spreadsheet or a database sorted them by."""

import re
import warnings

import numpy as np
import pandas as pd

from policies.tables.labels import KC, STUDENT, lower_case
from policies.tables.sheet import Column, Sheet

_TIME_NAME = re.compile(
    r"(event|action|log|start|server|client|firsttransaction)?(timestamp|datetime|dateandtime|time|date|ts|when)"
    r"(utc|gmt|local|ms|s)?|(created|logged|recorded)(at|on)?"
)
_COUNT_NAME = re.compile(
    r"(step|turn|trial|order|seq|sequence|opportunity|row)(number|no|num|index)?|orderid"
)
_DATE = re.compile(r"\d[./-]\d\d?[./-]\d|[^\W\d]{3}\b.*\b\d{4}\b|\d[ -][^\W\d]{3}[ -]\d")
_DAY_OR_MONTH_FIRST = r"^(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)\b,?"
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d(:\d\d([.,]\d+)?)?\s?([ap]m)?", re.IGNORECASE)
_ROWS_TO_RULE_OUT = 1_000  # parsing a whole column that only looks like dates is slow
_UNIX_TIME = 1e9  # 2001 in seconds; no duration is as long


def in_time_order(sheet: Sheet) -> Sheet:
    """Sorts by the `decision` column, or else by a column of times and then by one that counts the rows.

    Any other column of times, or a numeric `step`, is only trusted to show that the file is reversed.
    """
    students = pd.factorize(lower_case(sheet.require(*STUDENT)))[0]
    if (decision := sheet.find("decision")) and sheet.is_numeric(decision):
        numbers, clashes = sheet.numbers(decision), row_keys(sheet, decision).duplicated().to_numpy()
        sheet.refuse(np.isnan(numbers), decision, "Number every decision, or delete the column.")
        if sheet.find("mainkc"):
            sheet.refuse(
                clashes, decision, "An earlier, different row has the same student, KC and number. Keep one."
            )
        if not clashes.any():
            return _by_count(sheet, students, decision)
        sheet.note(clashes, f"{decision.name!r} repeats a number, so it does not give the time order.")
    counter = next((column for column in sheet.columns if _counts_rows(sheet, column)), None)
    dated = list(filter(_is_date, sheet.columns))
    hours = list(filter(_is_time_of_day, sheet.columns))
    named = [column for column in sheet.columns if _TIME_NAME.fullmatch(column.key) and len(column.texts) > 1]
    # The most precise first: `timestamp` before `date`.
    for column in sorted(named, key=lambda column: -len(column.texts)):
        if column in dated:
            hour = next((each for each in hours if each in named), None)
            return _by_time(sheet, students, column, _dates(sheet, students, column, hour), counter)
        if sheet.is_numeric(column):
            times = sheet.numbers(column)
            if "timestamp" in column.key or np.nanmin(times) > _UNIX_TIME:
                return _by_time(sheet, students, column, times, counter)
    if counter:
        return _by_count(sheet, students, counter)

    counts = [column for column in sheet.columns if _COUNT_NAME.fullmatch(column.key)]
    for column in (*dated, *hours, *counts):
        head = slice(_ROWS_TO_RULE_OUT)
        if _if_reversed(column.keep(head), students[head]) is None:
            continue
        if (falling := _if_reversed(column, students)) is not None:
            return _by_time(sheet, students, column, falling)
    for column in (column for column in hours if column in named):
        backwards = _steps(_readings(column.texts)[0][column.codes], students) < 0
        sheet.note(
            backwards, f"{column.name!r} goes back but has no date, so the file's order is time order."
        )
    return sheet


def row_keys(sheet: Sheet, *more: Column) -> pd.DataFrame:
    """Returns what tells one row from another, if the columns in `more` count a student's decisions."""
    columns = [sheet.require(*STUDENT), sheet.find(*KC), sheet.find("kind"), *more]
    return pd.DataFrame({index: column.codes for index, column in enumerate(columns) if column is not None})


def _counts_rows(sheet: Sheet, column: Column) -> bool:
    """Tells whether a column such as `trial` numbers every row apart. A plain `step` may be an item's id."""
    if column.key == "step" or not _COUNT_NAME.fullmatch(column.key) or column.missing().any():
        return False
    return sheet.is_numeric(column) and not row_keys(sheet, column).duplicated().any()


def _by_count(sheet: Sheet, students: np.ndarray, counter: Column) -> Sheet:
    numbers, groups, kc = sheet.numbers(counter), [students], sheet.find(*KC)
    if kc and not sheet.find("mainkc") and pd.MultiIndex.from_arrays([students, numbers]).has_duplicates:
        groups.append(kc.codes)  # it counts within each KC
    backwards = _steps(numbers, *groups) < 0
    sheet.note(backwards, f"out of order, so each student's rows are sorted by {counter.name!r}.")
    return sheet.keep(np.lexsort((numbers, students))) if backwards.any() else sheet


def _by_time(
    sheet: Sheet, students: np.ndarray, column: Column, times: np.ndarray, counter: Column | None = None
) -> Sheet:
    steps = _steps(times, students)
    ties = sheet.numbers(counter) if counter else np.zeros(len(times))
    backwards = (steps < 0) | (steps == 0) & (_steps(ties, students) < 0)
    if not backwards.any():
        return sheet
    unsorted = "The rows are not in time order, and"
    sheet.refuse(np.isnan(times), column, f"{unsorted} this one has no time to sort it by. Give it one.")
    if not counter and (steps < 0).sum() > (steps > 0).sum():
        # Sorting newest first may or may not have reversed rows of the same time.
        sheet.refuse(
            row_keys(sheet).assign(time=times).duplicated().to_numpy(),
            column,
            f"{unsorted} an earlier row of that student has the same time, so their order is unknown. "
            "Save the log oldest first, or number each student's rows in a 'decision' column.",
        )
    sheet.note(backwards, f"out of order, so each student's rows are sorted by {column.name!r}.")
    return sheet.keep(np.lexsort((ties, times, students)))


def _if_reversed(column: Column, students: np.ndarray) -> np.ndarray | None:
    """Returns the column's times or counts if they run backwards for every student."""
    if _is_date(column) or _is_time_of_day(column):
        readings = _readings(column.texts)
    else:
        readings = [pd.to_numeric(column.texts, errors="coerce").astype(float)]
    for times in (reading[column.codes] for reading in readings):
        steps = _steps(times, students)
        if (steps < 0).any() and not (steps > 0).any():
            return times
    return None


def _steps(values: np.ndarray, *groups: np.ndarray) -> np.ndarray:
    """Returns each value less the last known one in its group."""
    series = pd.Series(values)
    return (series - series.groupby(list(groups)).ffill().groupby(list(groups)).shift()).to_numpy()


def _is_date(column: Column) -> bool:
    return bool(_DATE.search(_example(column)))


def _is_time_of_day(column: Column) -> bool:
    return bool(_TIME_OF_DAY.fullmatch(_example(column)))


def _example(column: Column) -> str:
    return next((text for text in column.texts[:20] if len(text) < 50 and any(map(str.isdigit, text))), "")


def _dates(sheet: Sheet, students: np.ndarray, column: Column, hour: Column | None) -> np.ndarray:
    """Returns each row's time. 01/02 is read in the way that leaves the rows in order, or reversed."""
    readings = [reading[column.codes] for reading in _readings(column.texts)]
    if hour is not None and all(np.nansum(reading % 86_400) == 0 for reading in readings):
        readings = [reading + _readings(hour.texts)[0][hour.codes] % 86_400 for reading in readings]
    for wrong_way in (np.less, np.greater):
        for reading in readings:
            if not wrong_way(_steps(reading, students), 0).any():
                return reading
    first, last = (np.lexsort((reading, students)) for reading in (readings[0], readings[-1]))
    sheet.refuse(
        np.isin(np.arange(len(first)), first[first != last]),
        column,
        "The rows are not in time order, and nothing settles whether the day or the month comes first. "
        "Write dates as 2026-10-31, or save as .xlsx.",
    )
    return readings[0]


def _readings(texts: np.ndarray) -> list[np.ndarray]:
    """Parses times as seconds, or NaN: once, or both ways if either the day or the month may come first."""
    cells = pd.Series(texts, dtype=object)
    parts = cells.str.extract(_DAY_OR_MONTH_FIRST)
    spellings = [cells]
    if parts[0].notna().any():
        rest, year = cells.str.replace(_DAY_OR_MONTH_FIRST, "", regex=True), parts[2].str.rjust(4, "x")
        year = year.str.replace("xx", "20")
        spellings = [
            (year + "-" + parts[month].str.zfill(2) + "-" + parts[1 - month].str.zfill(2) + rest).fillna(
                cells
            )
            for month in (0, 1)
            if parts[month].astype(float).max() <= 12
        ] or spellings
    with warnings.catch_warnings(action="ignore"):  # about names of time zones
        parsed = [pd.to_datetime(each, format="mixed", utc=True, errors="coerce") for each in spellings]
    return [(each - pd.Timestamp(0, tz="UTC")).dt.total_seconds().to_numpy() for each in parsed]
