"""Measures the tests' reliability and each part's difficulty and discrimination, and suspects wrong keys.

For a test of k parts, Cronbach's alpha = k / (k - 1) * (1 - sum of the parts' variances / variance of their
sum). A part's difficulty is its mean score, and its discrimination is its correlation with the student's mean
on the other parts of that test, r.

Under a sound key, a student is marked right with the probability

    P = logistic(a * logit(r) - b),    a = 0, 1/2 or 1,    b ~ Normal(0, 1.2^2).

Under a wrong key, only someone who does not know can hit it, with the probability c * (1 - P). The share c is
0 for a typed answer, and 1/3, 1/2 or 1 for a choice. The Bayes factor is the ratio of the two likelihoods,
averaged over a, b and c.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from math import log

import numpy as np
import pandas as pd
from scipy.special import bdtr, expit, logit, logsumexp

from policies.report.page import Analysis, Details, Row, Table, Text, table
from policies.report.wording import listed, number, number_cell
from policies.results.sites import TEST_NAMES, TESTS, Sites
from policies.results.statistics import RESIDUE
from policies.tables import naturally

BAYES_FACTOR = 10
_BINOMIAL_P = 0.01  # of so few right among the best, if they did as an average student on an average part
_SLOPES = np.array([0, 0.5, 1, 1])  # without 0, a weak test would cast doubt on sound keys
_DIFFICULTIES = np.linspace(-6, 6, 25)
_PRIOR = -((_DIFFICULTIES / 1.2) ** 2) / 2
_HITS = np.array([0, 0, 0, 1 / 3, 1 / 2, 1])  # half of the prior is on a typed answer
_SLIP = 0.005  # no mark is impossible
_NAMED_PARTS = 5
_SHARED_BY = 3  # an answer of fewer students could identify one of them


@dataclass(frozen=True)
class Reliability:
    """Cronbach's alpha of one test, over the students who answered all its parts."""

    stage: str
    form: str
    sites: list[int]
    parts: int
    n: int
    alpha: float | None


@dataclass(frozen=True)
class PartInTest:
    n: int
    difficulty: float
    discrimination: float | None


@dataclass(frozen=True)
class Part:
    """One test part. The best are the top third of its answers, by the score on the rest of that test."""

    part: str
    kc: str
    stages: dict[str, PartInTest]
    best_n: int
    best_right: int
    suspect: bool
    usual_miss: str | None  # of a suspect part: what the best most often typed


def analyse(sites: Sites) -> Analysis:
    reliability, parts = analyse_items(sites.answers, sites.people)
    suspects, alphas = [part for part in parts if part.suspect], _alphas(reliability)
    warnings = [_suspicion(part) for part in suspects[:_NAMED_PARTS]]
    if others := suspects[_NAMED_PARTS:]:
        warnings.append(f"The best students also miss {listed(part.part for part in others)}.")
    rows = (
        ({"Sites": listed(each.sites)} if sites.pooled else {})
        | {"Test": TEST_NAMES[each.stage], "Form": each.form, "Parts": each.parts, "n": each.n}
        | {"Alpha": number_cell(each.alpha)}
        for each in reliability
    )
    caption = "Reliability of the tests (Cronbach's alpha), over all who answered every part."
    folded = Details("Each part's difficulty and discrimination", [_parts_table(parts)])
    return Analysis(
        "The tests",
        [table("reliability", caption, rows), folded],
        brief=[Text(alphas)],
        json={"reliability": list(map(asdict, reliability)), "parts": list(map(asdict, parts))},
        methods=[alphas],
        warnings=warnings,
    )


def _alphas(reliability: list[Reliability]) -> str:
    """Gives Cronbach's alpha of each test, as a range over its forms and sites."""
    ranges = []
    for stage, name in TEST_NAMES.items():
        if alphas := [each.alpha for each in reliability if each.stage == stage and each.alpha is not None]:
            ends = dict.fromkeys(number(end, ".2f") for end in (min(alphas), max(alphas)))
            ranges.append(f"{' to '.join(ends)} for the {name}")
    return f"Cronbach's alpha was {listed(ranges)}." if ranges else ""


def _suspicion(part: Part) -> str:
    usual = f', and most often they gave "{part.usual_miss[:60]}"' if part.usual_miss else ""
    return (
        f"Check the key of test part {part.part}: {part.best_right} of the best students' {part.best_n} "
        f"answers earned a mark{usual}. `tactician amend` mends a key, or voids a part."
    )


def _parts_table(parts: list[Part]) -> Table:
    stages = [stage for stage in TESTS if any(stage in part.stages for part in parts)]
    rows = []
    for part in parts:
        row: Row = {"Part": part.part, "KC": part.kc}
        for stage in stages:
            name, each = TESTS[stage].capitalize(), part.stages.get(stage)
            row[f"{name} n"] = each.n if each else 0
            row[f"{name} mean"] = each and number_cell(each.difficulty)
            row[f"{name} r"] = each and number_cell(each.discrimination)
        rows.append(row | {"Flag": "check the key" * part.suspect})
    caption = (
        "Each part's difficulty (its mean score) and discrimination (r, its correlation with the rest of "
        "the test). A part is flagged if the best students miss it."
    )
    return table("test-parts", caption, rows)


def analyse_items(answers: pd.DataFrame, people: pd.DataFrame) -> tuple[list[Reliability], list[Part]]:
    """Analyses every test that has a score, whether or not its student has finished the study."""
    scored = pd.Series(False, index=answers.index)
    for stage, column in TESTS.items():
        scored |= (answers["stage"] == stage) & answers["student"].isin(people.index[people[column].notna()])
    answers = answers[scored]
    test = answers.groupby(["student", "stage"])["score"]
    others = test.transform("size") - 1
    rest = (test.transform("sum") - answers["score"]) / others.where(others > 0)
    # Half a point each way keeps a perfect score's logit finite.
    answers = answers.assign(rest=rest, ability=logit((rest * others + 0.5) / (others + 1)))
    return list(_reliabilities(answers)), sorted(_parts(answers), key=lambda part: naturally(part.part))


def _reliabilities(answers: pd.DataFrame) -> Iterator[Reliability]:
    """Pools the sites whose form has the same parts."""
    for stage in TESTS:
        tests: dict[tuple[str, frozenset[str]], list[pd.DataFrame]] = {}
        for (form, _), rows in answers[answers["stage"] == stage].groupby(["form", "site"]):
            tests.setdefault((form, frozenset(rows["part"].unique())), []).append(rows)
        for (form, parts), sites in tests.items():
            rows = pd.concat(sites)
            marks = rows.pivot(index="student", columns="part", values="score").dropna().to_numpy()
            yield Reliability(
                stage, form, rows["site"].unique().tolist(), len(parts), len(marks), _alpha(marks)
            )


def _alpha(marks: np.ndarray) -> float | None:
    students, parts = marks.shape
    if students < 3 or parts < 2 or (total := marks.sum(axis=1).var()) < RESIDUE:
        return None
    return float(parts / (parts - 1) * (1 - marks.var(axis=0).sum() / total))


def _parts(answers: pd.DataFrame) -> Iterator[Part]:
    names = ("stage", "score", "rest", "ability", "verdict", "text", "kcs")
    stage, score, rest, ability, verdict, text, kcs = (answers[name].to_numpy() for name in names)
    for part, rows in answers.groupby("part").indices.items():
        stages = {
            name: PartInTest(len(at), float(score[at].mean()), _correlation(score[at], rest[at]))
            for name in TESTS
            if len(at := rows[stage[rows] == name])
        }
        # Giving up says nothing about the key.
        tried = rows[(verdict[rows] != "dont_know") & ~np.isnan(rest[rows])]
        best = tried[rest[tried] >= np.quantile(rest[tried], 2 / 3) - RESIDUE] if len(tried) else tried
        missed = best[score[best] == 0]
        suspect = _is_suspect(score[tried] > 0, rest[tried], ability[tried], len(missed), len(best))
        usual = _usual(text[missed]) if suspect else None
        yield Part(
            part, kcs[rows[0]].split(" ")[0], stages, len(best), len(best) - len(missed), suspect, usual
        )


def _is_suspect(right: np.ndarray, rest: np.ndarray, ability: np.ndarray, missed: int, best: int) -> bool:
    """Says whether the best students miss a part overwhelmingly, or in the pattern of a wrong key."""
    if 2 * missed <= best:
        return False
    overwhelming = 4 * missed >= 3 * best and bdtr(best - missed, best, rest.mean()) < _BINOMIAL_P
    return bool(overwhelming) or _log_bayes_factor(right, ability) > log(BAYES_FACTOR)


def _correlation(first: np.ndarray, second: np.ndarray) -> float | None:
    spread = first.std() * second.std()
    if len(first) < 3 or not spread > RESIDUE:
        return None
    return float(np.mean((first - first.mean()) * (second - second.mean())) / spread)


def _log_bayes_factor(right: np.ndarray, ability: np.ndarray) -> float:
    """Returns the evidence for a wrong key against a sound one."""

    def log_likelihood(chance: np.ndarray) -> np.ndarray:
        chance = np.clip(chance, _SLIP, 1 - _SLIP)
        return np.log(np.where(right, chance, 1 - chance)).sum(axis=-1) + _PRIOR

    knows = expit(_SLOPES[:, None, None] * ability - _DIFFICULTIES[:, None])
    wrong_key = log_likelihood(_HITS[:, None, None, None] * (1 - knows))
    return float(logsumexp(wrong_key) - np.log(len(_HITS)) - logsumexp(log_likelihood(knows)))


def _usual(texts: np.ndarray) -> str | None:
    counts = pd.Series(np.sort(texts[texts != ""])).value_counts()
    return str(counts.index[0]) if len(counts) and counts.iloc[0] >= _SHARED_BY else None
