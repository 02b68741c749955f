"""Reads and matches the ids of students and KCs, which spreadsheets and people respell."""

import re
from collections.abc import Iterable
from unicodedata import normalize

import numpy as np
import pandas as pd

from policies.tables.sheet import Column, Sheet

STUDENT = ("student", "studentid", "anonstudentid", "participant", "participantid", "userid")
KC = ("kc", "kcs", "kcid", "knowledgecomponent", "skill", "skills", "skillid", "skillname")
ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d\d")  # how Excel saves a number of twelve digits or more
ROUNDED_ID_FAULT = "A spreadsheet has rounded this id. Format the column as text and enter the ids again."


def labels(sheet: Sheet, column: Column) -> np.ndarray:
    """Reads the column's ids. Those that are spelled alike take the spelling that comes first."""
    sheet.refuse((column.texts == "")[column.codes], column, "Fill it in, or delete the row.")
    rounded = np.array([bool(ROUNDED_ID.fullmatch(text)) for text in column.texts], dtype=bool)
    sheet.refuse(rounded[column.codes], column, ROUNDED_ID_FAULT)
    refuse_stray_quotes(sheet, column)
    spellings: dict[str, str] = {}
    merged = np.array([spellings.setdefault(plain(text), text) for text in column.texts], dtype=object)
    respelled = (merged != column.texts)[column.codes]
    sheet.note(
        respelled, f"ids in {column.name!r} that differ only in case, spacing or a last '.' are one id."
    )
    return merged[column.codes]


def refuse_stray_quotes(sheet: Sheet, column: Column) -> None:
    """Stops where a lone quotation mark would make a new student, KC or action."""
    stray = np.array(
        [text.count('"') == 1 and '"' in (text[0], text[-1]) for text in column.texts], dtype=bool
    )
    sheet.refuse(stray[column.codes], column, "Delete the quotation mark.")


def lower_case(column: Column) -> np.ndarray:
    """Reads keywords, such as actions, in one spelling."""
    return np.array([plain(text) for text in column.texts], dtype=object)[column.codes]


def plain(text: str) -> str:
    """Returns the spelling that is the same whatever the case, spacing, width of letters or last '.'."""
    return " ".join(normalize("NFKC", text).lower().rstrip(".").split())


def respell(ids: np.ndarray, known: Iterable[str]) -> np.ndarray:
    """Spells ids as another file does: `S1` for `s1`, and `007` for `7` if that can mean nothing else."""
    spelling = {plain(each): each for each in known}
    codes, distinct = pd.factorize(ids)
    own = set(map(plain, distinct))
    theirs, ours = _by_number(spelling.keys() - own), _by_number(own - spelling.keys())
    for number in theirs.keys() & ours.keys():
        if len(theirs[number]) == len(ours[number]) == 1:
            spelling[ours[number][0]] = spelling[theirs[number][0]]
    return np.array([spelling.get(plain(each), each) for each in distinct], dtype=object)[codes]


def _by_number(ids: Iterable[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for each in ids:
        if match := re.fullmatch(r"0*(\d+)(?:[.,]0+)?", each):
            groups.setdefault(match[1], []).append(each)
    return groups


def flagged(sheet: Sheet, key: str) -> np.ndarray:
    """Marks the rows in which an optional column, such as `pilot`, says yes."""
    column = sheet.find(key)
    if column is None:
        return np.zeros(len(sheet.rows), dtype=bool)
    return sheet.numbers(column) > 0


def naturally(name: str) -> list[str]:
    """Gives a sort key that puts KC2 before KC10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
