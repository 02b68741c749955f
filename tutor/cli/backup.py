"""`tactician backup`: copy the study."""

from pathlib import Path

import click

from tutor.cli.common import counted, open_study, say, study_option
from tutor.cli.destinations import default_folder


@click.command("backup")
@click.argument("target", type=click.Path(path_type=Path), required=False, metavar="[FILE]")
@study_option
def command(target: Path | None, study_path: Path) -> None:
    """Copy the study, safely, even while students work.

    FILE may be a folder. By default the copy goes beside the study, with the date and time in its name.
    """
    from tutor.study.recovery.backup import back_up
    from tutor.study.storage.connection import dated_name

    target = target or default_folder(study_path)
    if target.is_dir():
        target = dated_name(study_path, "backup", target)
    with open_study(study_path) as study:
        participants = back_up(study, target)
    say(f"Backed up {counted(participants, 'participant')} to {target}. It is a study: open it with --study.")
