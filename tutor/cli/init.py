import secrets
from pathlib import Path

import click

from policies.runtime.tactics import FEEDBACK, FOLLOW_UP
from tutor.cli.common import (
    content_option,
    counted,
    explore_option,
    planned_option,
    protocol_option,
    say,
    study_option,
)


@click.command("init")
@study_option
@click.option("--seed", type=int, help="Fixes every draw. Default: a random one, which the study keeps.")
@content_option
@protocol_option
@explore_option
@planned_option
@click.option(
    "--decide", multiple=True, metavar="NAME", help="Also vary this decision of the course. Repeatable."
)
@click.option("--feedback", is_flag=True, help="Also decide the feedback: simple, elaborated or both.")
@click.option(
    "--follow-up", is_flag=True, help="Also decide the follow-up: short question, why, both or none."
)
@click.option(
    "--consent",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A UTF-8 text to which each participant must agree first, in place of the protocol's.",
)
def command(
    study_path: Path,
    seed: int | None,
    content: Path | None,
    protocol_name: str,
    explore: str,
    students: int | None,
    decide: tuple[str, ...],
    feedback: bool,
    follow_up: bool,
    consent: Path | None,
) -> None:
    """Create a study, in random mode."""
    from tutor.course.check import check_course
    from tutor.course.faults import refuse_errors, refuse_untested
    from tutor.course.pacing import stage_plan
    from tutor.course.protocol_file import load_protocol, unit_for
    from tutor.dialogue.decisions import varied_kinds
    from tutor.simulation.preview import exploration_design
    from tutor.simulation.runner import Classroom
    from tutor.study.design.phases import plan_size
    from tutor.study.design.settings import Settings
    from tutor.study.storage.file import Study

    course, faults = check_course(content, unit_for(content, protocol_name))
    refuse_errors(faults)
    refuse_untested(course)
    protocol = load_protocol(course, protocol_name, consent)
    kinds = varied_kinds(course, protocol, [*[FEEDBACK] * feedback, *[FOLLOW_UP] * follow_up, *decide])
    design = exploration_design(Classroom(course, protocol), explore, students)
    seed, how = secrets.randbits(32) if seed is None else seed, "coin" if explore == "coin" else "rules"
    settings = Settings.new(course, seed, protocol, explore=how, kinds=kinds, exploration=design)
    with Study.create(study_path, course, settings) as study:
        if students:
            plan_size(study, students)
    say(f"Created {study_path}: {course.title}, seed {seed}, exploring {', '.join(kinds)} with {how}.")
    if "questions" in design:
        cuts = [
            f"{each['feature']} above {each['threshold']:g}" for each in design["splits"] if each["feature"]
        ]
        say(f"Questions: which action is better on the whole{''.join(f'; {cut}' for cut in cuts)}.")
    minutes = sum(minutes for _, _, minutes in stage_plan(course, protocol))
    code = f" Finishers see the code {protocol.finish_code}." * bool(protocol.finish_code)
    say(f"Protocol: {protocol.name}, about {minutes:.0f} minutes.{code}")
    if faults:
        say(f"`tactician check` has {counted(len(faults), 'warning')} about this course.", err=True)
