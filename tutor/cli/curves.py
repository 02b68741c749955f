"""`tactician curves`: learning curves, and what they say of the KC tags."""

from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli import sources as shared
from tutor.cli.effects import analysis_options, publish


@click.command("curves")
@click.option(
    "--kcs", multiple=True, type=shared.PATH, metavar="FILE", help="Steps and KCs to compare. Repeatable."
)
@click.option("--model", metavar="NAME", help="The tagging to plot and check. Default: the first.")
@analysis_options
def command(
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
