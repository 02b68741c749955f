from pathlib import Path

import click

from policies.errors import UserError
from tutor.cli.common import counted, learner_option, open_study, progress, say, study_option

MAX_STUDENTS = 100_000


@click.command("simulate")
@click.option("--students", type=click.IntRange(1, MAX_STUDENTS), required=True, help="How many to add.")
@learner_option
@click.option("--seed", type=int, help="Makes the students. Default: the study's seed.")
@click.option("--protocol", metavar="NAME|FILE", help="Create the study with this protocol, if it is new.")
@click.option(
    "--careless",
    type=click.FloatRange(0, 1),
    default=0.0,
    metavar="SHARE",
    help="The share who click through.",
)
@click.option("--policy", metavar="FILE|FILE.py:CLASS", help="First start a learned phase with this policy.")
@study_option
def command(
    students: int,
    learner: str | None,
    seed: int | None,
    protocol: str | None,
    careless: float,
    policy: str | None,
    study_path: Path,
) -> None:
    """Take new simulated students through the study, by its protocol."""
    from tutor.simulation.cohort import simulate
    from tutor.simulation.families import DEFAULT_FAMILY
    from tutor.simulation.learner import load_learner

    learner = learner or DEFAULT_FAMILY
    make_learner = load_learner(learner)
    if protocol and not study_path.exists():
        from tutor.cli.init import command as init

        click.get_current_context().invoke(init, study_path=study_path, seed=seed, protocol_name=protocol)
    with open_study(study_path) as study, progress("Simulating") as advance:
        if protocol and Path(protocol).stem.lower() != (own := study.settings.protocol.name).lower():
            raise UserError(f"{study_path} follows the protocol '{own}'. Name a new file with --study.")
        if policy:
            from policies.runtime.loading import read_policy
            from tutor.cli.mode import try_policies
            from tutor.study.design.phases import start_phase
            from tutor.study.people.participants import everyone

            try_policies(study, documents := [read_policy(policy)])
            if all(who.simulated for who in everyone(study)):  # or else it is refused below
                start_phase(study, "learned", *documents)
        try:
            decisions = simulate(study, students, make_learner, seed, advance, careless)
        except KeyboardInterrupt:
            say("\nThe students who had finished stay in the study; `tactician status` lists them.", err=True)
            raise
    say(f"Simulated {counted(students, 'student')} ({learner}): {counted(decisions, 'decision')}.")
