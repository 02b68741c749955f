"""The line mode over SSH, in which a paste or a dropped connection must not answer a question."""

import asyncio

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from policies.text import printable
from tutor.course.protocol import TESTS
from tutor.dialogue.engine import MAX_LINE
from tutor.dialogue.turn import Turn
from tutor.ssh.channel import Channel
from tutor.terminal.plain import as_text

PASTE_SECONDS = 0.05  # lines that come this close together were not typed

SEVERAL_LINES = "Several lines came at once, so none was taken. Type your answer on one line.\n\n> "
TOO_EARLY = "\nWhat you sent before this question was shown is not taken as your answer.\n"


class LineMode:
    """Takes one line for each prompt. In a test, a person's line counts only if it came alone, and in turn.

    A script sends its lines without waiting for the first prompt, or ends its input with the first of them.
    """

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._line = ""  # typed so far
        self._scripted: bool | None = None
        self._left = False

    async def show(self, turn: Turn) -> str | None:
        if self._scripted is None and self._channel.has_input:
            self._scripted = True
        testing = bool(turn.prompt and turn.prompt.kind != "go_on" and turn.status.stage in TESTS)
        early = testing and not self._scripted and (await self._lines_at_hand() or self._line.strip())
        if early:
            self._line = ""
        with self._channel.quota.charged():
            self._channel.write_lines(TOO_EARLY * bool(early) + as_text(turn))
        while turn.prompt and (line := await self._read_line()) is not None:
            if self._scripted is None or (testing and not self._scripted):
                await asyncio.sleep(PASTE_SECONDS)
            if self._scripted is None:
                self._scripted = self._channel.input_ended
            if self._scripted or not testing:
                return line
            lines = [line] * bool(line.strip()) + await self._lines_at_hand()
            if len(lines) < 2:
                return "".join(lines)
            self._line = ""
            self._channel.write_lines(SEVERAL_LINES)
        return None

    async def _read_line(self, wait: bool = True) -> str | None:
        """Gives None at the end of input: a line without its Enter was never sent."""
        while not self._left and (keys := await self._channel.keys(wait)):
            for press in keys:
                if press.key == Keys.Enter:
                    line, self._line = self._line, ""
                    self._echo("\n")
                    return line
                if press.key in (Keys.ControlC, Keys.ControlD):
                    self._left = True
                    break
                self._edit(press)
        return None

    async def _lines_at_hand(self) -> list[str]:
        """Takes every line that has already come, and gives the first two that are not blank."""
        lines: list[str] = []
        while (line := await self._read_line(wait=False)) is not None:
            if line.strip() and len(lines) < 2:
                lines.append(line)
        return lines

    def _edit(self, press: KeyPress) -> None:
        if press.key == Keys.Backspace and self._line:
            self._line = self._line[:-1]
            self._echo("\b \b")
        elif press.key == Keys.BracketedPaste or len(press.key) == 1:
            text = " ".join(press.data.splitlines())[: MAX_LINE - len(self._line)]
            self._line += text
            self._echo(printable(text))

    def _echo(self, text: str) -> None:
        """A client with a terminal leaves echoing and erasing to the server."""
        if self._channel.terminal:
            self._channel.write_lines(text)
