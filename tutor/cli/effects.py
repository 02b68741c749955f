"""`tactician effects`: what each action does, with intervals."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from policies import RELEASE
from tutor.cli import sources as shared
from tutor.cli.common import emit_json, json_option, say, study_option
from tutor.cli.destinations import check_destination, default_folder, record, write
from tutor.cli.results import show

if TYPE_CHECKING:
    from policies.report.page import Analysis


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
def command(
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
    analysis: "Analysis",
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
