"""Do learned policies teach better, and is the verdict honest? Simulated studies with the dialogue's steps.

    python -m tests.benchmarks.teaching [PART]...

A gain is a share of the possible gain in NLG: 0 is the coin, and 1 a tutor that sees the student's hidden
state and takes the action that teaches most at each step. Every tutor of a family is measured on one panel of
further students. Intervals are 95%, over studies.
"""

import sys
import time
from functools import cache, partial
from zlib import crc32

import click
import numpy as np

from policies.evidence import BETTER
from policies.pooled.fit import fit_pooled
from policies.runtime.tactics import ELICIT_TELL, Always, Coin
from tests.benchmarks import unseen_families
from tests.benchmarks.development_families import DEVELOPMENT, affected
from tests.benchmarks.misleading_families import MISLEADING
from tutor.course.protocol_file import load_materials
from tutor.simulation.families import FAMILIES
from tutor.simulation.planning import gain_of, mean_of, share_of
from tutor.simulation.runner import Classroom
from tutor.simulation.trials import Oracle, Trial, policy_of

COHORT, SECOND_ROUND, PANEL = 64, 32, 12
PANELS = {"all-or-none": 32}  # what these students learn is a matter of luck
BUNDLED = [name for name in FAMILIES if name != "no-effect"]
UNSEEN = {f"unseen/{name}": model for name, model in unseen_families.UNSEEN.items()}
MODELS = FAMILIES | DEVELOPMENT | MISLEADING | UNSEEN
SURE = 0.9


@cache
def classroom_for(protocol):
    return Classroom(*load_materials(None, protocol))


def trial_of(family, key):
    return Trial(classroom_for("full"), MODELS[family], crc32(f"{family.split('/')[-1]} {key}".encode()))


def logs_of(family, studies, pool, students=COHORT):
    """Each study has its own students, or with `pool` a random draw from so many."""
    trial, rng = trial_of(family, "pool"), np.random.default_rng(0)
    everyone = trial.log(trial.explore(pool)) if pool else None
    for number in range(studies):
        if everyone:
            yield everyone.subset(rng.choice(everyone.participants["student"], students, replace=False))
        else:
            trial = trial_of(family, number)
            yield trial.log(trial.explore(students))


def gains(families, studies, pool):
    headers = ["family", "possible gain", "share won", "better fixed tutor", '"better"', '"better" but worse']
    row(*headers)
    row(*["---"] * len(headers))
    shares, verdicts = [], []
    for family in families:
        nlg = partial(trial_of(family, "panel").true_nlg, students=PANELS.get(family, PANEL))
        coin, fixed = nlg(Coin()), max(nlg(Always("elicit")), nlg(Always("tell")))
        possible = nlg(Oracle()) - coin
        fits = (fit_pooled(log, ELICIT_TELL) for log in logs_of(family, studies, pool))
        won, better = np.transpose(
            [(nlg(policy_of(f.as_json())) - coin, f.verdict.verdict == BETTER) for f in fits]
        )
        shares.append(won / possible)
        verdicts.append([better, better * (won < 0)])
        counts = (f"{each.sum():.0f} of {studies}" for each in verdicts[-1])
        row(family, f"{possible:.3f}", spread(shares[-1]), f"{(fixed - coin) / possible:z.2f}", *counts)
    row("mean", "", spread(np.mean(shares, axis=0)), "", *map(rate, np.hstack(verdicts)))
    intervals = [[gain_of(np.random.default_rng(n).choice(each, 10)) for n in range(200)] for each in shares]
    covers = [
        low <= np.mean(each) <= high
        for each, found in zip(shares, intervals, strict=True)
        for _, low, high in found
    ]
    print(f"\nOver 10 redrawn studies, the interval of `plan` holds their mean in {np.mean(covers):.0%}.")


def no_effect(studies, pool):
    """The learned round follows a policy that was trained on the pool's first students."""
    trial, rng = trial_of("no-effect", "pool"), np.random.default_rng(0)
    records = list(trial.explore(pool))
    first_round = [each.student for each in records]
    policy = policy_of(fit_pooled(trial.log(records[:COHORT]), ELICIT_TELL).as_json())
    records += trial.follow(pool // 4, policy)
    second_round, everyone = [each.student for each in records[pool:]], trial.log(records)
    del records
    better, sure, bold = [], [], []
    for _ in range(studies):
        first, second = rng.choice(first_round, COHORT, False), rng.choice(second_round, SECOND_ROUND, False)
        both = everyone.subset([*first, *second])
        fits = [fit_pooled(log, ELICIT_TELL) for log in (both.subset(first), both)]
        better.append([fit.verdict.verdict == BETTER for fit in fits])
        sure += [each >= SURE for each in fits[0].sure_by_kc.values()]
        bold.append(fits[0].probabilities.max(axis=1).mean())
        if len(better) % 50 == 0 or len(better) == studies:
            alone, added = map(rate, np.transpose(better))
            print(
                f'{len(better)} studies: "better" in {alone}, and with a learned round in {added}.',
                flush=True,
            )
    print(
        f"KCs called sure: {np.mean(sure):.1%}. The favoured action's median chance: {np.median(bold):.2f}."
    )


def sureness(studies, pool):
    found = {64: [], 128: []}
    for log in logs_of("half-the-kcs", studies, pool, 128):
        for size, pairs in found.items():
            fit = fit_pooled(log.subset(log.participants["student"][:size]), ELICIT_TELL)
            pairs += [(affected(kc), each >= SURE) for kc, each in fit.sure_by_kc.items()]
    for size, pairs in found.items():
        effect, sure = np.transpose(pairs)
        print(
            f"{size}: sure of {sure[effect].mean():.1%} with an effect, {sure[~effect].mean():.1%} without."
        )


def spread(values):
    mean, _, high = mean_of(values)
    return f"{mean:z.2f} ± {high - mean:.2f}"


def rate(hits):
    share, low, high = share_of([bool(hit) for hit in hits])
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


GROUPS = {"unseen": UNSEEN, "bundled": BUNDLED, "misleading": MISLEADING, "development": DEVELOPMENT}
PARTS = [*GROUPS, "no-effect", "sureness"]


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS, *MODELS]))
@click.option("--studies", type=click.IntRange(2), default=10, help="For each family with an effect.")
@click.option("--null-studies", type=click.IntRange(1), default=400)
@click.option("--pool", default=0, help="Draw each family's studies from so many students, to save time.")
def main(parts, studies, null_studies, pool):
    work = {
        "no-effect": partial(no_effect, null_studies, pool or 10 * COHORT),
        "sureness": partial(sureness, studies, pool),
    }
    for part in parts or PARTS:
        start = time.process_time()
        work.get(part, partial(gains, GROUPS.get(part, [part]), studies, pool))()
        print(f"({part}: {time.process_time() - start:.0f} s of processor time)\n", file=sys.stderr)


if __name__ == "__main__":
    main()
