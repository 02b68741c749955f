"""`tactician check`: lists a course's faults, its coverage of each KC, and a protocol's stages."""

from dataclasses import asdict
from pathlib import Path

import click
from click.core import ParameterSource

from tutor.cli.common import counted, emit_json, json_option, print_table, protocol_option, say

MOST_LISTED = 200


@click.command("check")
@click.argument("folder", type=click.Path(path_type=Path), required=False, metavar="[DIR]")
@protocol_option
@json_option
@click.pass_context
def command(context: click.Context, folder: Path | None, protocol_name: str, as_json: bool) -> None:
    """Check a course and a protocol, and show coverage and minutes."""
    from tutor.course.check import (
        check_course,
        coverage,
        in_order,
        protocol_faults,
        tested_practice,
    )
    from tutor.course.faults import listing, refuse_untested
    from tutor.course.forms import eligible_parts
    from tutor.course.load import units_of
    from tutor.course.pacing import stage_plan
    from tutor.course.protocol_file import load_protocol, unit_for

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
