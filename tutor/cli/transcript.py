from pathlib import Path

import click

from tutor.cli.common import console, open_study, say, study_option


@click.command("transcript")
@click.argument("participant", metavar="ID")
@study_option
def command(participant: str, study_path: Path) -> None:
    """Print one participant's dialogue, with each decision and verdict."""
    from tutor.export.transcript import transcript
    from tutor.study.people.participants import find
    from tutor.study.storage.log import read_exchanges
    from tutor.terminal.layout import lay_out

    with open_study(study_path) as study, study.reading():
        who = find(study, participant)
        shown = transcript(read_exchanges(study, who))
    say(f"{who.id}{' (simulated)' * who.simulated}: stage {who.stage}, arm {who.arm or 'not yet allotted'}")
    say("\n".join(text for _, text in lay_out(shown, console().width)))
