"""Commands that give a study's findings and its data."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from policies import RELEASE
from policies.errors import UserError
from policies.report.page import SIMULATED, Block, Bullets, Callout, Table, Text, cell_text, unfolded
from policies.text import counted, printable
from tutor.cli.common import console, emit_json, open_study, progress, say, study_option, table
from tutor.cli.destinations import check_destination, default_folder, write
from tutor.cli.sources import (
    PATH,
    Sources,
    is_study,
    load_exports,
    names_in,
    phase_option,
    scores_option,
    with_sources,
)

if TYPE_CHECKING:
    from policies.report.page import Analysis
    from policies.report.paper import Report
    from policies.tables import Log
    from policies.tables.practice import Practice

WIDTH = 80

out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a paper's tables, figures and methods into this folder.",
)
report_option = click.option(
    "--report", type=PATH, metavar="FILE", help="The HTML report. Default: NAME-COMMAND.html, beside a study."
)


@click.command("results")
@click.option("--kcs", "by_kc", is_flag=True, help="Also print the tables for each KC.")
@click.option(
    "--idle-days",
    type=click.IntRange(min=0),
    default=14,
    show_default=True,
    help="Count an unfinished student who has been idle this long as a dropout.",
)
@click.option("--no-report", is_flag=True, help="Write no HTML report.")
@with_sources(report_option, out_option)
def results_command(
    sources: Sources,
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
    report = None if no_report else _report_path(report, sources, "results")
    results = Results(load_exports(sources.paths, sources.study_path, sources.mixed), idle_days)
    sites = results.sites
    for site, phase in sites.on_trial:
        if sites.rounds[site, phase].is_new:
            finishers = sites.finished.query("site == @site and phase == @phase")["student"]
            sources.record_look(site, "results", phase, finishers)
    if not as_json:
        show(results.printout(by_kc))
    _publish(results, results.ids, sources, report, out, as_json)


def _report_path(given: Path | None, sources: Sources, command: str) -> Path | None:
    """Returns the report's place. If its usual one will not do there is none, as the figures matter more."""
    first = sources.read[0].resolve() if sources.read[0].name in ("", "..") else sources.read[0]
    name = "pooled" if len(sources.read) > 1 else first.name if first.is_dir() else first.stem
    folder = default_folder(first) if first.is_dir() or is_study(first) else Path()
    path = given or folder / f"{name}-{command}.html"
    try:
        check_destination(path, "report", "--report")
    except UserError as reason:
        if given:
            raise
        say(f"No report was written. {reason}", err=True)
        return None
    return path


def _publish(
    made: Report,
    students: Iterable[str],
    sources: Sources,
    report: Path | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Writes the page and the paper's folder, where they are wanted, and says so."""
    from policies.report.paper import write_paper

    sources.record({"report": report, "paper's folder": out}, students)
    if report:
        write(report, made.page(), "report", "--report")
    if out:
        write_paper(out, made.paper())
    if as_json:
        emit_json(made.as_json() | {"report": report and str(report), "out": out and str(out)})
        return
    if report:
        say(f"Report, with charts and every table: {report}")
    if out:
        say(f"Tables, figures and methods: {out} (paper.tex holds them all)")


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


@click.command("effects")
@click.option(
    "--by", multiple=True, metavar="FEATURE", help="Also split at this feature's median. Repeatable."
)
@click.option(
    "--against", metavar="ACTION", help="The baseline. Default: control, none, or the first action."
)
@with_sources(scores_option, phase_option, report_option, out_option)
def effects_command(sources: Sources, by: tuple[str, ...], against: str | None, **outputs: Any) -> None:
    """Estimate each action's effects, with 95% intervals.

    Gives the effect on the next answer, the post-test and time: overall, for each KC, and along each declared
    question. A SOURCE is an export folder, a table or a study file; by default the study.
    """
    from policies.effects import analyse

    log = sources.log()
    analysis = analyse(log, names_in(by, "--by") if by else (), against, in_full=True)
    _publish_one("effects", analysis, log, log.decisions["student"].unique(), sources, **outputs)


def _publish_one(
    command: str, analysis: Analysis, log: Log | Practice, students: Iterable[str], sources: Sources,
    report: Path | None, out: Path | None, as_json: bool,
) -> None:  # fmt: skip
    """Prints one analysis of a log, and publishes it. With --json, only a named report is written."""
    from policies.report.paper import Report
    from policies.tables.decision_log import CONSTANT, SINGLE_DECISION

    report = _report_path(report, sources, command) if report or not as_json else None
    notes = [note for note in log.notes if CONSTANT not in note and SINGLE_DECISION not in note]
    label, listed = Callout(SIMULATED * log.simulated), Bullets([f"Note: {note}" for note in notes])
    if not as_json:
        show([label, *analysis.brief, listed])
    figures = {**analysis.json, "simulated": log.simulated, "notes": notes}
    findings = replace(analysis, title="Findings", blocks=[label, *analysis.blocks], json=figures)
    origin = f"Tactician {RELEASE}, from {', '.join(path.resolve().name for path in sources.read)}"
    made = Report(analysis.title, origin, [findings], [" ".join(analysis.methods)], log.simulated, notes)
    _publish(made, students, sources, report, out, as_json)


@click.command("curves")
@click.option("--kcs", multiple=True, type=PATH, metavar="FILE", help="Steps and KCs to compare. Repeatable.")
@click.option("--model", metavar="NAME", help="The tagging to plot and check. Default: the first.")
@with_sources(phase_option, report_option, out_option)
def curves_command(sources: Sources, kcs: tuple[Path, ...], model: str | None, **outputs: Any) -> None:
    """Fit learning curves, and check the KC tags.

    A SOURCE is a study, an export, a DataShop file, or any table of students, KCs and outcomes; by default
    the study.
    """
    from policies.curves import analyse_practice
    from policies.tables.practice import pooled, practice_of, read_practice, with_tagging

    tables = [path for path in sources.paths if not path.is_dir() and not is_study(path)]
    if tables and sources.phases:
        raise UserError(
            "--phase goes with a study or an export. From a table, delete the other phases' rows."
        )
    studies = replace(sources, paths=[path for path in sources.paths if path not in tables])
    logs = [practice_of(studies.log())] if studies.paths or not tables else []
    practice = reduce(with_tagging, kcs, pooled([*logs, *map(read_practice, tables)]))
    analysis = analyse_practice(practice, model, in_full=True)
    _publish_one("curves", analysis, practice, practice.steps["student"].unique(), sources, **outputs)


@click.command("export")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@study_option
@click.option(
    "--format",
    "layout",
    type=click.Choice(["csv", "datashop"], case_sensitive=False),
    default="csv",
    help="datashop adds transactions.txt to the CSV files.",
)
@click.option("--public", is_flag=True, help="Make it safe to publish: new ids, and no typed text or dates.")
def export_command(folder: Path, study_path: Path, layout: str, public: bool) -> None:
    """Write the study's tables to a folder, from one snapshot."""
    from tutor.export.folder import export

    with open_study(study_path) as study, progress("Exporting") as advance:
        counts = export(study, folder, layout == "datashop", advance, public)
    for name, rows in counts.items():
        say(f"{folder / name}: {counted(rows, 'row')}")
