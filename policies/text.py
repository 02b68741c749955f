"""Keeps what a person typed as text, wherever it is shown, and writes times and counts."""

import re
from datetime import UTC, datetime

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?")
_SIGN = "[=+\\-@\uff1d\uff0b\uff0d\uff20]"
_FORMULA = f'(?:[^\\S\t\n]|")*+{_SIGN}'
_FORMULA_AT_START = re.compile(f"\\s*['\t]|{_FORMULA}")
# A comma or a bar before a space is prose; what is split off there starts with the space, and is not run.
_FORMULA_INSIDE = re.compile(f"[;\t\n](?='|{_FORMULA})|[,|](?='|\"*+{_SIGN})")
_GUARD = re.compile("(^|[;\t\n,|])'")
_BEYOND_THREE_BYTES = re.compile("[\U00010000-\U0010ffff]")


def printable(text: str) -> str:
    """Spells out control characters, except for tab and newline, so that they do nothing when shown."""
    return text if text.isprintable() else _CONTROL.sub(_spelled_out, text)


def inert_cell(text: str) -> str:
    """Keeps a spreadsheet from running any part of a text, whichever separator it splits the row on.

    An apostrophe goes wherever a cell could begin with a formula or with an apostrophe: at the start, and
    after a semicolon, comma, bar, tab or newline. `cell_text` undoes it.
    """
    text = _FORMULA_INSIDE.sub(r"\g<0>'", printable(text))
    return f"'{text}" if _FORMULA_AT_START.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def cell_text(cell: str) -> str:
    """Returns the printable text that `inert_cell` was given."""
    return _GUARD.sub(r"\1", cell) if "'" in cell else cell


def datashop_cell(text: str, most: int = 255) -> str:
    """Makes an inert cell of at most `most` characters that DataShop's importer takes.

    Its format has no quoting, so the cell holds no tab, line break or double quote. Characters that take
    four bytes in UTF-8, such as emoji, are spelled out.
    """
    line = " ".join(text.split()).replace('"', "''")
    return inert_cell(_BEYOND_THREE_BYTES.sub(_spelled_out, line))[:most]


def _spelled_out(match: re.Match[str]) -> str:
    return match[0].encode("unicode_escape").decode()


def timestamp(time: float) -> str:
    """Writes a moment as every output for programs has it."""
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
