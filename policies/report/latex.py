"""Writes tables, figures and paragraphs as LaTeX that any engine compiles. Every string stays text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from policies.report.page import Table, cell_text, numeric_columns
from policies.text import printable

PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=1in]{geometry}
\usepackage{array,booktabs,graphicx,longtable}
"""
_GREEK = {
    unicodedata.lookup(f"GREEK {case} LETTER {name.replace('ambda', 'amda')}"): rf"\{name}"
    for case, names in {
        "SMALL": "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
        "upsilon phi chi psi omega",
        "CAPITAL": "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega",
    }.items()
    for name in names.split()
}
_MATHS = _GREEK | {"−": "-", "≤": r"\leq", "≥": r"\geq", "≈": r"\approx", "√": r"\surd", "→": r"\to"}
_COMMANDS = {
    **{sign: rf"\{sign}" for sign in "#$%&_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # after \\, they would be read as its options
    **{sign: rf"\ensuremath{{{command}}}" for sign, command in _MATHS.items()},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
}
# What pdfLaTeX can set in the T1 encoding: most Latin letters, and common punctuation.
_SETTABLE = re.compile(
    "[ -~\xa0-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017e–—‘’“”…•€†‡]"
)
_LINE = 112  # letters of a table that fit between the margins
_FLOAT_LINES = 40  # a longer table breaks across pages
_WORD = 24  # a longer word may break anywhere


def escape(text: str) -> str:
    """Returns LaTeX that prints the text. A letter that pdfLaTeX lacks is given there as its code point."""

    def letter(sign: str) -> str:
        if sign in _COMMANDS or _SETTABLE.match(sign):
            return _COMMANDS.get(sign, sign)
        return rf"\ifdefined\Umathcode {sign}\else{{[U+{ord(sign):04X}]}}\fi{{}}"

    words = unicodedata.normalize("NFC", printable(text)).split()
    source = " ".join((r"\allowbreak{}" * (len(word) > _WORD)).join(map(letter, word)) for word in words)
    source = re.sub(r"([-,'])(?=\1)", r"\1{}", source)  # two of these would join into another sign
    return re.sub(r"(?<![^ (])-(?=\d)", r"\\ensuremath{-}", source)


def comment(text: str) -> str:
    return f"% {' '.join(printable(text).split())}\n"


def paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"{escape(text)}\n\n" for text in texts)


def figure(name: str, caption: str) -> str:
    """Includes the file `name`.pdf at its own size, or smaller if it would not fit the page."""
    size = r"width=\linewidth,height=0.85\textheight,keepaspectratio"
    return (
        f"\\begin{{figure}}[!htbp]\n\\centering\n\\includegraphics[{size}]{{{name}.pdf}}\n"
        f"\\caption{{{escape(caption)}}}\\label{{fig:{name}}}\n\\end{{figure}}\n"
    )


def table(figures: Table, name: str, remark: str = "") -> str:
    """Returns a table with the label tab:`name`. It needs the packages of PREAMBLE."""
    cells = [list(figures.headers), *([cell_text(value) for value in row] for row in figures.rows)]
    header, *rows = (" & ".join(map(escape, row)) + " \\\\\n" for row in cells)
    columns = _columns(cells, numeric_columns(figures))
    caption = f"\\caption{{{escape(figures.caption + remark)}}}\\label{{tab:{name}}}"
    size, head = "\\footnotesize\\setlength{\\tabcolsep}{4pt}\n", f"\\toprule\n{header}\\midrule\n"
    if _is_long(figures):
        return (
            f"{{{size}\\setlength{{\\LTcapwidth}}{{\\linewidth}}\n\\begin{{longtable}}{{{columns}}}\n"
            f"{caption}\\\\\n{head}\\endfirsthead\n{head}\\endhead\n"
            f"{''.join(rows)}\\bottomrule\n\\end{{longtable}}}}\n"
        )
    return (
        f"\\begin{{table}}[!htbp]\n\\centering\n{caption}\n\\smallskip{size}\\begin{{tabular}}{{{columns}}}\n"
        f"{head}{''.join(rows)}\\bottomrule\n\\end{{tabular}}\n\\end{{table}}\n"
    )


def include(name: str, figures: Table) -> str:
    """Includes a table's file. A long table does not float, so those before it are put out first."""
    return "\\clearpage\n" * _is_long(figures) + f"\\input{{{name}}}\n"


def _is_long(figures: Table) -> bool:
    lines = (1 + max(len(cell_text(value)) for value in row) // (_LINE // 3) for row in figures.rows)
    return sum(lines) > _FLOAT_LINES


def _columns(cells: list[list[str]], numeric: list[bool]) -> str:
    """Aligns numbers to the right, and wraps the widest columns of text until the table fits a line."""
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    limit = min(max(widths), _LINE)

    def total() -> int:
        return sum(
            2 + (each if right else min(each, limit)) for each, right in zip(widths, numeric, strict=True)
        )

    while limit > 10 and total() > _LINE:
        limit -= 1
    wrapped = rf">{{\raggedright\arraybackslash}}p{{{limit / _LINE:.3f}\linewidth}}"
    return "".join(
        "r" if right else "l" if width <= limit else wrapped
        for width, right in zip(widths, numeric, strict=True)
    )


def document(title: str, subtitle: str, sections: Mapping[str, str]) -> str:
    """Returns a whole document. The sections' bodies are LaTeX already."""
    body = "".join(f"\\section*{{{escape(heading)}}}\n{source}\n" for heading, source in sections.items())
    return (
        f"{PREAMBLE}\\begin{{document}}\n\\sloppy\n"
        f"\\begin{{center}}\n{{\\Large {escape(title)}\\par}}\\medskip\n"
        f"{escape(subtitle)}\n\\end{{center}}\n{body}\\end{{document}}\n"
    )
