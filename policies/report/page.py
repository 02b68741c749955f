"""A report is a list of sections, each a list of blocks. It becomes one HTML file that needs nothing else.

Every string in a block is text: it is escaped, never read as markup. In prose, `backticks` set off code.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import count
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal

from policies.report.charts import inline_svg
from policies.text import printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MISSING = "–"
SIMULATED = "These students are simulated. The figures describe a model, and say nothing about real learners."
_SHORT = 250  # letters
_NUMERIC = re.compile(r"[-+−<>≤≥(\[ ]*\.?\d[-+−–\d.,%()\[\]±/ ]*(?:(?:to|of|min|s) ?[-+−\d.,%)\] ]*)?")


@dataclass(frozen=True)
class Text:
    text: str
    muted: bool = False


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Callout:
    """What the reader must not miss. The tone only colours it: the words must carry the meaning.

    Each line of the text is a paragraph.
    """

    text: str
    title: str = ""
    tone: Literal["neutral", "good", "warning", "bad"] = "neutral"


@dataclass(frozen=True)
class Tiles:
    """A few headline figures, each a (label, value) pair."""

    items: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    """Floats get three decimals; None and NaN become a dash. Columns of numbers align to the right."""

    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    caption: str = ""
    name: str = ""  # of its files in a paper's folder, which leaves out a table with none


Row = dict[str, Any]


def table(name: str, caption: str, rows: Iterable[Row]) -> Table:
    """Makes a table of rows that each map a header to its cell. A header that a row lacks is left blank."""
    rows = list(rows)
    headers = list(dict.fromkeys(header for row in rows for header in row))
    return Table(headers, [[row.get(header) for header in headers] for row in rows], caption, name)


@dataclass(frozen=True)
class Chart:
    """The caption is also what a screen reader says, so it should state what the chart shows."""

    figure: Figure | Callable[[], Figure]  # a function is called only if the chart is shown
    caption: str
    name: str = ""  # of its files in a paper's folder

    @cached_property
    def drawn(self) -> Figure:
        return self.figure() if callable(self.figure) else self.figure


@dataclass(frozen=True)
class Details:
    """Folded on screen, unfolded in print."""

    summary: str
    blocks: Sequence[Block]


Block = Text | Bullets | Callout | Tiles | Table | Chart | Details


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Analysis:
    """All that one analysis has to say, for the terminal, the report, the paper and programs.

    blocks: its section of the report. The paper takes their sentences, and each named table and chart.
    brief: what a terminal shows of it, within 80 columns.
    json: its figures, unrounded.
    methods: the sentences of its paragraph in the methods.
    warnings: what the researcher should settle before reporting it.
    """

    title: str
    blocks: Sequence[Block] = ()
    brief: Sequence[Block] = ()
    json: Mapping[str, Any] = field(default_factory=dict)
    methods: Sequence[str] = ()
    warnings: Sequence[str] = ()


def methods_paragraphs(analyses: Iterable[Analysis]) -> list[str]:
    """Returns a paragraph for each analysis, but for a short one, which joins the one before."""
    paragraphs: list[str] = []
    for text in filter(None, (" ".join(filter(None, each.methods)) for each in analyses)):
        paragraphs.append(f"{paragraphs.pop()} {text}" if paragraphs and len(text) < _SHORT else text)
    return paragraphs


def joined_json(analyses: Iterable[Analysis]) -> dict[str, Any]:
    """Joins the analyses' figures. Several may add keys to one object, or to each entry of one list."""

    def join(ours: Any, theirs: Any) -> Any:
        if isinstance(ours, list):
            return [join(*pair) for pair in zip(ours, theirs, strict=True)]
        if isinstance(ours, dict):
            return ours | {key: join(ours.get(key), value) for key, value in theirs.items()}
        return theirs

    return dict(reduce(join, (each.json for each in analyses), {}))


def filled(blocks: Iterable[Block]) -> list[Block]:
    """Drops the blocks that have nothing in them."""

    def content(block: Block) -> object:
        match block:
            case Details():
                return filled(block.blocks)
            case Table():
                return block.rows
            case Bullets() | Tiles():
                return block.items
            case Text() | Callout():
                return block.text
        return True

    return [block for block in blocks if content(block)]


def unfolded(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yields the blocks that have something in them, with each fold replaced by what it holds."""
    for block in filled(blocks):
        yield from unfolded(block.blocks) if isinstance(block, Details) else [block]


def render(title: str, subtitle: str, sections: Sequence[Section]) -> str:
    """Returns the whole page, without its empty sections. The same sections always give the same bytes."""
    from jinja2 import Environment, PackageLoader, StrictUndefined
    from markupsafe import Markup, escape

    chart_numbers = count(1)
    templates = Environment(
        loader=PackageLoader("policies.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        kind=lambda block: type(block).__name__,
        cell=cell_text,
        filled=filled,
        prose=lambda text: Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text)))),
        numeric_columns=numeric_columns,
        svg=lambda chart: Markup(inline_svg(chart.drawn, f"chart{next(chart_numbers)}", chart.caption)),
    )
    sections = [section for section in sections if filled(section.blocks)]
    html = templates.get_template("page.html").render(title=title, subtitle=subtitle, sections=sections)
    return printable(html)


def cell_text(value: object) -> str:
    """Returns what a table shows for a value."""
    if value is None:
        return MISSING
    if isinstance(value, Real) and not isinstance(value, Integral):
        return MISSING if math.isnan(value) else f"{float(value):z.3f}"
    return str(value)


def numeric_columns(table: Table) -> list[bool]:
    """Says of each column whether it holds only numbers."""
    columns = [[cell_text(row[index]) for row in table.rows] for index in range(len(table.headers))]
    return [all(text in ("", MISSING) or _NUMERIC.fullmatch(text) for text in texts) for texts in columns]
