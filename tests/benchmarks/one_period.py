"""What can a study of one period find? Simulated studies of 64 students, with the dialogue's steps.

    python -m tests.benchmarks.one_period [PART]...

A gain is the policy's post-test score less the coin's, on further students, in spreads: standard deviations
of the post-test given the pre-test. "Round two" is the students, in both arms, for 80% power to show it.
"""

import sys
import time
from functools import partial
from zlib import crc32

import click
import numpy as np
import pandas as pd

from policies.evidence import BETTER
from policies.evidence.outcomes import outcomes_of
from policies.evidence.propensity import propensities
from policies.evidence.sample import sample_of
from policies.evidence.verdict import level_at_size
from policies.pooled.fit import fit_pooled
from policies.pooled.model import fit_model
from policies.pooled.posterior import sign_flip_p
from policies.runtime.exploration import Rules
from policies.runtime.tactics import ACTIONS, ELICIT_TELL, Always, Coin
from tests.benchmarks import one_period_families, one_period_unseen_families
from tests.benchmarks.development_families import NO_EFFECT, SHORT
from tests.benchmarks.teaching import BUNDLED, COHORT, classroom_for, rate, row, spread
from tutor.export.rows import Record
from tutor.simulation import planning
from tutor.simulation.families import FAMILIES
from tutor.simulation.preview import exploration_design
from tutor.simulation.runner import new_student
from tutor.simulation.trials import Trial, policy_of

PANEL = 4  # new students for each study
LOOKS = range(24, 129, 8)


def gains(families, protocol, studies, declared=False):
    """`families` gives each one's model, and the question that is true of it."""
    headers = ["family", '"better"', "gain", "always telling", '"better" but worse', "round two"]
    row(*headers)
    row(*["---"] * len(headers))
    classroom, everything = classroom_for(protocol), []
    for name, (model, question) in families.items():
        design = exploration_design(classroom, question if declared and question else "rules")
        trials = (
            Trial(classroom, model, crc32(f"{name} study {n}".encode()), design=design)
            for n in range(studies)
        )
        better, learned, telling, spreads = np.transpose([one_study(trial) for trial in trials])
        learned, telling = (each / np.sqrt(np.mean(spreads**2)) for each in (learned, telling))
        everything.append([better, learned, telling, better * (learned < 0)])
        needed = planning.students_for(learned, 0.8) or "none enough"
        harmful = f"{everything[-1][-1].sum():.0f} of {studies}"
        row(name, f"{better.mean():.0%}", spread(learned), f"{telling.mean():z.2f}", harmful, needed)
    better, learned, telling, harmful = np.hstack(everything)
    row("mean", rate(better), spread(learned), f"{telling.mean():z.2f}", rate(harmful), "")


def one_study(trial):
    log = trial.log(trial.explore(COHORT))
    fit = fit_pooled(log, ELICIT_TELL)
    tutors = (Coin(), policy_of(fit.as_json()), Always("tell"))
    coin, learned, telling = (trial.panel(tutor, PANEL)[:, 1].mean() for tutor in tutors)
    return fit.verdict.verdict == BETTER, learned - coin, telling - coin, planning.score_spread(log)


def looks(protocol, studies, pool):
    """Draws each study's students from a pool, and looks after every eight of them."""
    rng = np.random.default_rng(0)
    for name, model in NO_EFFECT.items():
        trial = Trial(classroom_for(protocol), model, crc32(name.encode()))
        everyone, claims, shares = trial.log(trial.explore(pool)), [], []
        for _ in range(studies):
            students = rng.choice(everyone.participants["student"], LOOKS[-1], replace=False)
            log = everyone.subset(students)
            claims.append(any(is_better(log.subset(students[:size]), size) for size in LOOKS))
            shares.append(
                fit_pooled(log.subset(students[:COHORT]), ELICIT_TELL).probabilities.max(axis=1).mean()
            )
        print(
            f'{name}: ever "better" in {rate(claims)} of {studies} studies. In the median study of {COHORT}, '
            f"the favoured action's mean probability is {np.median(shares):.2f}.",
            flush=True,
        )


def is_better(log, size):
    """Learns the policy only where the test passes, to save time."""
    model = fit_model(sample_of(log, ELICIT_TELL, outcomes_of(log, log.decisions)), log)
    level = level_at_size(size, COHORT)
    passes = sign_flip_p(model.regression.scores, model.effects[0], level) <= level
    return passes and fit_pooled(log, ELICIT_TELL).verdict.verdict == BETTER


def disowned(protocol, logs, pool):
    """Counts the tutor's own logs, of 20 to 100 students, whose probabilities are called false."""
    classroom, rng = classroom_for(protocol), np.random.default_rng(0)
    trial, design = Trial(classroom, FAMILIES["expertise-reversal"], 0), exploration_design(classroom)
    students = {
        who: new_student(classroom, Rules(design, 0, who), trial.make_learner, 0, who, tuple(ACTIONS))
        for who in map(str, range(pool))
    }
    everyone, found = trial.log(Record(who, 1, "random", each.run()) for who, each in students.items()), []
    for _ in range(logs):
        log = everyone.subset(rng.choice(list(students), rng.integers(20, 101), replace=False))
        kinds = (rows for _, rows in log.decisions.groupby("kind"))
        checks = [
            propensities(r, pd.get_dummies(r["action"], dtype=float).to_numpy(), r[list(log.features)])
            for r in kinds
        ]
        found.append(any(objection or (used == 1).any() for used, objection in checks))
    print(f"Disowned: {sum(found)} of {logs} logs, each with decisions of two, three and four actions.")


SEEN, UNSEEN = (
    {name: (model, model.question) for name, model in module.FAMILIES.items()}
    for module in (one_period_families, one_period_unseen_families)
)
PARTS = ("bundled", "development", "unseen", "declared", "looks", "disowned")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--protocol", default="lab")
@click.option("--studies", type=click.IntRange(2), default=20, help="For each family with an effect.")
@click.option("--null-studies", type=click.IntRange(1), default=100)
@click.option("--pool", default=1280, help="The students that studies with no effect are drawn from.")
def main(parts, protocol, studies, null_studies, pool):
    work = {
        "bundled": partial(gains, {name: (FAMILIES[name], None) for name in BUNDLED}, protocol, studies),
        "development": partial(gains, SHORT | SEEN, protocol, studies),
        "unseen": partial(gains, UNSEEN, protocol, studies),
        "declared": partial(gains, UNSEEN, protocol, studies, declared=True),
        "disowned": partial(disowned, protocol, 4 * null_studies, pool // 2),
        "looks": partial(looks, protocol, null_studies, pool),
    }
    for part in parts or PARTS:
        start = time.process_time()
        work[part]()
        print(f"({part}: {time.process_time() - start:.0f} s of processor time)\n", file=sys.stderr)


if __name__ == "__main__":
    main()
