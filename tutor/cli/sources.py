"""Reads the sources of the commands that learn or report, and tells their studies what was done with them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from policies.errors import UserError
from tutor.cli.common import json_option, open_study, study_option
from tutor.cli.destinations import record
from tutor.study import Study, StudyError, record_look, studies_behind

if TYPE_CHECKING:
    from policies.tables import Export, Log

Command = Callable[..., None]

PATH = click.Path(path_type=Path, readable=False)
_SQLITE = b"SQLite format 3\0"

phase_option = click.option(
    "--phase", "phases", multiple=True, metavar="N", help="Use only this phase. Repeatable."
)
scores_option = click.option(
    "--scores", type=PATH, metavar="FILE", help="Test scores for one table of decisions."
)


@dataclass(frozen=True)
class Sources:
    """The export folders, tables and study files that a command was given; by default, the study."""

    paths: Sequence[Path]
    study_path: Path
    mixed: bool = False
    scores: Path | None = None
    phases: Sequence[str] = ()

    @property
    def read(self) -> Sequence[Path]:
        return self.paths or [self.study_path]

    def log(self) -> "Log":
        from policies.tables import combine, read_log

        if self.scores and (len(self.paths) != 1 or is_study(self.paths[0])):
            raise UserError(
                "--scores goes with one table of decisions. Name that table. A study has its own scores; "
                "for several tables, put each in a folder of its own, with its scores.csv."
            )
        logs = [study_log(path) if is_study(path) else read_log(path, self.scores) for path in self.paths]
        log = combine(logs or [study_log(self.study_path)], self.mixed)
        return log.in_phases(names_in(self.phases, "--phase")) if self.phases and len(log.decisions) else log

    def record(self, files: Mapping[str, Path | None], students: Iterable[str]) -> None:
        """Tells the studies which files, by their kinds, are about to be made from these students' data."""
        if made := {what: path for what, path in files.items() if path}:
            record(made, students, self.paths, self.study_path)

    def record_look(self, site: int, command: str, phase: int, finishers: Iterable[str]) -> list[int]:
        """Records a look in each copy of the study behind one source, and returns their counts so far."""
        counts = []
        for path in studies_behind(self.read[site - 1], self.study_path):
            with suppress(StudyError), Study.open(path) as study:
                counts.append(record_look(study, command, phase, finishers))
        return counts


def with_sources(*more: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Adds the shared options and `more`, and hands the command those that make its `Sources` as one."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**given: Any) -> None:
            own = {each.name: given.pop(each.name) for each in fields(Sources) if each.name in given}
            command(Sources(**own), **given)

        mixed = click.option(
            "--mixed", is_flag=True, help="Pool sources even if their courses or protocols differ."
        )
        decorated: Command = click.argument("paths", metavar="[SOURCE]...", nargs=-1, type=PATH)(gathered)
        for option in (json_option, study_option, mixed, *reversed(more)):
            decorated = option(decorated)
        return decorated

    return decorate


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
