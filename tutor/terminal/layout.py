"""Lays blocks and the status panel out as wrapped lines, each with the role that styles it."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from policies.text import printable
from tutor.dialogue.events import Said
from tutor.dialogue.turn import Status

Line = tuple[str, str]  # role, text

WIDEST = 88  # longer lines are hard to read, however wide the window
NARROWEST = 20
BOARD_ROWS, BAR_CELLS = 2, 10
BLANK: Line = ("", "")

_NO_BREAK = "\u00a0"
# Spaces at which a line would rather not break: a number's unit, then sums, then whole equations.
_BONDS = [
    re.compile(r"(?<=\d) (?=(?!(?:a|an|as|at|by|if|in|is|of|on|or|so|to|up)\b)[A-Za-z]{1,2}\b|degrees)"),
    re.compile(r" [*/] "),
    re.compile(r" [-+] "),
    re.compile(r" (?==[ \u00a0])"),
    re.compile(r"(?<=[ \u00a0]=) "),
]
_PREFIXES = {"ask": "? ", "hint": "Hint: ", "student": "> ", "code": "Your completion code: "}
# What follows these belongs to the same paragraph.
_RUNS_ON = {
    ("say", "ask"),
    ("ask", "options"),
    ("ask", "scale"),
    ("note", "options"),
    ("say", "tell"),
    ("right", "tell"),
}
_RUNS_ON |= {("wrong", after) for after in ("feedback", "hint", "tell")} | {
    ("feedback", "hint"),
    ("feedback", "tell"),
}


def lay_out(blocks: Iterable[Said], columns: int, verbatim: bool = False) -> list[Line]:
    """Wraps blocks to a window. Those that are `verbatim` keep their own lines."""
    width = max(min(columns - 2, WIDEST), NARROWEST)
    lines: list[Line] = []
    previous = ""
    for block in blocks:
        role, text = block.role, block.as_text
        if (previous, role) not in _RUNS_ON and role != "instruction":
            lines.append(BLANK)
        lines += [(role, line) for line in _lines(role, printable(text).expandtabs(4), width, verbatim)]
        previous = role
    return lines


def pack(label: str, entries: Sequence[str], width: int) -> list[str]:
    """Sets entries side by side, and splits none across lines unless it is wider than one."""
    joined = "   ".join(printable(entry).replace(" ", _NO_BREAK) for entry in entries)
    return _wrap(joined, width, label, " " * len(label))


def _lines(role: str, text: str, width: int, verbatim: bool) -> Iterator[str]:
    if role == "diagram":
        yield from (f"  {line}".rstrip() for line in text.splitlines())
    elif role == "found":
        yield from pack("Found: ", text.splitlines(), width)
    elif role == "link":  # unbroken, so that it can be clicked or copied
        yield from ("Now go to:", text)
    elif role in ("options", "scale"):
        for option in text.splitlines():
            yield from _wrap(option, width, "  ", "     ")
    elif role == "heading":
        yield from _wrap(f"{text} ".ljust(width, "-"), width, "", "")
    elif verbatim:
        prefix = _PREFIXES.get(role, "")
        for number, line in enumerate(text.splitlines()):
            indent = " " * (len(prefix) + min(len(line) - len(line.lstrip()), width // 2))
            first = indent if number else prefix + indent[len(prefix) :]
            # A link or an address stays whole, so that it can be clicked or copied.
            yield from _wrap(line.strip(), width, first, indent, split_words=False) or [""]
    else:
        prefix = _PREFIXES.get(role, "")
        for paragraph in _paragraphs(text):
            if not paragraph or paragraph.startswith("  ") and role != "student":
                yield paragraph
            else:
                yield from _wrap(_bonded(paragraph, width * 2 // 3), width, prefix, " " * len(prefix))


def _bonded(text: str, longest: int) -> str:
    """Joins the parts of each formula, as far as that leaves pieces that a line can take."""
    for bond in _BONDS:
        joined = bond.sub(lambda match: match[0].replace(" ", _NO_BREAK), text)
        text = " ".join(
            piece[0] if len(piece[0]) <= longest else text[piece.start() : piece.end()]
            for piece in re.finditer("[^ ]+", joined)
        )
    return text


def _paragraphs(text: str) -> list[str]:
    """Flows lines together, but for blank and indented ones."""
    paragraphs: list[str] = []
    for line in text.splitlines():
        if (
            line
            and paragraphs
            and paragraphs[-1]
            and not line.startswith("  ")
            and not paragraphs[-1].startswith("  ")
        ):
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line)
    return paragraphs


def _wrap(text: str, width: int, first: str, later: str, split_words: bool = True) -> list[str]:
    lines = textwrap.wrap(
        text,
        width,
        initial_indent=first,
        subsequent_indent=later,
        break_on_hyphens=False,
        break_long_words=split_words,
    )
    return [line.replace(_NO_BREAK, " ") for line in lines]


def panel(status: Status, columns: int) -> list[Line]:
    """Draws progress, the givens and the values found so far."""
    width = max(columns - 1, NARROWEST)
    return [("bar", _bar(status, width)), *_board(tuple(status.givens), tuple(status.found), width)]


@lru_cache(maxsize=1024)  # drawn again at each key press
def _board(givens: tuple[str, ...], found: tuple[str, ...], width: int) -> tuple[Line, ...]:
    rows = pack("Given: ", givens, width)[:BOARD_ROWS] + _latest(list(found), width)
    return tuple(("board", row) for row in rows)


def _latest(found: list[str], width: int) -> list[str]:
    for dropped in range(len(found)):
        lines = pack("Found: ", ["..."] * bool(dropped) + found[dropped:], width)
        if len(lines) <= BOARD_ROWS:
            return lines
    return []


def _bar(status: Status, width: int) -> str:
    filled = int(status.progress * BAR_CELLS)
    step = ", step {} of {}".format(*status.step) if status.step else ""
    left = (
        f" {status.label}{step}  [{'#' * filled}{'.' * (BAR_CELLS - filled)}] {int(status.progress * 100)}%"
    )
    left += "" if status.minutes_left is None else f"  {status.minutes_left} min left"
    right = "/help  /problem  /quit "
    return (
        left.ljust(width - len(right)) + right
        if len(left) + len(right) < width
        else left[:width].ljust(width)
    )
