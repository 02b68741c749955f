"""One look for every chart, and the way from a matplotlib figure into a page or a file.

Draw inside `styled()`, as a `with` block or a decorator, on a figure from `new_figure`.
"""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from policies.text import printable

if TYPE_CHECKING:  # matplotlib takes half a second to import, which only drawing should cost
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which readers with a colour deficiency can tell apart.
BLUE, ORANGE, GREEN, PURPLE, SKY, AMBER = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#e69f00"
PALETTE = (BLUE, ORANGE, GREEN, PURPLE, SKY, AMBER)
INK, GREY, FAINT = "#1c2530", "#66717e", "#e3e7ec"
WIDTH = 9.0  # inches that fill the page's column
PRINT_WIDTH = 6.5  # inches between a paper's margins; such a figure is enlarged to fill the column

STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.grid": True,
    "axes.labelcolor": INK,
    "axes.prop_cycle": f"cycler(color={list(PALETTE)})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "font.size": 10,
    "grid.color": FAINT,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "svg.fonttype": "none",
    "svg.hashsalt": "tactician",
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.color": GREY,
    "ytick.labelcolor": INK,
}
PRINT_STYLE: dict[Any, Any] = {
    "axes.titlesize": 8.5,
    "font.size": 8,
    "lines.linewidth": 1.1,
    "lines.markersize": 4,
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


@contextmanager
def styled(*others: dict[Any, Any]) -> Iterator[None]:
    """Applies the common style, whatever the user's own matplotlib settings are."""
    import matplotlib.style

    with matplotlib.style.context(["default", STYLE, *others]):
        yield


for_print = partial(styled, PRINT_STYLE)  # in the sizes for a figure of PRINT_WIDTH


def new_figure(height: float = 3.6, width: float = WIDTH, layout: Any = "constrained") -> Figure:
    """Makes a figure that needs no display and is not kept by pyplot."""
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout=layout)


def figure_file(figure: Figure, form: str, origin: str = "") -> bytes:
    """Returns the figure as an `svg` or `pdf` file that names its origin, and has no date."""
    undated = ("Creator", "Date", "Format", "Type") if form == "svg" else ("CreationDate",)
    metadata = dict.fromkeys(undated) | ({"Creator": printable(origin)} if origin else {})
    drawn = io.BytesIO()
    with for_print() if figure.get_figwidth() == PRINT_WIDTH else styled(), warnings.catch_warnings():
        # An SVG's viewer draws the letters, with fonts that matplotlib does not have.
        warnings.filterwarnings("ignore", message="Glyph .* missing from font")
        _keep_text_literal(figure)
        figure.savefig(drawn, format=form, metadata=metadata)
    return (
        drawn.getvalue() if form == "pdf" else _NOT_IN_XML.sub("\ufffd", drawn.getvalue().decode()).encode()
    )


def inline_svg(figure: Figure, name: str, description: str) -> str:
    """Returns an <svg> element whose ids all start with `name`, so that many can share a page."""
    root = ElementTree.fromstring(figure_file(figure, "svg"))
    for element in root.iter():
        element.tag = _without_namespace(element.tag)
        element.attrib = dict(_local_attribute(key, value, name) for key, value in element.items())
    inches = WIDTH if figure.get_figwidth() == PRINT_WIDTH else figure.get_figwidth()
    root.attrib = {
        "viewBox": root.attrib["viewBox"],
        "role": "img",
        "aria-label": description,
        "style": f"width: {min(100, 100 * inches / WIDTH):.0f}%",
    }
    return ElementTree.tostring(root, encoding="unicode")


def _keep_text_literal(figure: Figure) -> None:
    """Keeps a name with two dollar signs from being set as a formula."""
    from matplotlib.text import Text
    from matplotlib.ticker import LogFormatterMathtext, NullFormatter

    for text in figure.findobj(Text):
        text.set_parse_math(False)
    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            if isinstance(axis.get_major_formatter(), LogFormatterMathtext):
                axis.set_major_formatter("{x:g}")
            if isinstance(axis.get_minor_formatter(), LogFormatterMathtext):
                axis.set_minor_formatter(NullFormatter())


def _without_namespace(tag: str) -> str:
    return tag.rpartition("}")[2]


def _local_attribute(key: str, value: str, name: str) -> tuple[str, str]:
    key = _without_namespace(key)
    if key == "id":
        return key, f"{name}-{value}"
    if key == "href" and value.startswith("#"):
        return key, f"#{name}-{value[1:]}"
    return key, value.replace("url(#", f"url(#{name}-")
