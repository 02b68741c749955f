"""Commands that mend a running study."""

import sys
import textwrap
from pathlib import Path

import click

from policies.errors import UserError
from policies.text import counted
from tutor.cli.common import open_study, say, study_option, why_option
from tutor.course import TestPart
from tutor.course.check import check_course
from tutor.course.faults import refuse_errors
from tutor.dialogue.agenda import presented
from tutor.dialogue.events import Said
from tutor.study import (
    SCORES,
    Amendment,
    PartAnswer,
    copies_at_withdrawal,
    find,
    has_withdrawn,
    rolling_backups,
    rule_on,
    scrub,
    scrub_owed,
    set_excluded,
    unclear_answers,
    withdraw,
)
from tutor.terminal.layout import lay_out

MOST_SHOWN = 40


@click.command("amend")
@click.argument("folder", type=click.Path(path_type=Path), required=False, metavar="[DIR]")
@click.option("--void", multiple=True, metavar="PART", help="Count this test part in no score. Repeatable.")
@why_option(required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@study_option
def amend_command(folder: Path | None, void: tuple[str, ...], why: str, yes: bool, study_path: Path) -> None:
    """Mend the course or void a test part, and mark the tests again.

    Keys, wording and the glossary may change. With no DIR the course stays, and this release marks the tests.
    """
    with open_study(study_path) as study:
        course, faults = check_course(folder, study.course.unit) if folder else (None, [])
        refuse_errors(faults)
        amendment = Amendment(study, course, void)
        _show(amendment)
        if not yes:
            click.confirm("Amend the study?", abort=True, err=True)
        amendment.apply(why)
    say("Amended. The marks given at the time are kept too. Students at work go on with this course.")


def _show(amendment: Amendment) -> None:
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


CHOICES = {"r": "correct", "u": "incomplete", "w": "wrong", "s": "skip", "b": "back", "q": "quit"}
QUESTION = "(r)ight, right but for its (u)nit, (w)rong, (s)kip, (b)ack or (q)uit? "


@click.command("mark")
@click.option("--again", is_flag=True, help="Also go through the answers that you have marked.")
@why_option(default="the judge could not read it")
@study_option
def mark_command(again: bool, why: str, study_path: Path) -> None:
    """Mark the test answers that the judge could not read.

    Each distinct answer comes once, with no sign of the student, the arm or the test.
    """
    with open_study(study_path) as study:
        answers, parts = unclear_answers(study, again), {part.question.id: part for part in study.course.test}
        at, marked = 0, set()
        while at < len(answers):
            _show_answer(f"Answer {at + 1} of {len(answers)}", parts[answers[at].part], answers[at])
            if (choice := _choose()) == "quit":
                break
            if choice in SCORES:
                rule_on(study, answers[at], choice, why)
                marked.add(at)
            at = max(at - 1, 0) if choice == "back" else at + 1
    left = f" {len(answers) - len(marked):,} left." * (not again)
    say(f"Marked {counted(len(marked), 'answer')}.{left}" if answers else "No answer is waiting for a mark.")


def _show_answer(heading: str, part: TestPart, answer: PartAnswer) -> None:
    question = part.question
    blocks = [*presented(f"{heading}: {question.id}", part.statement), Said("ask", question.ask)]
    blocks += [Said("options", options=answer.options), Said("note", f"Key: {question.answer}")]
    blocks += [Said("student", text) for text in answer.texts]
    say("\n".join(text for _, text in lay_out(blocks, 80)) + "\n")


def _choose() -> str:
    """Asks until a choice is understood. The end of input is quitting."""
    while True:
        click.echo(QUESTION, nl=False)
        if not (line := sys.stdin.readline()):
            return "quit"
        word = line.strip().lower()
        if word in (*CHOICES, "right", "unit", "wrong", "skip", "back", "quit"):
            return CHOICES[word[0]]


@click.command("exclude")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@why_option(required=True)
@study_option
def exclude_command(ids: tuple[str, ...], why: str, study_path: Path) -> None:
    """Leave participants out of training and results; nothing is erased."""
    with open_study(study_path) as study:
        people = set_excluded(study, ids, True, why)
    say(f"Excluded: {', '.join(who.id for who in people)}.")
    say("`results` also repeats any comparison that they were in with them put back.")


@click.command("include")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@why_option()
@study_option
def include_command(ids: tuple[str, ...], why: str, study_path: Path) -> None:
    """Take excluded participants back."""
    with open_study(study_path) as study:
        people = set_excluded(study, ids, False, why)
    say(f"Included: {', '.join(who.id for who in people)}.")


_BEYOND = "The study cannot know of copies that were made by hand elsewhere, or while it was read-only."


@click.command("withdraw")
@click.argument("participant", metavar="ID")
@study_option
@click.option("--yes", is_flag=True, help="Do not ask first.")
def withdraw_command(participant: str, study_path: Path, yes: bool) -> None:
    """Erase one participant from the study and its rolling backups, for good."""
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
