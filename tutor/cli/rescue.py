"""`tactician rescue`: copy out what can be read of a damaged study."""

from pathlib import Path

import click

from tutor.cli.common import content_option, counted, protocol_option, say, study_option
from tutor.cli.destinations import default_folder


@click.command("rescue")
@click.argument("target", type=click.Path(path_type=Path), required=False, metavar="[FILE]")
@study_option
@content_option
@protocol_option
def command(target: Path | None, study_path: Path, content: Path | None, protocol_name: str) -> None:
    """Copy what can be read of a damaged study, and list what is lost.

    The damaged file is left as it is. By default the copy goes beside it. Lost rows are taken from the
    study's backups where they can be found. --content and --protocol count only if the study's own are lost.
    """
    from tutor.course.load import load_course, units_of
    from tutor.course.model import Course
    from tutor.course.protocol_file import load_protocol, unit_for
    from tutor.study.recovery.rescue import rescue
    from tutor.study.storage.connection import dated_name

    target = target or default_folder(study_path)
    if target.is_dir():
        target = dated_name(study_path, "rescued", target)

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
