from pathlib import Path

import click

from tutor.cli.common import open_study, say, study_option, why_option


@click.command("exclude")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@why_option(required=True)
@study_option
def command(ids: tuple[str, ...], why: str, study_path: Path) -> None:
    """Leave participants out of training and results; nothing is erased."""
    from tutor.study.people.participants import set_excluded

    with open_study(study_path) as study:
        people = set_excluded(study, ids, True, why)
    say(f"Excluded: {', '.join(who.id for who in people)}.")
    say("`results` also repeats any comparison that they were in with them put back.")
