"""How often `curves` names a sound KC, and a faulty one, in studies of 64 simulated students.

python -m tests.benchmarks.curves_flags [STUDIES] [STUDY.db]...

Each STUDY.db is a pool of simulated students, whose KCs are all sound, from which studies of 64 are drawn.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

from policies.curves.checks import answers_of, checked_kcs, odd_steps
from policies.curves.model import Model, Tagging
from policies.tables.practice import COURSE, practice_of
from tests.policies.curves.students import practice
from tutor.cli.sources import study_log

FAULTS = [
    *({fault: size} for fault in ("odd_step", "apart") for size in (1.5, 2, 2.5)),
    {"rate": 0},
    {"start": 3},
]


def flags(steps, kcs):
    """Returns, for each KC, whether it is flat, easy, jagged, or any of them."""
    tagging = Tagging(pd.factorize(steps["student"])[0], kcs)
    model = Model(tagging, steps["correct"].to_numpy())
    answers = answers_of(model, steps["step"].to_numpy(object))
    found = checked_kcs(model, answers)[["flat", "easy"]]
    found = found.assign(jagged=found.index.isin(odd_steps(answers)["kc"]))
    return found.assign(any=found.any(axis=1))


def report(name, found):
    print(f"{name:34}", *(f"{flag} {share:6.1%} " for flag, share in found.mean().items()), flush=True)


def main(studies="200", *pools):
    seeds = range(int(studies))

    def modelled(**fault):
        return pd.concat(
            flags(each.steps, each.taggings[COURSE]) for each in (practice(seed, **fault) for seed in seeds)
        )

    for path in pools:
        pool, rng = practice_of(study_log(Path(path))), np.random.default_rng(0)
        ids = pool.steps["student"]
        drawn = (ids.isin(rng.choice(ids.unique(), 64, replace=False)).to_numpy() for _ in seeds)
        found = pd.concat(flags(pool.steps[rows], pool.taggings[COURSE][rows]) for rows in drawn)
        report(f"sound, {Path(path).name}", found)
        report("  the KC that is named most", found.loc[found.groupby("kc")["any"].mean().idxmax()])
    if not pools:
        sound = modelled()
        report("sound", sound)
        report("  any of its four KCs", sound.groupby(np.arange(len(sound)) // 4).any())
        for fault in FAULTS:
            report(str(fault), modelled(**fault).loc[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
