"""Draws turns on a screen: the dialogue scrolls, with the input and a status panel at its foot."""

from prompt_toolkit import Application
from prompt_toolkit.application import get_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Dimension, HSplit, Layout, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style

from tutor.dialogue.commands import read_command
from tutor.dialogue.conversation import Conversation, Runner, at_once, converse
from tutor.dialogue.engine import MAX_LINE
from tutor.dialogue.events import Said
from tutor.dialogue.turn import Prompt, Turn
from tutor.terminal.layout import BLANK, Line, lay_out, panel
from tutor.terminal.wording import worded

# The terminal's own palette, so that light and dark themes both work. Nothing rests on colour alone.
STYLE = Style.from_dict(
    {
        "heading": "bold ansiblue",
        "ask": "bold",
        "code": "bold",
        "right": "bold ansigreen",
        "wrong": "bold ansired",
        "hint": "ansimagenta",
        "help": "ansimagenta",
        "note": "italic",
        "instruction": "italic",
        "student": "ansicyan",
        "prompt": "bold ansicyan",
        "board": "ansiblue",
        "found": "ansiblue",
        "bar": "reverse",
    }
)
INPUT_ROWS = 3


class _Entry(Buffer):
    def save_to_undo_stack(self, clear_redo_stack: bool = True) -> None:
        """No undo: a copy of the line at each key would let one student fill a server's memory."""


class _LineReader(Application[str]):
    def invalidate(self) -> None:
        """Waits for the keys that came with this one: a line that Enter has taken needs no drawing."""
        if self.loop:
            self.loop.call_soon(self._invalidate_unless_done)

    def _invalidate_unless_done(self) -> None:
        if not self.is_done:
            super().invalidate()


async def on_screen(conversation: Conversation, run: Runner = at_once) -> None:
    """Converses on the input and output of prompt-toolkit's current app session."""
    # Raw between prompts too, or keys typed ahead would be echoed into the dialogue.
    with get_app_session().input.raw_mode():
        await converse(conversation, _Screen(), run)


class _Screen:
    _turn: Turn

    def __init__(self) -> None:
        self._typed = ""
        self._paging = self._printed = False
        self._buffer = _Entry(multiline=False, accept_handler=self._accept)
        entry = BufferControl(self._buffer, input_processors=[BeforeInput(self._prompt, "class:prompt")])
        windows = [
            Window(entry, wrap_lines=True, height=Dimension(min=1, max=INPUT_ROWS), dont_extend_height=True),
            Window(FormattedTextControl(lambda: _styled(self._panel())), dont_extend_height=True),
        ]
        self._app = _LineReader(
            Layout(HSplit(windows)),
            style=STYLE,
            include_default_pygments_style=False,
            key_bindings=self._keys(),
            erase_when_done=True,
            max_render_postpone_time=None,  # screens that share a loop would spin, each waiting for the rest
        )
        if isinstance(self._app.output, Vt100_Output):
            self._app.output.enable_cpr = False  # asking for the cursor's row stalls some terminals

    async def show(self, turn: Turn) -> str | None:
        self._turn = turn
        try:
            self._typed = await self._draw() or (await self._read() if turn.prompt else "")
        except EOFError:
            self._typed = ""
            return None
        return self._typed

    @property
    def _columns(self) -> int:
        return self._app.output.get_size().columns

    async def _read(self) -> str:
        return await self._app.run_async(handle_sigint=False, set_exception_handler=False)

    async def _draw(self) -> str:
        """Prints the turn a screenful at a time, so that all is read. Returns a command typed at a stop."""
        if self._typed.strip():
            self._print(lay_out([Said("student", self._typed)], self._columns)[1:])
        lines = lay_out(worded(self._turn), self._columns, self._turn.status.verbatim)
        if not self._typed.strip() and self._printed:
            lines = lines[1:]
        lines.append(BLANK)
        rows = max(self._app.output.get_size().rows, 8)
        while self._turn.prompt and len(lines) + len(self._panel()) > rows:
            page = _screenful(lines, rows - 1)
            self._print(lines[:page])
            lines, self._paging = lines[page:], True
            draft = await self._read()
            self._paging = False
            if read_command(draft):
                self._print(lines)
                return draft
            self._buffer.insert_text(draft)
        self._print(lines)
        return ""

    def _print(self, lines: list[Line]) -> None:
        if lines:
            self._printed = True
            # The shortcut of this name rebuilds its default styles at each call: a third of a reply's cost.
            print_formatted_text(self._app.output, _styled([*lines, BLANK]), STYLE)

    def _prompt(self) -> str:
        if self._paging:
            return "[Enter for more] "
        return "[Enter to go on] " if self._turn.prompt == Prompt("go_on") else "> "

    def _panel(self) -> list[Line]:
        return [] if self._paging else panel(self._turn.status, self._columns)

    def _accept(self, buffer: Buffer) -> bool:
        self._app.exit(result=buffer.text)
        return False

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("c-c")
        @keys.add("c-d")
        def leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError())

        @keys.add(Keys.BracketedPaste)
        @keys.add(Keys.Any)
        def insert(event: KeyPressEvent) -> None:
            """A paste is one answer, however many lines it has."""
            if event.key_sequence[0].key == Keys.BracketedPaste or len(event.key_sequence[0].key) == 1:
                text = " ".join(event.data.splitlines())
                self._buffer.insert_text(text[: max(MAX_LINE - len(self._buffer.text), 0)])

        return keys


def _screenful(lines: list[Line], rows: int) -> int:
    """Counts the lines to show now: up to a paragraph's end, and never the last paragraph."""
    ends = [at + 1 for at, line in enumerate(lines[:-1][:rows]) if not line[1] and at >= rows // 3]
    return ends[-1] if ends else min(rows, len(lines) - 1)


def _styled(lines: list[Line]) -> FormattedText:
    fragments = [fragment for role, text in lines for fragment in ((f"class:{role}", text), ("", "\n"))]
    return FormattedText(fragments[:-1])
