"""`tactician restore`: go back to a backup."""

from pathlib import Path

import click

from tutor.cli.common import counted, local_time, say, study_option

_MOST_NAMED = 10


@click.command("restore")
@click.argument("backup", type=click.Path(path_type=Path), metavar="FILE")
@study_option
def command(backup: Path, study_path: Path) -> None:
    """Put a backup in the study's place, and keep the present file.

    Whoever has withdrawn since stays withdrawn, and a code or link that was replaced since stays replaced.
    It lists the work and the changes that it undoes.
    """
    from tutor.study.recovery.restore import restore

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
