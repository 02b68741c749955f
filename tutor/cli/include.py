from pathlib import Path

import click

from tutor.cli.common import open_study, say, study_option, why_option


@click.command("include")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@why_option()
@study_option
def command(ids: tuple[str, ...], why: str, study_path: Path) -> None:
    """Take excluded participants back."""
    from tutor.study.people.participants import set_excluded

    with open_study(study_path) as study:
        people = set_excluded(study, ids, False, why)
    say(f"Included: {', '.join(who.id for who in people)}.")
