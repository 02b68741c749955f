import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.common import counted, open_study, say, study_option, why_option

if TYPE_CHECKING:
    from tutor.course import TestPart
    from tutor.study.marking.marks import PartAnswer

CHOICES = {"r": "correct", "u": "incomplete", "w": "wrong", "s": "skip", "b": "back", "q": "quit"}
QUESTION = "(r)ight, right but for its (u)nit, (w)rong, (s)kip, (b)ack or (q)uit? "


@click.command("mark")
@click.option("--again", is_flag=True, help="Also go through the answers that you have marked.")
@why_option(default="the judge could not read it")
@study_option
def command(again: bool, why: str, study_path: Path) -> None:
    """Mark the test answers that the judge could not read.

    Each distinct answer comes once, with no sign of the student, the arm or the test.
    """
    from tutor.study.marking.unclear_answers import SCORES, rule_on, unclear_answers

    with open_study(study_path) as study:
        answers, parts = unclear_answers(study, again), {part.question.id: part for part in study.course.test}
        at, marked = 0, set()
        while at < len(answers):
            _show(f"Answer {at + 1} of {len(answers)}", parts[answers[at].part], answers[at])
            if (choice := _choose()) == "quit":
                break
            if choice in SCORES:
                rule_on(study, answers[at], choice, why)
                marked.add(at)
            at = max(at - 1, 0) if choice == "back" else at + 1
    left = f" {len(answers) - len(marked):,} left." * (not again)
    say(f"Marked {counted(len(marked), 'answer')}.{left}" if answers else "No answer is waiting for a mark.")


def _show(heading: str, part: "TestPart", answer: "PartAnswer") -> None:
    from tutor.dialogue.agenda import presented
    from tutor.dialogue.events import Said
    from tutor.terminal.layout import lay_out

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
