import secrets
from pathlib import Path

import click

from policies.runtime.tactics import ELICIT_TELL, FEEDBACK, FOLLOW_UP
from tutor.cli.common import content_option, counted, explore_option, protocol_option, say, study_option


@click.command("init")
@study_option
@click.option("--seed", type=int, help="Fixes every draw. Default: a random one, which the study keeps.")
@content_option
@protocol_option
@explore_option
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
    feedback: bool,
    follow_up: bool,
    consent: Path | None,
) -> None:
    """Create a study, in random mode."""
    from tutor.course.check import check_course
    from tutor.course.faults import refuse_errors, refuse_untested
    from tutor.course.pacing import stage_plan
    from tutor.course.protocol_file import load_protocol
    from tutor.study.design.settings import Settings
    from tutor.study.storage.file import Study

    course, faults = check_course(content)
    refuse_errors(faults)
    refuse_untested(course)
    protocol = load_protocol(course, protocol_name, consent)
    kinds = (ELICIT_TELL,) + (FEEDBACK,) * feedback + (FOLLOW_UP,) * follow_up
    seed = secrets.randbits(32) if seed is None else seed
    with Study.create(study_path, course, Settings.new(course, seed, protocol, explore=explore, kinds=kinds)):
        say(
            f"Created {study_path}: {course.title}, seed {seed}, exploring {', '.join(kinds)} with {explore}."
        )
    minutes = sum(minutes for _, _, minutes in stage_plan(course, protocol))
    code = f" Finishers see the code {protocol.finish_code}." * bool(protocol.finish_code)
    say(f"Protocol: {protocol.name}, about {minutes:.0f} minutes.{code}")
    if faults:
        say(f"`tactician check` has {counted(len(faults), 'warning')} about this course.", err=True)
