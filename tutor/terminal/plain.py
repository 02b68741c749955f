"""Draws turns in the line mode, for pipes and terminals that cannot draw: each prompt takes one line."""

from typing import TextIO

from policies.text import printable
from tutor.dialogue.engine import MAX_LINE
from tutor.dialogue.turn import Turn
from tutor.terminal.layout import lay_out
from tutor.terminal.wording import worded

COLUMNS = 80


def as_text(turn: Turn) -> str:
    """Gives what was said, and the next prompt if there is one."""
    said = "".join(f"{text}\n" for _, text in lay_out(worded(turn), COLUMNS, turn.status.verbatim))
    if not turn.prompt:
        return said
    return said + ("\n[Enter to go on] > " if turn.prompt.kind == "go_on" else "\n> ")


class Lines:
    def __init__(self, keys: TextIO, out: TextIO) -> None:
        self._keys, self._out, self._echo = keys, out, ""

    async def show(self, turn: Turn) -> str | None:
        print(self._echo + as_text(turn), end="", file=self._out, flush=True)
        line = self._read() if turn.prompt else None
        # Printed with the reply, so only once the line is stored.
        self._echo = f"{printable(line or '')}\n" if line is None or not self._keys.isatty() else ""
        return line

    def _read(self) -> str | None:
        try:
            line = rest = self._keys.readline(MAX_LINE)
            while rest and not rest.endswith("\n"):
                rest = self._keys.readline(MAX_LINE)
        except KeyboardInterrupt:
            return None
        return line.rstrip("\r\n") if line else None
