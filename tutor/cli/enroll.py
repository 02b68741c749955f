from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.common import counted, open_study, say, study_option

MOST_SHOWN = 8


@click.command("enroll")
@click.argument("ids", nargs=-1, metavar="ID...")
@study_option
@click.option(
    "--roster", type=click.Path(path_type=Path), metavar="FILE", help="A CSV, text or xlsx file of ids."
)
@click.option("--column", metavar="NAME", help="The roster's column of ids, if that is not plain.")
@click.option(
    "--pilot", is_flag=True, help="Leave these participants out of balancing, training and results."
)
@click.option("--again", is_flag=True, help="Take back the ids given, though they withdrew.")
def command(
    ids: tuple[str, ...], study_path: Path, roster: Path | None, column: str | None, pilot: bool, again: bool
) -> None:
    """Add participants, by pseudonymous id."""
    from tutor.study.people.participants import enroll_all

    for name in ids:
        if Path(name).suffix.lower() in (".csv", ".tsv", ".txt", ".xlsx"):
            raise UserError(f"{name} looks like a file, not an id. To enrol from it, use --roster {name}.")
    if not ids and not roster:
        raise click.UsageError("Give one or more ids, or --roster FILE.")
    if again and not ids:
        raise click.UsageError("--again needs the id of each person who asks to come back.")
    notes: list[str] = []
    listed = []
    if roster:
        from tutor.study.people.roster import read_roster

        listed = [(entry.id, entry.pilot) for entry in read_roster(roster, column, notes)]
    with open_study(study_path) as study:
        enrolled, known, withdrawn = enroll_all(study, ids, listed, pilot, again)

    pilots = sum(participant.pilot for participant in enrolled)
    say(
        f"Enrolled {counted(len(enrolled), 'participant')}"
        + (f", {pilots} as pilot" if pilots else "")
        + (f"; {known} on the roster were already enrolled." if known else ".")
    )
    for note in notes:
        say(note)
    if withdrawn:
        say(
            f"Left out, because they withdrew: {_some(withdrawn)}. Take them off the "
            "roster. If one asks to come back, use `tactician enroll --again ID`."
        )
    if roster and enrolled:  # shown, so that a wrong column is noticed at once
        stored = _some([participant.id for participant in enrolled])
        say(f"Stored as ids: {stored}. They should be pseudonyms, not names or student numbers.")


def _some(ids: list[str]) -> str:
    return ", ".join(ids[:MOST_SHOWN]) + (", ..." if len(ids) > MOST_SHOWN else "")
