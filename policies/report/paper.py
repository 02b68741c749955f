"""Gives analyses as a page, and as a paper's folder: tables, figures, the methods, and a whole draft."""

import csv
import hashlib
import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from policies.errors import UserError
from policies.files import staged
from policies.report import latex, page
from policies.report.charts import figure_file
from policies.report.page import Analysis, Block, Bullets, Callout, Chart, Section, Table, Text, unfolded
from policies.report.panels import STAMP
from policies.report.wording import Cell
from policies.tables.sheet import MANIFEST
from policies.text import inert_cell, printable

JSON_FILE = "results.json"  # every figure, and a digest of each file that was written with it


@dataclass
class Report:
    """Analyses that are published together. `methods` are paragraphs, and `notes` follow them on the page."""

    title: str
    origin: str
    analyses: Sequence[Analysis]
    methods: Sequence[str]
    simulated: bool
    notes: Sequence[str] = ()

    def as_json(self) -> dict[str, Any]:
        return page.joined_json(self.analyses)

    def page(self) -> str:
        sections = [Section(each.title, each.blocks) for each in self.analyses]
        methods = Section("Methods", [*map(Text, self.methods), Bullets(self.notes)])
        return page.render(self.title, self.origin, [*sections, methods])

    def paper(self) -> dict[str, bytes]:
        """Returns each file's content by its name. The same analyses always give the same bytes."""
        methods, origin, label = self.methods, self.origin, f" {STAMP}." * self.simulated
        sources, sections = {"methods.tex": latex.paragraphs(methods)}, {"Methods": "\\input{methods}\n"}
        texts, files = {"methods.txt": printable("\n\n".join(methods)) + "\n"}, {}
        for analysis in self.analyses:
            prose, floats = "", ""
            for block in unfolded(analysis.blocks):
                if isinstance(block, Table) and block.name:
                    sources[f"{block.name}.tex"] = latex.table(block, block.name, label)
                    texts[f"{block.name}.csv"] = _csv(block, self.simulated)
                    floats += latex.include(block.name, block)
                elif isinstance(block, Chart) and block.name:
                    for form in ("svg", "pdf"):
                        files[f"{block.name}.{form}"] = figure_file(block.drawn, form, origin)
                    floats += latex.figure(block.name, block.caption + label)
                else:
                    prose += latex.paragraphs(line.replace("`", '"') for line in _sentences(block))
            if prose or floats:
                sections[analysis.title] = f"{prose}{floats}\\clearpage\n"
        sources["paper.tex"] = latex.document(self.title, origin, sections)
        texts |= {name: latex.comment(origin) + source for name, source in sources.items()}
        files |= {name: text.encode() for name, text in texts.items()}
        listing = self.as_json() | {"files": {name: _digest(content) for name, content in files.items()}}
        for key in ("audit", "notes"):  # they have ids, and this folder gets passed around
            listing.pop(key, None)
        return files | {JSON_FILE: json.dumps(listing, indent=1, allow_nan=False).encode()}


def _sentences(block: Block) -> list[str]:
    """Returns a block's prose, a paragraph at a time."""
    if isinstance(block, Callout):
        return [f"{block.title}. " * bool(block.title) + block.text]
    if isinstance(block, Bullets):
        return list(block.items)
    return [block.text] if isinstance(block, Text) else []


def write_paper(folder: Path, files: dict[str, bytes]) -> None:
    """Writes the files, and removes those of an earlier run. It never touches a file that someone edited."""
    try:
        if (folder / MANIFEST).exists():
            raise UserError(f"{folder} holds an export. Name another folder with --out.")
        earlier = _unedited(folder)
        if taken := sorted(name for name in files.keys() - earlier if (folder / name).exists()):
            raise UserError(
                f"{folder / taken[0]} was edited, or not written by this command, so nothing was written to "
                f"{folder}. Move that file, or name another folder with --out."
            )
        with staged(folder) as draft:
            draft.mkdir(mode=0o700)
            for name, content in files.items():
                (draft / name).write_bytes(content)
        for name in earlier - files.keys():
            (folder / name).unlink()
    except OSError as error:
        raise UserError(
            f"{folder} cannot be written: {error.strerror}. Name another folder with --out."
        ) from error


def _unedited(folder: Path) -> set[str]:
    """Names the files in the folder that are still as an earlier run wrote them."""
    try:
        digests = dict(json.loads((folder / JSON_FILE).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return set()
    present = (path for path in folder.iterdir() if path.name in digests and path.is_file())
    return {
        JSON_FILE,
        *(path.name for path in present if _digest(path.read_bytes()) == digests[path.name]),
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _csv(table: Table, simulated: bool) -> str:
    """Gives each unrounded number a column of its own."""
    records = []
    for row in table.rows:
        cells = {}
        for at, cell in enumerate(row):
            for suffix, each in (cell.values if isinstance(cell, Cell) else {"": cell}).items():
                if each is not None:
                    cells[at, suffix] = inert_cell(each) if isinstance(each, str) else each
        records.append(cells)
    found = dict.fromkeys(column for record in records for column in record)
    columns = [
        column
        for at in range(len(table.headers))
        for column in [key for key in found if key[0] == at] or [(at, "")]
    ]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(
        [inert_cell(table.headers[at] + suffix) for at, suffix in columns] + ["Simulated"] * simulated
    )
    writer.writerows([record.get(column) for column in columns] + [1] * simulated for record in records)
    return text.getvalue()
