from pathlib import Path

import click

from tutor.cli.common import counted, open_study, say, study_option, why_option


@click.command("close")
@why_option()
@click.option("--reopen", is_flag=True, help="Undo a closing. The audit trail keeps both.")
@study_option
def command(why: str, reopen: bool, study_path: Path) -> None:
    """End data collection. Whoever is at work, or comes later, is told so."""
    from tutor.study.design.audit import set_closed
    from tutor.study.people.participants import everyone

    with open_study(study_path) as study:
        changed = set_closed(study, not reopen, why)
        unfinished = sum(who.stage not in ("enrolled", "declined", "done") for who in everyone(study))
    if not changed:
        say(f"The study is {'not' if reopen else 'already'} closed.")
    elif reopen:
        say("The study is open again.")
    else:
        left = f" It leaves {counted(unfinished, 'participant')} short of the last page." * bool(unfinished)
        say(f"The study is closed.{left}")
