"""Draws the status panel: the givens, the values found so far, and progress."""

from functools import lru_cache

from tutor.dialogue.turn import Status
from tutor.terminal.layout import NARROWEST, Line, pack

BOARD_ROWS = 2
BAR_CELLS = 10


def panel(status: Status, columns: int) -> list[Line]:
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
