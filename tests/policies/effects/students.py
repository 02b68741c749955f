"""A light model of students whose true effects are known, under the product's own ways of exploring."""

import random

import numpy as np
import pandas as pd

from policies.runtime.exploration import Rules, design_for
from policies.runtime.tactics import ACTIONS, ELICIT_TELL, Coin, pick
from policies.tables import Log, complete

KCS = ("KC1", "KC2", "KC3", "KC4")
STEPS = 15  # on each KC
PARTS = 6  # of the post-test, on each KC
FEATURES = ("kc_progress", "step_difficulty", "kc_last_elicit", "kc_mastery")
COURSE = [(kc, step, random.Random(f"{kc}{step}").random()) for step in range(STEPS) for kc in KCS]
LIFT = dict(zip(KCS, (0.0, 0.08, 0.12, 0.2), strict=True))  # of the next answer, after a tell
TAUGHT = dict(zip(KCS, (0.0, 0.1, 0.15, 0.15), strict=True))  # by asking every step, beyond telling them
MEAN_PACE = np.exp(0.25**2 / 2)  # known exactly, so the truth has no sampling error from it


def student(name, tactics, rng):
    """Returns one student's decisions, each with the true effects of a tell, and their scores."""
    ability, pace = rng.uniform(-0.1, 0.1), rng.lognormvariate(0, 0.25)
    start = {kc: 0.25 + ability + rng.uniform(-0.1, 0.1) for kc in KCS}
    known, estimate, last = dict(start), dict.fromkeys(KCS, 0.5), dict.fromkeys(KCS, 0.5)
    rows = []
    for kc, step, difficulty in COURSE:
        state = (step / STEPS, difficulty, last[kc], round(estimate[kc], 4))
        choice = tactics.choose(ELICIT_TELL, (kc,), [dict(zip(FEATURES, state, strict=True))], rows)
        action = pick(choice.probabilities, rng.random())
        asked = action == "elicit"
        correct = float(rng.random() < known[kc] + LIFT[kc] * (last[kc] == 0)) if asked else np.nan
        reading, answering = (pace * (0.5 + difficulty) * usual for usual in (25, 55))
        seconds = (answering if asked else reading) * rng.lognormvariate(-0.08, 0.4)
        extra = TAUGHT[kc] * 2 * (1 - difficulty) / STEPS
        known[kc] += 0.15 / STEPS + extra * asked
        estimate[kc] += 0.04 * (1 - estimate[kc]) + (0.25 * (correct - estimate[kc]) if asked else 0)
        last[kc] = int(asked)
        truths = (
            LIFT[kc] - extra if step < STEPS - 1 else np.nan,
            -extra * STEPS,
            (reading - answering) / pace * MEAN_PACE,
        )
        rows.append(
            (name, kc, action, choice.probabilities[action], choice.rule, correct, seconds, *state, *truths)
        )

    def score(chance):
        return sum(rng.random() < chance for _ in range(PARTS)) / PARTS

    return rows, [(name, kc, score(start[kc]), score(known[kc]), PARTS) for kc in KCS]


def study(tactics_for, students, seed, design=None):
    """Returns the log, and each decision's true effect on each outcome."""
    rng = random.Random(seed)
    made = [student(f"s{number}", tactics_for(f"s{number}"), rng) for number in range(students)]
    columns = ["student", "kc", "action", "probability", "rule", "correct", "seconds", *FEATURES]
    outcomes = ["next_answer", "posttest", "true_seconds"]
    table = pd.DataFrame([row for rows, _ in made for row in rows], columns=[*columns, *outcomes])
    scores = pd.DataFrame(
        [row for _, rows in made for row in rows], columns=["student", "kc", "pre", "post", "parts"]
    )
    log = Log(
        complete(table, FEATURES), scores, features=FEATURES, manifest={"exploration": design}, simulated=True
    )
    return log, table[["kc", *FEATURES, *outcomes]].rename(columns={"true_seconds": "seconds"})


def design(questions=()):
    """The design that a timed study of 60 students gets, or one on the named questions."""
    states = study(lambda name: Coin(), 20, 0)[0].decisions[list(FEATURES)].to_dict("records")
    unused = dict.fromkeys(("last_step_missed", "steps_since_kc", "seconds_in_sitting", "step_kcs"), 0)
    return design_for(lambda: [unused | state for state in states], KCS, True, 60, questions)


def explored(how, students, seed, plan):
    """Runs a study by the `coin` or by `rules`. Either way, it declares the plan's questions."""
    return study(
        lambda name: Rules(plan, seed, name, ACTIONS) if how == "rules" else Coin(), students, seed, plan
    )


def true_effects(truths, splits):
    """Averages the decisions' true effects, by outcome, moderator and level."""
    found = {}
    for outcome in ("next_answer", "posttest", "seconds"):
        own = truths[outcome]
        found[outcome, None, None] = own.mean()
        found |= {(outcome, "kc", kc): mean for kc, mean in own.groupby(truths["kc"]).mean().items()}
        for feature, cut, _ in splits:
            low, high = own.groupby(truths[feature] > cut).mean()
            found |= {(outcome, feature, "low"): low, (outcome, feature, "high"): high}
            found[outcome, feature, "difference"] = high - low
    return found
