"""Commands that back a study up, and get it back."""

from pathlib import Path

import click

from policies.text import counted
from tutor.cli.common import content_option, local_time, open_study, protocol_option, say, study_option
from tutor.cli.destinations import default_folder
from tutor.course.load import load_course, units_of
from tutor.course.model import Course
from tutor.course.protocol_file import load_protocol, unit_for
from tutor.study import back_up, dated_name, rescue, restore


@click.command("backup")
@click.argument("target", type=click.Path(path_type=Path), required=False, metavar="[FILE]")
@study_option
def backup_command(target: Path | None, study_path: Path) -> None:
    """Copy the study, safely, even while students work.

    FILE may be a folder. By default the copy goes beside the study, with the date and time in its name.
    """
    target = _named(target, study_path, "backup")
    with open_study(study_path) as study:
        participants = back_up(study, target)
    say(f"Backed up {counted(participants, 'participant')} to {target}. It is a study: open it with --study.")


def _named(target: Path | None, study_path: Path, label: str) -> Path:
    target = target or default_folder(study_path)
    return dated_name(study_path, label, target) if target.is_dir() else target


_MOST_NAMED = 10


@click.command("restore")
@click.argument("backup", type=click.Path(path_type=Path), metavar="FILE")
@study_option
def restore_command(backup: Path, study_path: Path) -> None:
    """Put a backup in the study's place, and keep the present file.

    Whoever has withdrawn since stays withdrawn, and a code or link that was replaced since stays replaced.
    It lists the work and the changes that it undoes.
    """
    done = restore(backup, study_path)
    say(f"Restored {counted(done.participants, 'participant')} from {backup} to {study_path}.")
    if done.withdrawn:
        say(f"Left out {counted(done.withdrawn, 'participant')} who withdrew. {backup} still holds them.")
    if done.codes:
        say(f"Kept the newer code or link of {counted(done.codes, 'participant')}.")
    if done.kept:
        say(f"The file that was there is now {done.kept}.")
    else:
        say("No study was there, so a code or link that was replaced since the backup works again.")
    if done.behind:
        names = ", ".join(done.behind[:_MOST_NAMED]) + ", ..." * (len(done.behind) > _MOST_NAMED)
        say(f"Only that file has the later work of {counted(len(done.behind), 'participant')}: {names}.")
    for entry in done.undone:
        what = " ".join(filter(None, (entry["action"], entry["student"])))
        why = f" ({entry['reason']})" * bool(entry["reason"])
        say(f"Undone: {what}, of {local_time(entry['time'])}: {entry['detail']}{why}")
    for policy in done.policies:
        say(f"Undone: the keeping of {policy}.")
    if done.undone or done.policies:
        say("Do again those that you still want.")


@click.command("rescue")
@click.argument("target", type=click.Path(path_type=Path), required=False, metavar="[FILE]")
@study_option
@content_option
@protocol_option
def rescue_command(target: Path | None, study_path: Path, content: Path | None, protocol_name: str) -> None:
    """Copy what can be read of a damaged study, and list what is lost.

    The damaged file is left as it is. By default the copy goes beside it. Lost rows are taken from the
    study's backups where they can be found. --content and --protocol count only if the study's own are lost.
    """
    target = _named(target, study_path, "rescued")

    def courses() -> list[Course]:
        units = dict.fromkeys([unit_for(content, protocol_name), "", *units_of(content)])
        return [load_course(content, unit=unit) for unit in units]

    done = rescue(study_path, target, courses, lambda course: load_protocol(course, protocol_name))
    whole = done.participants - len(done.cut)
    say(f"Rescued {counted(done.participants, 'participant')} to {target}, {whole} with their whole log.")
    for copy in done.copies_used:
        say(f"Some lost rows were taken from {copy}.")
    for name, (kept, total) in done.cut.items():
        say(f"Lost: the log of {name} after entry {kept:,} of {total:,}. They would go on from there.")
    for loss in done.losses:
        say(f"Lost: {loss}")
    if done.leftovers:
        say(f"The entries that can be read after a gap are in {done.leftovers}.")
    if not done.cut and not done.losses:
        say("Nothing is lost.")
    say("It is a study: open it with --study. `tactician restore` puts it in the damaged one's place.")
