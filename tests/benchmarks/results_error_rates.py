"""Measures how often `results` errs on modelled students: false findings, missed intervals and wrong keys.

python -m tests.benchmarks.results_error_rates null|looks|coverage|keys [STUDIES]
python -m tests.benchmarks.results_error_rates resampled STUDIES EXPORT
"""

import itertools
import sys
from collections import defaultdict
from functools import cache
from types import SimpleNamespace

import numpy as np

from policies.report.page import joined_json
from policies.results import kcs, learning, practice
from policies.results.item_analysis import analyse_items
from policies.results.looks import Round
from policies.results.sites import Sites
from policies.results.statistics import adjusted_effect
from policies.tables import Export, read_export
from tests.policies.results.studies import modelled
from tutor.study.design.phases import Arm
from tutor.study.people.allocation import arm_in_blocks


def results_of(*arguments, **options):
    return Sites([Export(*modelled(*arguments, **options))], 14)


def null(studies):
    """Three arms of 32 that teach the same, with a tenth dropping out."""
    thirds = itertools.cycle(["policy-2", "always-elicit"])
    count_findings(
        results_of(seed, 96, {"policy-1": 0, "coin": 0, next(thirds): 0}, dropout=0.1)
        for seed in range(studies)
    )


def looks(studies):
    """Three arms that teach the same, looked at after every 8 students from 24 to 128."""
    sizes, claims = range(24, 129, 8), defaultdict(list)
    for seed in range(studies):
        frames, _ = modelled(seed, 128, {"policy-1": 0, "coin": 0, "always-tell": 0})
        people = frames["participants"][["policy", "stratum", "form", "pre", "post"]]
        pairs = [
            people[people["policy"].isin(arms)].assign(learned=people["policy"] == arms[0])
            for arms in itertools.combinations(people["policy"].unique(), 2)
        ]
        # Holm's method makes a claim just when the least p is below a third of the level.
        least = [3 * min(adjusted_effect(pair.loc[: size - 1]).p for pair in pairs) for size in sizes]
        for planned in (None, 64, 128):
            claims[planned].append(any(p < level(sizes[:at], planned) for at, p in enumerate(least, 1)))
        claims["uncorrected"].append(min(least) < 0.05)
    for planned, found in claims.items():
        print(f"planned {planned}: a claim at some look in {sum(found)} of {studies} ({np.mean(found):.1%})")


@cache
def level(sizes, planned):
    """Gives the last look's level as if the study were closed at it."""
    return Round("split", planned, planned, tuple(sizes), planned, False, True).level


def count_findings(studies):
    found = defaultdict(list)
    for results in studies:
        for name in ("post", "time", "delayed", "kcs"):
            outcomes = [getattr(each, name) for each in results.comparisons]
            outcomes = [kc for each in outcomes for kc in each.values()] if name == "kcs" else outcomes
            found[name].append(any(each and each.finding in ("higher", "lower") for each in outcomes))
    for name, findings in found.items():
        print(f"{name}: a difference in {sum(findings)} of {len(findings)} studies ({np.mean(findings):.1%})")


def resampled(studies, folder):
    """Draws studies from an export of several hundred simulated students who all had one arm.

    The tutor's own allotment deals 96 of them to three arms. Then 64 meet a key that nobody's answer fits.
    """
    pool, rng = read_export(folder), np.random.default_rng(0)
    runs = [Arm("random", "coin"), Arm("elicit", "always-elicit"), Arm("learned", "policy-1")]
    cut = pool.frames["participants"]["pre"].median()
    phase = SimpleNamespace(number=1, runs=runs, allotment=SimpleNamespace(repeats=(1, 2, 3)))
    manifest = pool.manifest | {"closed": True, "phases": [pool.manifest["phases"][0] | {"mode": "split"}]}

    def draw(n, *tables):
        people = pool.frames["participants"].sample(n, random_state=rng)
        own = {
            name: pool.frames[name][pool.frames[name]["student"].isin(people["student"])] for name in tables
        }
        return people, own

    def allotted(seed):
        people, tables = draw(96, "scores")
        people["stratum"] = (people["pre"] > cut).astype(int)
        places = zip(people["stratum"], people.groupby("stratum").cumcount(), strict=True)
        people[["arm", "policy"]] = [arm_in_blocks(phase, seed, *place) for place in places]
        return Sites([Export(tables | {"participants": people}, manifest)], 14)

    count_findings(map(allotted, range(studies)))
    found, sound = [], []
    for _ in range(studies // 4):
        people, tables = draw(64, "answers")
        answers, part = tables["answers"].assign(site=1), rng.choice(tables["answers"]["part"].unique())
        answers.loc[answers["part"] == part, "score"] = 0
        for each in analyse_items(answers, people.set_index("student"))[1]:
            (found if each.part == part else sound).append(each.suspect)
    print(f"a wrong key is found in {sum(found)} of {len(found)}; sound parts flagged: {np.mean(sound):.2%}")


def intervals(results):
    """Yields the kind, key, estimate and ends of every interval in the results."""
    described = joined_json(each.analyse(results) for each in (learning, practice, kcs))
    for ran, group in described["phases"][0]["arms"].items():
        means = {name: group[name] for name in ("pre", "post", "nlg", "delayed", "training_minutes")}
        means |= {("curve", start): mean for start, mean in group["learning_curve"].items()}
        means |= {
            (f"kc {name}", kc): each[name]
            for kc, each in group["kcs"].items()
            for name in ("pre", "post", "gain")
        }
        for key, mean in (means | {"gain": group["gain"]}).items():
            if mean:
                yield (
                    key if isinstance(key, str) else key[0],
                    (ran, key),
                    mean["mean"],
                    mean["low"],
                    mean["high"],
                )
    (each,) = results.comparisons
    for key, outcome in ({"post": each.post, "time": each.time, "delayed": each.delayed} | each.kcs).items():
        if effect := outcome.effect:
            yield f"difference in {key.rstrip('1234')}", key, effect.difference, effect.low, effect.high
    yield "g", "g", each.post.effect.g, each.post.effect.g_low, each.post.effect.g_high


def coverage(studies):
    """The truth is a study of 40,000 on the same parts. Strong students put the scores near their ceiling."""
    settings = [(32, 0), (32, 1.2), (128, 0), (128, 1.2)]
    covered = defaultdict(lambda: defaultdict(list))
    for n, mean in settings:
        options = {"arms": {"policy-1": 0.5, "coin": 0}, "mean": mean, "bank": 0, "practice": True}
        truth = {key: value for _, key, value, _, _ in intervals(results_of(10**6, 40_000, **options))}
        for seed in range(studies):
            for kind, key, _, low, high in intervals(results_of(seed, n, **options)):
                if low is not None:
                    covered[kind][n, mean].append(low <= truth[key] <= high)
    print(f"{'students, ability':24}", *(f"{n:4},{mean:3}" for n, mean in settings))
    for kind, hits in covered.items():
        print(f"{kind:24}", *(f"{np.mean(hits[setting]):8.1%}" for setting in settings))


def keys(studies):
    """64 students. Part t20 is met by half of them, once; t2 by the other half in the pre-test too."""
    for part, hit in (("t2", 0), ("t20", 0), ("t2", 1 / 3), ("t20", 1 / 3)):
        found = others = sound = 0
        for seed in range(studies):
            frames = Export(*modelled(seed, wrong_key=part, hit=hit)).frames
            people = frames["participants"].set_index("student").assign(delayed=np.nan)
            suspects = {
                each.part: each.suspect for each in analyse_items(frames["answers"].assign(site=1), people)[1]
            }
            found += suspects.pop(part)
            others, sound = others + sum(suspects.values()), sound + len(suspects)
        print(f"{part}, hit {hit:.2f}: found {found / studies:.1%}, sound {others / sound:.2%}")


if __name__ == "__main__":
    measure = {"null": null, "looks": looks, "coverage": coverage, "keys": keys, "resampled": resampled}[
        sys.argv[1]
    ]
    measure(int(sys.argv[2]) if sys.argv[2:] else 400, *sys.argv[3:])
