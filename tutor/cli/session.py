"""`tactician session`: tutors one participant at this terminal."""

from collections.abc import Callable
from pathlib import Path

import click

from tutor.cli.common import plain_option, study_option


@click.command("session")
@click.argument("participant", metavar="ID")
@study_option
@plain_option
def command(participant: str, study_path: Path, plain: bool) -> None:
    """Run or resume one participant."""
    from tutor.dialogue.conversation import NotSaved
    from tutor.dialogue.turn import Turn
    from tutor.study.session import Tutor
    from tutor.study.storage.errors import StudyBusy
    from tutor.study.storage.file import Study
    from tutor.terminal.local import run_locally

    async def when_writable(job: Callable[[], Turn]) -> Turn:
        try:
            study.wait_for_write_lock()
        except StudyBusy as error:
            raise NotSaved(str(error)) from None
        return job()

    with Study.open(study_path) as study, Tutor(study).session(participant) as session:
        run_locally(session.dialogue, session, plain, when_writable)
