"""Sets a course's plain text as HTML: paragraphs, displayed formulas, tables and text drawings."""

import re
from functools import lru_cache
from itertools import groupby
from textwrap import dedent

from jinja2.utils import urlize
from markupsafe import Markup, escape

from tutor.course.model import Course
from tutor.web.mathml import typeset

MOST_COLUMNS = 6
_CELL = re.compile(r"\S+(?: \S+)*")
_STROKES = re.compile(r"__|--|\\|(?:^| )[|/^v]+(?:  |$)|(?:^|  )[^\w\s]+(?:  |$)", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.?!] )")
# What is quoted, or is about typing, shows the keys to press, and so stays as it is.
_QUOTED, _TYPING = re.compile(r'("[^"]*")'), re.compile(r"\b[Tt]yp(?:e|ed|ing)\b(?! of)")
# Where an address may begin or end with no space beside it, which urlize alone would not see.
_LINK_EDGES = re.compile(
    r"""(?<=[(\[:"“‘'])(?<!\w')(?=https?://|www\.|[\w.+-]+@)"""
    r"""|(?=[;:!?\]"”’'][.,;)]*(?:\s|$))"""
)
_UNIT_SPACE = re.compile(r"(?<=\d) (?=(?:[kcm]?m|k?g|k?[JN]|s|degrees)\b(?![^<>]*>))")


def linked(text: str) -> Markup:
    """Escapes a text, and makes links of its web and mail addresses."""
    pieces = _LINK_EDGES.split(text)
    return Markup("".join(urlize(piece, rel="noopener noreferrer", target="_blank") for piece in pieces))


def verbatim(text: str) -> Markup:
    """Sets a researcher's text as it is written, line by line."""
    paragraphs = re.split(r"\n[ \t]*\n", "\n".join(text.splitlines()).strip("\n"))
    return Markup().join(Markup('<p class="verbatim">{}</p>').format(linked(each)) for each in paragraphs)


class Typesetter:
    """Sets the texts of one course, each once."""

    def __init__(self, course: Course) -> None:
        keys = (question.key for question in course.questions.values())
        self._symbols = {symbol for key in keys for symbol in key.get("symbols", ())}
        self._symbols |= {name for names in course.values.values() for name in names if name[0].isupper()}
        self.line = lru_cache(maxsize=8192)(self._line)
        self.text = lru_cache(maxsize=8192)(self._text)

    def _line(self, text: str) -> Markup:
        sentences = (
            Markup().join(
                escape(part) if _TYPING.search(sentence) or at % 2 else typeset(part, self._symbols)
                for at, part in enumerate(_QUOTED.split(sentence))
            )
            for sentence in _SENTENCE_END.split(text)
        )
        return Markup(_UNIT_SPACE.sub("\u00a0", "".join(sentences)))

    def _text(self, text: str) -> Markup:
        """Indented lines stand as typed; other lines flow together, up to a blank one."""
        runs = groupby(text.expandtabs(4).splitlines(), lambda line: line.strip() and line.startswith("  "))
        return Markup().join(
            self._display(list(lines))
            if indented
            else Markup("<p>{}</p>").format(self._line(" ".join(line.strip() for line in lines)))
            for indented, lines in runs
            if indented != ""
        )

    def _display(self, lines: list[str]) -> Markup:
        rows = [{cell.start(): cell[0] for cell in _CELL.finditer(line)} for line in lines]
        columns, typed = sorted({start for row in rows for start in row}), dedent("\n".join(lines))
        if _STROKES.search(typed) or len(columns) > min(max(map(len, rows)), MOST_COLUMNS):
            return Markup('<pre tabindex="0" translate="no">{}</pre>').format(typed)
        cells = (
            Markup().join(Markup("<td>{}</td>").format(self._line(row.get(at, ""))) for at in columns)
            for row in rows
        )
        body = Markup().join(Markup("<tr>{}</tr>").format(row) for row in cells)
        return Markup('<table class="display" role="presentation">{}</table>').format(body)
