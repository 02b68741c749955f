"""Commands that give a study's findings and its data."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from policies import RELEASE
from policies.errors import UserError
from policies.report.page import Block, Bullets, Callout, Table, Text, cell_text, unfolded
from policies.text import printable
from tutor.cli import sources as shared
from tutor.cli.common import (
    console,
    counted,
    emit_json,
    json_option,
    open_study,
    progress,
    say,
    study_option,
    table,
)
from tutor.cli.destinations import check_destination, default_folder, record, write
from tutor.cli.sources import PATH, load_exports, mixed_option
from tutor.study import Study, StudyError, record_look, studies_behind

if TYPE_CHECKING:
    from policies.report.page import Analysis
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
def results_command(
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
    results = Results(load_exports(sources, study_path, mixed), idle_days)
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


def analysis_options(command: shared.Command) -> shared.Command:
    """Adds the sources and options that `effects` and `curves` share."""
    for option in (
        json_option,
        study_option,
        shared.mixed_option,
        click.option("--out", type=shared.PATH, metavar="DIR", help="Write a paper's parts here."),
        click.option(
            "--report", type=shared.PATH, metavar="FILE",
            help="The HTML page. Default: NAME-COMMAND.html, and none with --json.",
        ),
        click.option("--phase", "phases", multiple=True, metavar="N", help="Use only these phases."),
        click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=shared.PATH),
    ):  # fmt: skip
        command = option(command)
    return command


@click.command("effects")
@click.option(
    "--by", multiple=True, metavar="FEATURE", help="Also split at this feature's median. Repeatable."
)
@click.option(
    "--against", metavar="ACTION", help="The baseline. Default: control, none, or the first action."
)
@click.option("--scores", type=shared.PATH, metavar="FILE", help="Test scores for one table of decisions.")
@analysis_options
def effects_command(
    sources: tuple[Path, ...],
    by: tuple[str, ...],
    against: str | None,
    scores: Path | None,
    phases: tuple[str, ...],
    report: Path | None,
    out: Path | None,
    mixed: bool,
    study_path: Path,
    as_json: bool,
) -> None:
    """Estimate each action's effects, with 95% intervals.

    Gives the effect on the next answer, the post-test and time: overall, for each KC, and along each declared
    question. A SOURCE is an export folder, a table or a study file; by default the study.
    """
    from policies.effects import analyse

    log = shared.load(sources, study_path, scores, phases, mixed)
    analysis = analyse(log, shared.names_in(by, "--by") if by else (), against, in_full=True)
    students = log.decisions["student"].unique()
    publish(
        "effects", analysis, students, log.simulated, log.notes, sources, study_path, report, out, as_json
    )


def publish(
    name: str,
    analysis: Analysis,
    students: Iterable[str],
    simulated: bool,
    notes: Sequence[str],
    sources: Sequence[Path],
    study_path: Path,
    report: Path | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Prints one analysis, and writes its report and its folder for a paper."""
    from policies.report.page import Bullets, Callout, Section, Text, render
    from policies.tables.decision_log import CONSTANT, SINGLE_DECISION
    from policies.training_page import SIMULATED

    notes = [note for note in notes if CONSTANT not in note and SINGLE_DECISION not in note]
    paths = [path.resolve() for path in sources or [study_path]]
    if report:
        check_destination(report, "report", "--report")
    elif not as_json:
        ours = paths[0].is_dir() or shared.is_study(paths[0])
        folder = default_folder(paths[0]) if ours else Path()
        report = folder / f"{'pooled' if paths[1:] else paths[0].stem}-{name}.html"
    warning = Callout(SIMULATED * simulated)
    if not as_json:
        show([warning, *analysis.brief, Bullets([f"Note: {note}" for note in notes])])
    if written := {what: path for what, path in {"report": report, "paper's folder": out}.items() if path}:
        record(written, students, sources, study_path)
    origin = f"Tactician {RELEASE}, from {', '.join(path.name for path in paths)}"
    if report:
        methods = Section("Methods", [Text(" ".join(analysis.methods)), Bullets(notes)])
        page = render(analysis.title, origin, [Section("Findings", [warning, *analysis.blocks]), methods])
        write(report, page, "report", "--report")
    if out:
        from policies.report.paper import paper_files, write_paper

        write_paper(out, paper_files(analysis.title, origin, [analysis], simulated))
    if as_json:
        files = {"report": report and str(report), "out": out and str(out)}
        emit_json({**analysis.json, "simulated": simulated, "notes": notes, **files})
        return
    say(f"Report, with plots: {report}")
    if out:
        say(f"Tables, figures and methods: {out} (paper.tex holds them all)")


@click.command("curves")
@click.option(
    "--kcs", multiple=True, type=shared.PATH, metavar="FILE", help="Steps and KCs to compare. Repeatable."
)
@click.option("--model", metavar="NAME", help="The tagging to plot and check. Default: the first.")
@analysis_options
def curves_command(
    sources: tuple[Path, ...],
    kcs: tuple[Path, ...],
    model: str | None,
    phases: tuple[str, ...],
    report: Path | None,
    out: Path | None,
    mixed: bool,
    study_path: Path,
    as_json: bool,
) -> None:
    """Fit learning curves, and check the KC tags.

    A SOURCE is a study, an export, a DataShop file, or any table of students, KCs and outcomes; by default
    the study.
    """
    from policies.curves import analyse_practice
    from policies.tables.practice import pooled, practice_of, read_practice, with_tagging

    tables = [source for source in sources if not source.is_dir() and not shared.is_study(source)]
    if tables and phases:
        raise UserError(
            "--phase goes with a study or an export. From a table, delete the other phases' rows."
        )
    logs = [read_practice(table) for table in tables]
    if len(tables) < len(sources) or not sources:
        studies = [source for source in sources if source not in tables]
        logs.insert(0, practice_of(shared.load(studies, study_path, None, phases, mixed)))
    practice = pooled(logs)
    for path in kcs:
        practice = with_tagging(practice, path)
    analysis, students = analyse_practice(practice, model, in_full=True), practice.steps["student"].unique()
    publish(
        "curves",
        analysis,
        students,
        practice.simulated,
        practice.notes,
        sources,
        study_path,
        report,
        out,
        as_json,
    )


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
