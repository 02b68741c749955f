"""`tactician withdraw`: erase a participant, and say what still reflects them."""

from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.common import open_study, say, study_option

_BEYOND = "The study cannot know of copies that were made by hand elsewhere, or while it was read-only."


@click.command("withdraw")
@click.argument("participant", metavar="ID")
@study_option
@click.option("--yes", is_flag=True, help="Do not ask first.")
def command(participant: str, study_path: Path, yes: bool) -> None:
    """Erase one participant from the study and its rolling backups, for good."""
    from tutor.study.people.participants import find
    from tutor.study.privacy.copies import scrub, withdraw
    from tutor.study.privacy.withdrawal import copies_at_withdrawal, has_withdrawn, scrub_owed
    from tutor.study.storage.locks import rolling_backups

    name = participant.strip()
    with open_study(study_path) as study:
        if unfinished := scrub_owed(study):
            scrub(study)
            say("Finished an earlier withdrawal that was cut short.")
        if has_withdrawn(study, name):
            _list(copies_at_withdrawal(study, name))
            if not unfinished:
                raise UserError(f"{name} has already withdrawn, and is erased from {study_path}.")
            return
        name = find(study, name).id
        if not yes:
            click.confirm(f"Erase {name} and all their answers? This cannot be undone", abort=True, err=True)
        copies = withdraw(study, name)
        say(f"Erased {name} from {study_path}.")
        _list(copies)
        try:
            scrub(study)
        except UserError as error:
            raise UserError(
                f"The rows of {name} are erased, but their bytes may still be on the disk. "
                f"{error} `tactician withdraw {name}` then finishes the job."
            ) from error
        if rolling_backups(study_path):
            say("They are erased from the rolling backups too.")


def _list(copies: list[str]) -> None:
    for copy in copies:
        say(f"Still reflects them: {copy}")
    if copies:
        say("Delete those files or make them again. A policy holds no ids; retrain to leave them out of it.")
    else:
        say("No export, backup, report or policy that this study knows of reflects them.")
    say(_BEYOND)
