import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.common import counted, open_study, say, study_option, why_option

if TYPE_CHECKING:
    from tutor.study.marking.amendment import Amendment

MOST_SHOWN = 40


@click.command("amend")
@click.argument("folder", type=click.Path(path_type=Path), required=False, metavar="[DIR]")
@click.option("--void", multiple=True, metavar="PART", help="Count this test part in no score. Repeatable.")
@why_option(required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@study_option
def command(folder: Path | None, void: tuple[str, ...], why: str, yes: bool, study_path: Path) -> None:
    """Mend the course or void a test part, and mark the tests again.

    Keys, wording and the glossary may change. With no DIR the course stays, and this release marks the tests.
    """
    from tutor.course.check import check_course
    from tutor.course.faults import refuse_errors
    from tutor.study.marking.amendment import Amendment

    with open_study(study_path) as study:
        course, faults = check_course(folder, study.course.unit) if folder else (None, [])
        refuse_errors(faults)
        amendment = Amendment(study, course, void)
        _show(amendment)
        if not yes:
            click.confirm("Amend the study?", abort=True, err=True)
        amendment.apply(why)
    say("Amended. The marks given at the time are kept too. Students at work go on with this course.")


def _show(amendment: "Amendment") -> None:
    say(f"{counted(len(amendment.changes), 'change')} to the course.")
    for change in sorted(amendment.changes, key=lambda change: change.what != "key")[:MOST_SHOWN]:
        say(f"  {change.where}: {change.what}")
        for sign, value in (("-", change.before), ("+", change.after)):
            say(f"    {sign} {textwrap.shorten(str(value), 400)}")
    if len(amendment.changes) > MOST_SHOWN:
        say(f"  and {len(amendment.changes) - MOST_SHOWN:,} more")
    for part in amendment.voids:
        say(f"{part} will count in nobody's score, on any test. Students still meet it. This is for good.")
    say(f"Of {counted(amendment.answers, 'test answer')}, {amendment.moved.total():,} would change score.")
    for (part, old, new), count in sorted(amendment.moved.items()):
        say(f"  {part}: {count:,} from {old:g} to {new:g}")
