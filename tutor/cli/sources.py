"""Reads the sources and options that `train`, `mdp`, `compare` and `results` share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from policies.errors import UserError
from tutor.cli.common import open_study

if TYPE_CHECKING:
    from policies.tables import Export, Log

Command = TypeVar("Command", bound=Callable[..., None])

PATH = click.Path(path_type=Path, readable=False)
CUTS = ("median", "auto", "none")
_SQLITE = b"SQLite format 3\0"

mixed_option = click.option(
    "--mixed", is_flag=True, help="Pool sources even if their courses or protocols differ."
)


def log_options(command: Command) -> Command:
    for option in (
        click.option("--seed", type=click.IntRange(min=0), default=0, help="Seeds every draw. Default: 0."),
        click.option("--discount", type=float, help="The MDP's discount. Default: 0.9."),
        click.option(
            "--phase", "phases", multiple=True, metavar="N", help="Use only this phase. Repeatable."
        ),
        click.option("--scores", type=PATH, metavar="FILE", help="Test scores for one table of decisions."),
    ):
        command = option(command)
    return command


def episode_options(command: Command) -> Command:
    kc = click.option(
        "--kc", metavar="ID", help="Use this KC's episodes. Default: those of all KCs together."
    )
    kind = click.option("--kind", metavar="KIND", help="The kind of decision. Default: elicit_tell.")
    return kc(kind(command))


def load(
    sources: Sequence[Path], study: Path, scores: Path | None, phases: Sequence[str], mixed: bool = False
) -> "Log":
    """Reads export folders, tables and study files as one log. Without any, it reads the study."""
    from policies.tables import combine, read_log

    if scores and (len(sources) != 1 or is_study(sources[0])):
        raise UserError(
            "--scores goes with one table of decisions. Name that table. A study has its own scores; "
            "for several tables, put each in a folder of its own, with its scores.csv."
        )
    logs = [study_log(source) if is_study(source) else read_log(source, scores) for source in sources]
    log = combine(logs or [study_log(study)], mixed)
    return log.in_phases(names_in(phases, "--phase")) if phases and len(log.decisions) else log


def load_exports(sources: Sequence[Path], study: Path, mixed: bool = False) -> "list[Export]":
    """Reads study files and export folders, one Export for each. Without any, it reads the study."""
    from policies.tables import check_poolable, read_export

    exports = [read_export(each) if each.is_dir() else study_export(each) for each in sources or [study]]
    check_poolable([export.manifest for export in exports], mixed)
    return exports


def study_export(path: Path, features: bool = True) -> "Export":
    """Reads a study file, from one snapshot, as `read_export` would read its export."""
    from policies.tables import Export
    from tutor.export.frames import study_frames
    from tutor.export.manifest import manifest

    with open_study(path) as study, study.snapshot():
        return Export(study_frames(study, features), manifest(study))


def study_log(path: Path) -> "Log":
    from policies.tables import from_frames

    export = study_export(path)
    return from_frames(export.frames, export.manifest)


def features_in(log: "Log", given: Sequence[str], option: str) -> list[str]:
    return list(dict.fromkeys(log.feature_named(name) for name in names_in(given, option)))


def names_in(given: Sequence[str], option: str) -> list[str]:
    names = [name.strip() for each in given for name in each.split(",") if name.strip()]
    if not names:
        raise UserError(f"{option} is empty. Give one or more, with commas between them.")
    return names


def is_study(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_SQLITE)) == _SQLITE
    except OSError:  # a folder, or a fault that its reader will explain
        return False
