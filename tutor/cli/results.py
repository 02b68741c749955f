"""`tactician results`: learning gains by phase and arm, and each arm against each other."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from policies.errors import UserError
from policies.report.page import Block, Bullets, Callout, Table, Text, cell_text, unfolded
from policies.text import printable
from tutor.cli.common import console, emit_json, json_option, say, study_option, table
from tutor.cli.destinations import check_destination, default_folder, record, write
from tutor.cli.sources import PATH, load_exports, mixed_option

if TYPE_CHECKING:
    from policies.results import Results

WIDTH = 80


@click.command("results")
@click.argument("sources", nargs=-1, type=PATH, metavar="[SOURCE]...")
@study_option
@mixed_option
@json_option
@click.option("--kcs", "by_kc", is_flag=True, help="Also print the tables for each KC.")
@click.option(
    "--idle-days",
    type=click.IntRange(min=0),
    default=14,
    show_default=True,
    help="Count an unfinished student who has been idle this long as a dropout.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a paper's tables, figures and methods into this folder.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the HTML report.  [default: beside the first source]",
)
@click.option("--no-report", is_flag=True, help="Write no HTML report.")
def command(
    sources: tuple[Path, ...],
    study_path: Path,
    mixed: bool,
    as_json: bool,
    by_kc: bool,
    idle_days: int,
    out: Path | None,
    report: Path | None,
    no_report: bool,
) -> None:
    """Report gains by phase and arm, and compare the arms.

    SOURCE is a study or an export, by default the study. Several are pooled, each as a site.
    """
    from policies.results import Results

    if report and no_report:
        raise click.UsageError("Give --report or --no-report, not both.")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise UserError(
            f"The report would be written to {report}. Give --report a new name that ends in .html."
        )
    if report:
        check_destination(report, "report", "--report")
    results = Results(load_exports(sources, study_path, mixed, features=True), idle_days)
    _record_looks(results, sources or [study_path], study_path)
    if not as_json:
        show(results.printout(by_kc))
    report = None if no_report else report or _default_report(sources or [study_path])
    if written := {what: path for what, path in {"report": report, "paper's folder": out}.items() if path}:
        record(written, results.ids, sources, study_path)
    if report:
        write(report, results.page(), "report", "--report")
    if out:
        from policies.report.paper import write_paper

        write_paper(out, results.paper())
    if as_json:
        emit_json(results.as_json() | {"report": report and str(report), "out": out and str(out)})
        return
    if report:
        say(f"Report, with charts, each KC and each test part: {report}")
    if out:
        say(f"Tables, figures and methods: {out} (paper.tex holds them all)")


def _default_report(sources: Sequence[Path]) -> Path | None:
    """Returns the report's usual place, or None if it cannot go there: the figures matter more."""
    first = sources[0].resolve() if sources[0].name in ("", "..") else sources[0]
    name = "pooled" if len(sources) > 1 else first.name if first.is_dir() else first.stem
    path = default_folder(first) / f"{name}-results.html"
    try:
        check_destination(path, "report", "--report")
    except UserError as reason:
        say(f"No report was written. {reason}", err=True)
        return None
    return path


def _record_looks(results: Results, sources: Sequence[Path], default: Path) -> None:
    """Tells the study behind each source that its rounds' outcomes have been seen at this size."""
    from tutor.study.design.looks import record_look
    from tutor.study.privacy.origins import studies_behind
    from tutor.study.storage.errors import StudyError
    from tutor.study.storage.file import Study

    sites = results.sites
    for site, phase in sites.on_trial:
        if sites.rounds[site, phase].is_new:
            finishers = sites.finished.query("site == @site and phase == @phase")["student"]
            for path in studies_behind(sources[site - 1], default):
                with suppress(StudyError), Study.open(path) as study:
                    record_look(study, "results", phase, finishers)


def show(blocks: Iterable[Block]) -> None:
    """Prints tables and prose within 80 columns."""
    for block in unfolded(blocks):
        if isinstance(block, Table):
            _say(block.caption, bold=True)
            console().print(
                table(block.headers, [list(map(cell_text, row)) for row in block.rows]), width=WIDTH
            )
        elif isinstance(block, Text):
            _say(block.text)
        elif isinstance(block, Bullets):
            for line in block.items:
                _say(line, "- ")
        elif isinstance(block, Callout):
            if block.title:
                _say(block.title, bold=True)
            for line in block.text.split("\n"):
                _say(line, "- " * bool(block.title))
        click.echo()


def _say(text: str, bullet: str = "", bold: bool = False) -> None:
    unbroken = re.sub(" ([=<]) ", "\xa0\\1\xa0", printable(text))  # keeps "p = 0.2" on one line
    lines = textwrap.wrap(unbroken, WIDTH - len(bullet), break_on_hyphens=False)
    click.secho(bullet + f"\n{' ' * len(bullet)}".join(lines).replace("\xa0", " "), bold=bold or None)
