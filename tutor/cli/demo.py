"""Runs and narrates the study of `tactician demo`."""

import tempfile
import textwrap
from pathlib import Path

import click

from policies.errors import UserError
from policies.files import write_text
from policies.results import Results, outcomes
from policies.runtime.file import parse_policy
from policies.runtime.tactics import Always, Coin, Tactics
from policies.text import counted
from policies.training import Training, train
from tutor.cli.common import print_table, progress, say
from tutor.cli.destinations import record
from tutor.cli.sources import study_export, study_log
from tutor.course.faults import refuse_untested
from tutor.course.protocol_file import load_materials
from tutor.simulation.cohort import simulate
from tutor.simulation.families import FAMILIES
from tutor.simulation.preview import exploration_design
from tutor.simulation.runner import Classroom
from tutor.simulation.trials import Oracle, Trial, papers_policy
from tutor.study import Settings, Study, plan_size, start_phase

FAMILY = "fatigue"
SECRET = "questions teach them more while they are fresh, and less once a sitting has tired them"
PANEL = 12
WIDTH = 80


def demonstrate(out: Path | None, students: int, seed: int, content: Path | None, protocol_name: str) -> None:
    if out and out.exists() and any(out.iterdir()):
        raise UserError(f"{out} is not empty, and the demo overwrites nothing. Name a new folder with --out.")
    _tell(
        f"This is a whole study on simulated students, so it says nothing about people. They have a secret: "
        f"{SECRET}. The tutor is not told. Can it find out when to ask and when to tell?"
    )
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
        decisions = _round(study, students)
        _tell(
            f"{students} students took the pre-test, {work} and the "
            f"post-test. The tutor chose {decisions:,} times between asking and telling, by a random rule "
            "for each student and knowledge component."
        )
        training = _learn(study, folder)
        _look_inside(study, training, students)
        _test(study, training, students, folder)


def _round(study: Study, students: int) -> int:
    with progress("Simulating") as advance:
        return simulate(study, students, FAMILIES[FAMILY], progress=advance)


def _learn(study: Study, folder: Path) -> Training:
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


def _look_inside(study: Study, training: Training, students: int) -> None:
    _heading("3. Look inside", "only a simulation can")
    _tell(
        f"The 2008 paper's recipe (coin flips, then an MDP for each component) gets {students} students "
        "too. Then the same new students meet each tutor, and we read their true learning gain (NLG)."
    )
    trial = Trial(Classroom(study.course, study.settings.protocol), FAMILIES[FAMILY], study.settings.seed)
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


def _test(study: Study, training: Training, students: int, folder: Path) -> None:
    _heading("4. Test it", "tactician mode split; tactician simulate; tactician results")
    _tell(
        f"With people, only a second round shows the gain: {2 * students} newcomers get the policy or the "
        "coin."
    )
    start_phase(study, "split", training.document)
    plan_size(study, 2 * students)
    _round(study, 2 * students)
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
