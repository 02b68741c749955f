"""Commands that run simulated students."""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from policies.errors import UserError
from policies.runtime.loading import read_policy
from policies.text import counted
from tutor.cli.common import (
    content_option,
    control_option,
    decide_option,
    emit_json,
    explore_option,
    json_option,
    learner_option,
    no_policy_option,
    open_study,
    print_table,
    progress,
    protocol_option,
    say,
    study_option,
)
from tutor.cli.design import init_command as init
from tutor.cli.design import try_policies
from tutor.cli.destinations import check_destination, unused, write
from tutor.cli.sources import load_exports
from tutor.course.faults import refuse_untested
from tutor.course.protocol_file import load_materials
from tutor.simulation.cohort import simulate
from tutor.simulation.families import DEFAULT_FAMILY
from tutor.simulation.learner import load_learner
from tutor.simulation.runner import Classroom
from tutor.study import everyone, start_phase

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
def simulate_command(
    students: int,
    learner: str | None,
    seed: int | None,
    protocol: str | None,
    careless: float,
    policy: str | None,
    study_path: Path,
) -> None:
    """Take new simulated students through the study, by its protocol."""
    learner = learner or DEFAULT_FAMILY
    make_learner = load_learner(learner)
    if protocol and not study_path.exists():
        click.get_current_context().invoke(init, study_path=study_path, seed=seed, protocol_name=protocol)
    with open_study(study_path) as study, progress("Simulating") as advance:
        if protocol and Path(protocol).stem.lower() != (own := study.settings.protocol.name).lower():
            raise UserError(f"{study_path} follows the protocol '{own}'. Name a new file with --study.")
        if policy:
            try_policies(study, documents := [read_policy(policy)])
            if all(who.simulated for who in everyone(study)):  # or else it is refused below
                start_phase(study, "learned", *documents)
        try:
            decisions = simulate(study, students, make_learner, seed, advance, careless)
        except KeyboardInterrupt:
            say("\nThe students who had finished stay in the study; `tactician status` lists them.", err=True)
            raise
    say(f"Simulated {counted(students, 'student')} ({learner}): {counted(decisions, 'decision')}.")


FEWEST, MOST = 20, 2000  # students: a verdict needs the first, and memory limits the second
MOST_SIZES = MOST_ARMS = 12
SHARES = (0.2, 0.35, 0.5, 0.65)  # of a total, to try in round one


@click.command("plan")
@click.option(
    "--students",
    "--sizes",
    "given",
    metavar="N,N,...",
    multiple=True,
    help="The sizes of round one to try. Default: 32,64,128, or four shares of --total.",
)
@click.option(
    "--total", type=click.IntRange(28, 2 * MOST), metavar="N", help="Share N students between the rounds."
)
@click.option(
    "--like",
    type=click.Path(path_type=Path),
    metavar="SOURCE",
    help="Make the students start, learn and take time as those of this study or export did.",
)
@click.option(
    "--policy",
    "policies",
    multiple=True,
    metavar="FILE|FILE.py:CLASS",
    help="Give this policy an arm of round two. Repeatable.",
)
@control_option
@no_policy_option
@learner_option
@click.option(
    "--studies", type=click.IntRange(2, 10_000), default=10, show_default=True, help="How many to simulate."
)
@content_option
@protocol_option
@explore_option
@decide_option
@click.option("--seed", type=int, default=0, show_default=True, help="Fixes every draw.")
@click.option("--jobs", type=click.IntRange(1, 1024), help="Processes to use. Default: one for each core.")
@click.option(
    "--report", type=click.Path(path_type=Path), metavar="FILE", help="The HTML report. Default: plan.html."
)
@json_option
def plan_command(
    given: tuple[str, ...],
    total: int | None,
    like: Path | None,
    policies: tuple[str, ...],
    controls: tuple[str, ...],
    no_policy: bool,
    learner: str | None,
    studies: int,
    content: Path | None,
    protocol_name: str,
    explore: str,
    decide: tuple[str, ...],
    seed: int,
    jobs: int | None,
    report: Path | None,
    as_json: bool,
) -> None:
    """Find how many students a study needs, by simulation.

    For each cohort size: the expected gain of the learned policy over the coin, the chance that its
    verdict is "better", and the power of a second round and the students that it needs.
    No study is changed.
    """
    report = report or Path(f"{unused(Path(), 'plan', ['.html'])}.html")
    check_destination(report, "report", "--report")

    from tutor.simulation import plan_report
    from tutor.simulation.calibration import calibrate
    from tutor.simulation.planning import Arms, plan

    named = {name: read_policy(name) for name in policies}
    arms = Arms(not no_policy, named, tuple(dict.fromkeys(controls or ["coin"])))
    sizes = _sizes(given, total, arms.trained, len(arms.names))
    source = load_exports([like], like)[0] if like else None
    if (
        source
        and click.get_current_context().get_parameter_source("protocol_name") is ParameterSource.DEFAULT
    ):
        protocol_name = source.manifest["protocol"]["name"]
    course, protocol = load_materials(content, protocol_name)
    refuse_untested(course)
    protocol = replace(protocol, decide=(*protocol.decide, *decide))
    learner = learner or DEFAULT_FAMILY
    fitted = calibrate(source, Classroom(course, protocol), learner) if source else None
    with progress("Simulating studies") as advance:
        options = (explore, seed, jobs or -1, advance, protocol, arms, total, fitted and fitted.traits)
        found = plan(course, learner, sizes, studies, *options)
    write(report, plan_report.plan_page(found, fitted), "report", "--report")
    if as_json:
        emit_json(plan_report.as_json(found, fitted) | {"report": str(report)})
        return
    say(textwrap.fill(plan_report.setting(found, fitted), 80) + "\n")
    table = plan_report.plan_table(found)
    print_table(table.headers, [[str(cell).replace(" (", "\n(") for cell in row] for row in table.rows])
    for text in (table.caption, *plan_report.answers(found), plan_report.SIMULATED):
        say("\n" + textwrap.fill(text, 80))
    say(f"\nReport: {report}")


def _sizes(given: tuple[str, ...], total: int | None, trained: bool, arms: int) -> list[int]:
    if not 2 <= arms <= MOST_ARMS:
        raise UserError(
            f"Round two has 2 to {MOST_ARMS} arms, and that is {arms}. Check --control and --policy."
        )
    if total and not trained:
        return [total]
    largest = total - 4 * arms if total else MOST
    if total and not given:
        given = tuple(str(max(min(4 * round(total * share / 4), largest, MOST), FEWEST)) for share in SHARES)
    words = re.findall(r"[^,;\s]+", " ".join(given or ["32,64,128"]))
    if not words or not all(
        re.fullmatch(r"[0-9]{1,9}", word) and FEWEST <= int(word) <= MOST for word in words
    ):
        raise UserError(
            f"--students takes whole numbers from {FEWEST}, which a verdict needs, to {MOST}, such as "
            "32,64,128."
        )
    sizes = sorted({int(word) for word in words})
    if sizes[-1] > largest:
        raise UserError(
            f"A round one of {sizes[-1]} leaves too few of the {total} for {arms} arms. Raise --total."
        )
    if len(sizes) > MOST_SIZES:
        raise UserError(f"--students takes up to {MOST_SIZES} sizes. Leave some out.")
    return sizes
