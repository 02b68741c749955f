from pathlib import Path

import click

from tutor.cli.common import open_study, say, study_option, why_option


@click.command("advance")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@why_option()
@study_option
def command(ids: tuple[str, ...], why: str, study_path: Path) -> None:
    """Send participants who must leave early on to the post-test."""
    from tutor.study.people.participants import send_on

    with open_study(study_path) as study:
        people = send_on(study, ids, why)
    say(f"{', '.join(who.id for who in people)} will go on to the post-test once their step is closed.")
