"""Commands for writing a course."""

import json
import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

import click
from click.core import ParameterSource

from policies.errors import UserError
from policies.text import counted
from tutor.answers import Judge
from tutor.cli.common import (
    emit_json,
    json_option,
    open_study,
    print_table,
    protocol_option,
    say,
    study_option,
)
from tutor.course.check import check_course, coverage, in_order, protocol_faults, tested_practice
from tutor.course.faults import listing, refuse_untested
from tutor.course.forms import eligible_parts
from tutor.course.glossary import load_glossary
from tutor.course.load import units_of
from tutor.course.new import start_course
from tutor.course.pacing import stage_plan
from tutor.course.protocol_file import load_protocol, unit_for


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
def new_command(folder: Path) -> None:
    """Start a course of your own, from a small one that works."""
    made, name = start_course(folder), shlex.quote(str(folder))
    say("Made a small course on density, for you to rewrite:")
    say("\n".join(f"  {path}" for path in made))
    say(f"\nTake it:   tactician try --content {name}\nCheck it:  tactician check {name}")


MOST_LISTED = 200


@click.command("check")
@click.argument("folder", type=click.Path(path_type=Path), required=False, metavar="[DIR]")
@protocol_option
@json_option
@click.pass_context
def check_command(context: click.Context, folder: Path | None, protocol_name: str, as_json: bool) -> None:
    """Check a course and a protocol, and show coverage and minutes."""
    is_named = context.get_parameter_source("protocol_name") is not ParameterSource.DEFAULT
    course, faults = check_course(folder, unit_for(folder, protocol_name))
    for unit in () if is_named else units_of(folder):
        faults = in_order(faults + check_course(folder, unit)[1])
    errors, stages, practice = sum(fault.fatal for fault in faults), [], {}
    # A course that has no test yet is sound, but fits no protocol.
    if not errors and (is_named or eligible_parts(course)):
        refuse_untested(course)
        protocol = load_protocol(course, protocol_name)
        stages, practice = stage_plan(course, protocol), tested_practice(course, protocol)
        faults = in_order([*faults, *protocol_faults(course, protocol)])
    covered = coverage(course)
    steps = sum(len(problem.steps) for problem in course.problems)
    if as_json:
        emit_json(
            {
                "problems": len(course.problems),
                "steps": steps,
                "test_parts": len(course.test),
                "kcs": {kc: counts._asdict() for kc, counts in covered.items()},
                "tested": {kc: each._asdict() for kc, each in practice.items()},
                "decisions": course.decisions,
                "stages": [
                    {"stage": stage, "holds": holds, "minutes": round(minutes, 1)}
                    for stage, holds, minutes in stages
                ],
                "faults": [
                    {**asdict(f.place), "error": f.fatal, "message": f.message} for f in faults[:MOST_LISTED]
                ],
            }
        )
    else:
        rows = [(kc, course.kcs[kc].name, counts.steps, counts.test_parts) for kc, counts in covered.items()]
        print_table(("KC", "name", "steps", "test parts"), rows)
        if stages:
            total = sum(minutes for _, _, minutes in stages)
            say(
                f"\nProtocol {protocol.name}: about {total:.0f} minutes, at the pace of simulated students.\n"
            )
            print_table(("stage", "minutes", "holds"), [(s, f"{m:.0f}", holds) for s, holds, m in stages])
            say("")
            tested = [
                (kc, f"{each.expected_steps:.1f}", each.posttest_parts) for kc, each in practice.items()
            ]
            print_table(("tested KC", "expected practice (steps)", "post-test parts"), tested)
        say(
            f"\n{counted(len(course.problems), 'problem')}, {counted(steps, 'step')}, "
            f"{counted(len(course.test), 'test part')}: {counted(errors, 'error')}, "
            f"{counted(len(faults) - errors, 'warning')}."
        )
    if faults:
        say(listing(faults, MOST_LISTED), err=True)
    if errors:
        raise SystemExit(1)


@click.command("judge")
@click.argument("file", type=click.File(encoding="utf-8-sig", errors="replace"), default="-")
@click.option(
    "--content",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use the glossary of this course folder, not the bundled one.",
)
def judge_command(file: TextIO, content: Path | None) -> None:
    """Judge answers in bulk, for authors.

    FILE, or standard input, holds JSON Lines such as

    \b
      {"key": {"number": "40 J"}, "answer": "0.04 kJ"}

    Each gets one line with its verdict. A faulty line gets an "error" instead, and the status is then 1.
    """
    judge = Judge(load_glossary(content))
    faults = []
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            result = asdict(judge.judge(*_case(line)))
        except UserError as error:
            faults.append(f"Line {number}: {error}")
            result = {"verdict": None, "error": faults[-1]}
        click.echo(json.dumps(result))
    if faults:
        others = f" Other faulty lines: {len(faults) - 1}." if faults[1:] else ""
        raise UserError(faults[0] + others)


def _case(line: str) -> tuple[Any, str, str]:
    """The key, the answer and the question."""
    try:
        case = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise UserError(f"This is not JSON ({error}). Put one whole object on each line, in UTF-8.") from None
    if (
        not isinstance(case, dict)
        or "key" not in case
        or not isinstance(case.get("answer"), str | int | float)
    ):
        raise UserError('Each line needs a "key" and an "answer" in quotes.')
    return case["key"], str(case["answer"]), str(case.get("question") or "")


@click.command("review")
@study_option
@click.option(
    "--most", type=click.IntRange(1), default=5, show_default=True, help="Wrong answers for each step."
)
@json_option
def review_command(study_path: Path, most: int, as_json: bool) -> None:
    """List each step's unclear and wrong answers, and questions."""
    from tutor.export.review import review

    with open_study(study_path) as study:
        steps = review(study, most)
    if as_json:
        emit_json({"steps": steps})
        return
    for step in steps:
        say(f"{step['step']} ({step['source']})\n  ask: {step['ask']}\n  key: {step['answer']}")
        for verdict in ("unclear", "wrong", "asked"):
            for answer in step[verdict]:
                say(f"  {answer['students']:3} {verdict:8}{answer['text']}")
        say()
    if not steps:
        say("No unclear or wrong answers so far.")
