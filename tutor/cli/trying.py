"""Commands that show the tutor, with no study of your own."""

import sys
import tempfile
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from policies.errors import UserError
from policies.files import write_text
from policies.runtime.file import parse_policy
from policies.runtime.tactics import ACTIONS, ELICIT_TELL, Always, Coin, Tactics
from tutor.cli.common import (
    content_option,
    counted,
    plain_option,
    print_table,
    progress,
    protocol_option,
    say,
)
from tutor.cli.destinations import record
from tutor.cli.sources import study_export, study_log
from tutor.course.faults import refuse_untested

if TYPE_CHECKING:
    from policies.training import Training
    from tutor.practice import Practice
    from tutor.simulation.learner import MakeLearner
    from tutor.study import Study


@click.command("try")
@click.argument("problem", required=False)
@content_option
@click.option("--step", metavar="ID", help="Start at this step.")
@click.option("--protocol", metavar="NAME|FILE", help="Walk through this protocol, in place of one problem.")
@click.option("--stage", metavar="NAME", help="Walk through just this stage of the protocol.")
@click.option(
    "--always", type=click.Choice(ACTIONS[ELICIT_TELL]), help="Elicit every step, or tell every step."
)
@click.option("--variant", metavar="DECISION=ACTION", multiple=True, help="Take this action every time.")
@click.option("--policy", metavar="FILE[.py:CLASS]", help="Let this policy decide, in place of the coin.")
@click.option("--extras", is_flag=True, help="Draw feedback, follow-ups and the course's own decisions too.")
@click.option("--seed", type=int, help="Repeat the same draws.")
@plain_option
@click.option("--web", is_flag=True, help="Be tutored in a browser.")
@click.option("--port", type=click.IntRange(0, 65535), help="For --web. Default: 8080, or else a free one.")
def try_command(plain: bool, web: bool, port: int | None, **options: Any) -> None:
    """Be tutored at once; nothing is saved.

    PROBLEM is a problem's id or its number in the course, by default the first.
    """
    from tutor.practice import Practice

    if port is not None and not web:
        raise UserError("--port is for the browser. Add --web.")
    if web:
        _in_browser(Practice(**options), port)
    else:
        from tutor.terminal.local import run_locally

        run_locally(Practice(**options).dialogue(), None, plain)


def _in_browser(practice: "Practice", port: int | None) -> None:
    from tutor.cli.tutoring import LOOPBACK, PORT, need_web_extra

    need_web_extra()
    import asyncio

    from tutor.web.app import practice_app
    from tutor.web.server import address_of, listen, serve

    practice.dialogue()  # so that a mistake in the options is told here, and not on a page
    try:
        listener = listen((LOOPBACK, PORT if port is None else port))
    except UserError:
        if port is not None:
            raise
        listener = listen((LOOPBACK, 0))

    def announce() -> None:
        say(f"Open {address_of(listener)}/")
        say("Nothing is saved. Ctrl-C stops the tutor.", err=True)
        if sys.stdout.isatty():
            click.launch(f"{address_of(listener)}/")

    with listener:
        asyncio.run(serve(practice_app(practice, listener.getsockname()[1]), listener, announce))


FAMILY = "fatigue"
SECRET = "questions teach them more while they are fresh, and less once a sitting has tired them"
PANEL = 12
WIDTH = 80


@click.command("demo")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="A new or empty folder for the study and its reports. Default: a temporary one.",
)
@click.option(
    "--students",
    type=click.IntRange(20, 1000),
    default=64,
    show_default=True,
    help="How many in round one, and in each arm of round two.",
)
@click.option("--seed", type=int, default=1, show_default=True, help="Fixes every draw.")
@content_option
@protocol_option
def demo_command(
    out: Path | None, students: int, seed: int, content: Path | None, protocol_name: str
) -> None:
    """Run a whole study on simulated students, in about a minute.

    It makes a study of its own, and never touches yours.
    """
    if out and out.exists() and any(out.iterdir()):
        raise UserError(f"{out} is not empty, and the demo overwrites nothing. Name a new folder with --out.")
    _tell(
        f"This is a whole study on simulated students, so it says nothing about people. They have a secret: "
        f"{SECRET}. The tutor is not told. Can it find out when to ask and when to tell?"
    )
    from tutor.course.protocol_file import load_materials
    from tutor.simulation.families import FAMILIES
    from tutor.simulation.preview import exploration_design
    from tutor.simulation.runner import Classroom
    from tutor.study import Settings, Study, plan_size

    course, protocol = load_materials(content, protocol_name)
    refuse_untested(course)
    design = exploration_design(Classroom(course, protocol), students=students)
    minutes = protocol.training_minutes
    work = f"{minutes:g} minutes of training" if minutes else counted(len(protocol.problems), "problem")
    folder = out or Path(tempfile.mkdtemp(prefix="tactician-demo-"))
    with Study.create(
        folder / "demo.db", course, Settings.new(course, seed, protocol, exploration=design)
    ) as study:
        _heading(
            "1. Explore", f"tactician init --protocol {protocol_name}; tactician simulate --learner {FAMILY}"
        )
        plan_size(study, students)
        decisions = _round(study, students, FAMILIES[FAMILY])
        _tell(
            f"{students} students took the pre-test, {work} and the "
            f"post-test. The tutor chose {decisions:,} times between asking and telling, by a random rule "
            "for each student and knowledge component."
        )
        training = _learn(study, folder)
        _look_inside(study, training, students, FAMILIES[FAMILY])
        _test(study, training, students, FAMILIES[FAMILY], folder)


def _round(study: "Study", students: int, family: "MakeLearner") -> int:
    from tutor.simulation.cohort import simulate

    with progress("Simulating") as advance:
        return simulate(study, students, family, progress=advance)


def _learn(study: "Study", folder: Path) -> "Training":
    from policies.training import train

    _heading("2. Learn", "tactician train")
    log = study_log(study.path)
    training = train(log, seed=study.settings.seed)
    files = {"policy file": folder / "policy.json", "training report": folder / "training.html"}
    record(files, log.decisions["student"].unique(), [], study.path)
    write_text(folder / "policy.json", training.document)
    write_text(folder / "training.html", training.page())
    _tell(f"The policy: {training.summary['general']['words']}")
    _tell(f"Verdict: {training.summary['verdict']}. {training.summary['reason']}")
    return training


def _look_inside(study: "Study", training: "Training", students: int, family: "MakeLearner") -> None:
    from tutor.simulation.runner import Classroom
    from tutor.simulation.trials import Oracle, Trial, papers_policy

    _heading("3. Look inside", "only a simulation can")
    _tell(
        f"The 2008 paper's recipe (coin flips, then an MDP for each component) gets {students} students "
        "too. Then the same new students meet each tutor, and we read their true learning gain (NLG)."
    )
    trial = Trial(Classroom(study.course, study.settings.protocol), family, study.settings.seed)
    with progress("Comparing") as advance:
        advance(0, 12)
        log = trial.log(trial.explore(students, "coin"))
        advance(3, 12)
        tutors: dict[str, Tactics] = {
            "flips a coin": Coin(),
            "always asks": Always("elicit"),
            "always tells": Always("tell"),
            "follows the paper's recipe": papers_policy(log, trial.seed),
            "follows the policy above": parse_policy(training.document),
            "sees the hidden state": Oracle(),
        }
        gains = []
        for tactics in tutors.values():
            gains.append(trial.true_nlg(tactics, PANEL))
            advance(6 + len(gains), 12)
    coin, possible = gains[0], max(gains) - gains[0]
    rows = [
        [name, f"{gain:.3f}", f"{(gain - coin) / possible:z.0%}" if possible > 0 else None]
        for name, gain in zip(tutors, gains, strict=True)
    ]
    print_table(["A tutor that", "NLG", "Share of the best gain here"], rows)
    say()
    _tell("That is one study of one kind of student. docs/measurements.md has many of several kinds.")


def _test(study: "Study", training: "Training", students: int, family: "MakeLearner", folder: Path) -> None:
    from policies.results import Results, outcomes
    from tutor.study import plan_size, start_phase

    _heading("4. Test it", "tactician mode split; tactician simulate; tactician results")
    _tell(
        f"With people, only a second round shows the gain: {2 * students} newcomers get the policy or the "
        "coin."
    )
    start_phase(study, "split", training.document)
    plan_size(study, 2 * students)
    _round(study, 2 * students, family)
    results = Results([study_export(study.path, features=False)])
    for comparison in results.sites.comparisons:
        if comparison.randomised:
            _tell(f"{outcomes.finding(comparison)} {outcomes.estimate(comparison)}")
    write_text(folder / "results.html", results.page())
    say(f"Study: {study.path}")
    say(f"Training report: {folder / 'training.html'}")
    say(f"Report: {folder / 'results.html'}")


def _heading(title: str, how: str) -> None:
    click.echo(f"{click.style(title, bold=True)} ({how})\n")


def _tell(text: str) -> None:
    say(textwrap.fill(text, WIDTH, break_on_hyphens=False) + "\n")
