"""Reads participants' ids from a roster as a spreadsheet saves it. No other column leaves this module."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple

from policies.errors import UserError
from policies.tables.cells import (
    HEADER_WITHIN,
    SAVE_AS_UTF8,
    UNDECODED,
    IsHeader,
    clean,
    header_key,
    open_cells,
    parse_number,
    quoted,
)
from policies.tables.labels import ROUNDED_ID, ROUNDED_ID_FAULT
from tutor.study.people.roster_layouts import (
    IdKind,
    id_kind,
    is_import_row,
    is_summary,
    repeats_header,
    why_no_participant,
)

MAX_ROSTER_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 20_000_000  # of a workbook
MAX_ROSTER_ROWS = 20_000

_PERSONAL_HEADER = re.compile(
    r"(first|last|full|given|family|sur|student|participant)?names?|e?mails?(address)?"
)
_PERSONAL = re.compile(r"[^@]+@.+|[^\s\d]+\s\D+")
_PILOT_HEADER = re.compile(r"(is)?pilots?")
_PILOT_WORDS = {"": False, "n": False, "-": False, "y": True, "x": True, "✓": True, "pilot": True}

_KindOf = Callable[[str], IdKind | None]


class RosterEntry(NamedTuple):
    id: str
    pilot: bool
    row: int


class _Row(NamedTuple):
    number: int
    cells: list[str]
    after_gap: bool

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_roster(
    path: Path | str, column: str | None = None, notes: list[str] | None = None
) -> list[RosterEntry]:
    """Reads a roster's entries. `column` is the header of the ids, where that is not plain.

    `notes` is told which column was read, and which rows were passed over.
    """
    path, notes = Path(path), [] if notes is None else notes

    def kind_of(name: str) -> IdKind | None:
        if column is None:
            return id_kind(name)
        return IdKind.ALIAS if header_key(name) and header_key(name) == header_key(column) else None

    rows = _with_one_header(_content(path, lambda cells: any(map(kind_of, cells))), kind_of)
    headers = [row for row in rows[:HEADER_WITHIN] if any(map(kind_of, row.cells))]
    if headers:
        header = max(headers, key=_header_merit)
        body = [row for row in rows if row.number > header.number and row.cells != header.cells]
        body = _people(body, notes, header.cells)
        index = _the_id_column(path, header, kind_of, body)
        if len(header.filled) > 1:
            notes.insert(0, f"The ids are those in the column {quoted(header.cells[index])}.")
        pilots = [at for at, name in enumerate(header.cells) if _PILOT_HEADER.fullmatch(header_key(name))]
    elif column is not None:
        raise UserError(
            f"{path} has no column {quoted(column)}. Give the header of the ids as it is written."
        )
    else:
        body, pilots = _people(_without_title(rows), notes), []
        index = _the_only_column(path, body) if body else 0
    if not body:
        raise UserError(f"{path} has no ids. Put one in each row.")

    entries: dict[str, RosterEntry] = {}
    for row in body:
        entry = RosterEntry(_id(path, row, index), any(_is_pilot(path, row, at) for at in pilots), row.number)
        earlier = entries.setdefault(entry.id.casefold(), entry)
        if earlier is not entry:
            raise UserError(
                f"{path}: rows {earlier.row} and {entry.row} both have the id {quoted(entry.id)}. "
                "Delete one, or give each person an id of their own."
            )
    return list(entries.values())


def _content(path: Path, is_header: IsHeader) -> list[_Row]:
    """Reads the rows, without empty ones, ruled lines, `# comments`, or a remark set apart at the end."""
    if path.is_file() and path.stat().st_size > MAX_ROSTER_BYTES:
        raise UserError(
            f"{path} is over {MAX_ROSTER_BYTES / 1e6:g} MB, the limit for a roster. Check the file."
        )
    rows: list[_Row] = []
    last_filled = 0
    for number, raw in enumerate(open_cells(path, is_header, MAX_UNPACKED_BYTES).rows, 1):
        if not "".join(raw).strip():
            continue
        cells = [clean(cell) for cell in raw]
        if any(map(header_key, cells)) and not cells[0].startswith("# "):
            rows.append(_Row(number, cells, after_gap=number > last_filled + 1))
        last_filled = number
        if len(rows) > MAX_ROSTER_ROWS:
            raise UserError(
                f"{path} has over {MAX_ROSTER_ROWS:,} rows, the limit for a roster. Check the file."
            )
    if len(rows) > 1 and rows[-1].after_gap and _is_remark(rows[-1]):
        rows.pop()
    return rows


def _with_one_header(rows: list[_Row], kind_of: _KindOf) -> list[_Row]:
    """Merges a survey tool's two headers, of names and of questions: either may say where the ids are."""
    for at, (names, questions) in enumerate(pairwise(rows[:HEADER_WITHIN])):
        before_third = any(is_import_row(row.cells) for row in rows[at + 2 : at + 3])
        reworded = names.cells != questions.cells and {"startdate", "responseid"} & set(
            map(header_key, names.cells)
        )
        if before_third or (reworded and repeats_header(names.cells, questions.cells)):
            pairs = zip_longest(names.cells, questions.cells, fillvalue="")
            merged = [min(pair, key=lambda name: kind_of(name) or len(IdKind) + 1) for pair in pairs]
            return [names._replace(cells=merged), *rows[at + 2 + before_third :]]
    return rows


def _people(rows: list[_Row], notes: list[str], header: Sequence[str] = ()) -> list[_Row]:
    """Drops the rows that hold nobody to enrol, and notes them."""
    keys = [header_key(name) for name in header]
    reasons = {row.number: why_no_participant(row.cells, keys) for row in rows}
    at_the_end = True
    for row in reversed(rows):
        # Further up, Sum or Mean may be somebody's name.
        at_the_end = at_the_end and is_summary(row.filled[0])
        if at_the_end or row.filled[0].lower().rstrip(":") in ("total", "subtotal"):
            reasons[row.number] = "a total"
    for reason in dict.fromkeys(filter(None, reasons.values())):
        first, *others = [number for number in reasons if reasons[number] == reason]
        notes.append(f"Passed over row {first}{f' and {len(others):,} more' if others else ''}: {reason}.")
    return [row for row in rows if not reasons[row.number]]


def _is_remark(row: _Row) -> bool:
    text = row.filled[0]
    return len(row.filled) == 1 and (": " in text or (text.count(" ") >= 2 and not text.istitle()))


def _header_merit(row: _Row) -> tuple[int, int]:
    """Ranks possible headers: a title such as "Participants" comes before, a role such as "student" after."""
    words = sum(not _has_digit(cell) for cell in row.filled)
    return words, row.number if len(row.filled) == 1 else -row.number


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _the_id_column(path: Path, header: _Row, kind_of: _KindOf, body: list[_Row]) -> int:
    """Picks the most pseudonymous column that could hold ids."""

    def rank(index: int, kind: IdKind) -> tuple[bool, IdKind]:
        if kind is IdKind.ALIAS:  # a gap among aliases is an error, and no reason to store student numbers
            return False, kind
        filled = [cell for row in body if (cell := row.cell(index))]
        personal = sum(bool(_PERSONAL.fullmatch(cell)) for cell in filled) >= len(filled) / 2
        # Such as the id of the study itself.
        shared = kind > IdKind.RESEARCH and len(set(filled)) <= len(filled) / 2
        if kind is IdKind.UNSPECIFIED and header_key(header.cells[index]) != "id":
            kind = kind if any(map(_has_digit, filled)) else IdKind.INSTITUTIONAL  # they may be first names
        return shared or (personal and bool(filled)), kind

    ranks = {at: rank(at, kind) for at, name in enumerate(header.cells) if (kind := kind_of(name))}
    best = min(ranks.values())
    # Columns with the same ids are one.
    rivals = {tuple(row.cell(at) for row in body): at for at in reversed(ranks) if ranks[at] == best}
    if len(rivals) > 1 and not best[0]:
        names = " or ".join(quoted(header.cells[index]) for index in sorted(rivals.values())[:5])
        raise UserError(f"{path}: the ids could be in {names}. Name the pseudonymous one with --column.")
    return min(rivals.values())


def _without_title(rows: list[_Row]) -> list[_Row]:
    """Drops a bare list's title: phrases that an empty row sets apart from the ids."""
    for start, row in enumerate(rows[:HEADER_WITHIN]):
        if " " not in row.filled[0]:
            return rows[start:] if row.after_gap else rows
    return rows


def _the_only_column(path: Path, rows: list[_Row]) -> int:
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    first, *others = (row.filled[0] for row in rows)
    if len(used) > 1:
        raise UserError(
            f"{path} has several columns, and none is headed 'id'. Put that header over the pseudonymous "
            "ids, or name their column with --column."
        )
    if _PERSONAL_HEADER.fullmatch(header_key(first)):
        raise _personal(path, rows[0])
    if " " in first or (others and not _has_digit(first) and all(map(_has_digit, others))):
        if _PERSONAL.fullmatch(first) and any(map(_PERSONAL.fullmatch, others)):
            raise _personal(path, rows[0])
        raise UserError(
            f"{path}, row {rows[0].number}: {quoted(first)} could be a heading, a name or an id. "
            "Put a row that says 'id' directly above the first id."
        )
    return used.pop()


def _id(path: Path, row: _Row, index: int) -> str:
    cell = row.cell(index)
    if not cell:
        raise UserError(f"{path}, row {row.number}: the id is empty. Fill it in, or delete the row.")
    if _PERSONAL.fullmatch(cell):
        raise _personal(path, row)
    if UNDECODED in cell:
        raise UserError(f"{path}, row {row.number}: the id is not UTF-8 text. {SAVE_AS_UTF8}")
    if set(cell) & set('"\r\n'):
        raise UserError(f"{path}, row {row.number}: the id holds a quotation mark or line break. Delete it.")
    if ROUNDED_ID.fullmatch(cell):
        raise UserError(f"{path}, row {row.number}: the id is {quoted(cell)}. {ROUNDED_ID_FAULT}")
    return cell


def _personal(path: Path, row: _Row) -> UserError:
    return UserError(
        f"{path}, row {row.number}: this looks like a name or an e-mail address, and a study stores only "
        "pseudonyms. Add a column headed 'id' with codes such as p01, and keep the roster as your key."
    )


def _is_pilot(path: Path, row: _Row, index: int) -> bool:
    cell = row.cell(index)
    said = _PILOT_WORDS.get(cell.casefold(), parse_number(cell, "."))
    if said not in (0, 1):
        raise UserError(f"{path}, row {row.number}: the pilot column holds {quoted(cell)}. Write yes or no.")
    return bool(said)
