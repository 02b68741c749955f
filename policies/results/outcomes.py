"""Reports each comparison of two arms: its finding, what qualifies it, and its secondary outcomes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from policies import RELEASE
from policies.report.charts import for_print
from policies.report.page import Analysis, Block, Bullets, Callout, Chart, Row, Text, Tiles, table
from policies.report.panels import FILLED, forest, named_rows
from policies.report.wording import interval, interval_cell, listed, number, number_cell, p_value
from policies.results import exhibits
from policies.results.comparisons import Comparison, Outcome, Side
from policies.results.exhibits import arm_cells, outcome_cells
from policies.results.sites import Sites
from policies.results.statistics import ALPHA
from policies.text import counted

_FEW = 10  # students in an arm
_TILES = {"Difference": "Adjusted difference", "g": "Hedges' g"}
_PHRASES = {
    "higher": "scored higher than",
    "lower": "scored lower than",
    "inconclusive": "was not shown to differ from",
    "not estimable": "cannot be compared with",
}


def analyse(sites: Sites) -> Analysis:
    comparisons, summary = sites.comparisons, Callout("\n".join(_conclusions(sites)), "In sum")
    interim = Callout("\n".join(_interim(sites)), "Interim figures", "warning")
    absent = Callout(_without_primary(sites), "No primary outcome")
    blocks: list[Block] = [interim, summary, absent]
    brief: list[Block] = [absent]
    for each in comparisons:
        remarks = _cautions(each) + _secondary(each)
        found = each.post.finding if each.randomised else ""
        tone: Any = {"higher": "good", "lower": "bad", "": "warning"}.get(found, "neutral")
        tiles = _tiles(each.post) if each.randomised and each.post.level else Tiles([])
        blocks += [Callout(finding(each), _title(each), tone), tiles, Text(estimate(each)), Bullets(remarks)]
        brief.append(Callout("\n".join([finding(each), estimate(each), *remarks]), _title(each)))
    if any(each.randomised and each.post.effect for each in comparisons):
        caption = f"Differences adjusted for the pre-test. {FILLED}"
        blocks.append(Chart(partial(_chart, sites), caption, "differences"))
    rounds = [
        {"site": site, "phase": phase, "planned": each.planned, "finished": each.sizes[-1]}
        | {"interim": each.interim, "looks": len(each.sizes) if (site, phase) in sites.on_trial else 0}
        for (site, phase), each in sites.rounds.items()
    ]
    warnings = [
        f"The finding for {each} differs with and without the flagged and excluded."
        for each in comparisons
        if each.samples_differ
    ]
    if comparisons and (active := (sites.people["status"] == "in_progress").sum()):
        warnings.append(f"{counted(active, 'student')} may still finish, and change these figures.")
    figures = {"comparisons": list(map(_json, comparisons)), "interim": sites.interim, "rounds": rounds}
    methods = [*_methods(sites), *_looks(sites), f"The analysis was made by Tactician {RELEASE}."]
    return Analysis(
        "Findings", blocks + _tables(comparisons), [*brief, summary, interim], figures, methods, warnings
    )


def _json(comparison: Comparison) -> dict[str, Any]:
    figures = asdict(comparison)
    post, control, kcs = figures.pop("post"), figures.pop("control"), figures.pop("kcs")
    return figures | post | {
        "random": control,
        "kcs": [{"kc": kc, **outcome} for kc, outcome in kcs.items()],
        "kc_tests": max((outcome["tests"] for outcome in kcs.values()), default=0),
        "samples_differ": comparison.samples_differ,
        "marks_could_change": comparison.marks_could_change,
    }  # fmt: skip


def _title(comparison: Comparison) -> str:
    def where(side: Side) -> str:
        places = {"site": side.sites * (side.sites != [1]), "phase": side.phases}
        return "; ".join(f"{name}{'s' * (len(at) > 1)} {listed(at)}" for name, at in places.items() if at)

    learned, control = comparison.learned, comparison.control
    if comparison.randomised:
        return f"Primary outcome: {comparison} ({where(learned)})"
    return f"Not randomised: {learned.ran} ({where(learned)}) against {control.ran} ({where(control)})"


def finding(comparison: Comparison) -> str:
    """Gives the comparison's result in one sentence."""
    post = comparison.post
    if not post.effect:
        return f"No comparison is possible: {post.why_not}."
    if post.finding == "interim":
        return "These figures are interim, so no finding is stated."
    if not post.differs and post.effect.p < ALPHA:
        over = "comparisons" if (post.p_holm or 0) >= ALPHA else "looks"
        return f"After correction for the number of {over}, the data do not show a difference."
    if not post.differs:
        return "The data do not show a difference, nor that there is none."
    first, second = comparison.learned.ran, comparison.control.ran
    scored = f"arm {first} scored {post.finding} on the post-test than the arm {second}"
    if not comparison.randomised:
        return f"The {scored}, but the policy need not be the cause."
    if comparison.dropout_bounds:
        doubt = ", but the others could reverse that" * _reversible(comparison)
        return f"Of those who finished, the {scored}{doubt}."
    return f"The {scored}."


def _reversible(comparison: Comparison) -> bool:
    """Says whether a difference was found that the missing post-tests could reverse."""
    bounds = comparison.dropout_bounds
    return comparison.post.differs and bounds is not None and bounds[0] <= 0 <= bounds[1]


def estimate(comparison: Comparison) -> str:
    learned, control, post = comparison.learned, comparison.control, comparison.post
    sizes = f"Analysed: {learned.finished} in {learned.ran} and {control.finished} in {control.ran}."
    if not (effect := post.effect):
        return sizes
    corrected = f"; corrected for {post.tests} comparisons, {_p(post.p_holm, post.level)}" * (post.tests > 1)
    level = f", against a level of {post.level:.3g} for this look" if post.level not in (None, ALPHA) else ""
    return (
        f"Post-test difference, adjusted for the pre-test: {number(effect.difference, '+.3f')} "
        f"(95% CI {interval(effect.low, effect.high)}), t({effect.df}) = {number(effect.t, '.2f')}, "
        f"{_p(effect.p, post.level)}{corrected}{level}. Hedges' g = {number(effect.g, '.2f')} "
        f"({interval(effect.g_low, effect.g_high, '.2f')}). {sizes}"
    )


def _p(p: float | None, level: float | None) -> str:
    text = p_value(p, level or ALPHA)
    return f"p {text}" if text.startswith("<") else f"p = {text}"


def _in_brief(outcome: Outcome, form: str = "+.3f") -> str:
    if not (effect := outcome.effect):
        return f"not estimable, as {outcome.why_not}"
    return (
        f"{outcome.finding}, {number(effect.difference, form)} ({interval(effect.low, effect.high, form)}), "
        f"{'corrected ' * (outcome.tests > 1)}{_p(outcome.p_holm, outcome.level)}, n = {outcome.n}"
    )


def _cautions(comparison: Comparison) -> list[str]:
    """Lists what qualifies the comparison's finding."""
    learned, control, said = comparison.learned, comparison.control, []
    if not comparison.randomised:
        said.append("The arms come from different phases, so they may differ in more than the policy.")
    others = {"excluded put back": comparison.with_excluded, "flagged left out": comparison.without_flagged}
    for who, other in others.items():
        if other and (other.n, other.finding) != (comparison.post.n, comparison.post.finding):
            said.append(f"With the {who}: {_in_brief(other)}.")
    if comparison.dropout_bounds:
        low, high = comparison.dropout_bounds
        said.append(
            f"No post-test from {learned.unfinished} in {learned.ran} and {control.unfinished} in "
            f"{control.ran}. Whatever they would have scored, the estimate would lie from "
            f"{interval(low, high)}, so they could {'' if low <= 0 <= high else 'not '}change its sign."
        )
    if comparison.post.effect and min(learned.finished, control.finished) < _FEW:
        said.append(
            f"With under {_FEW} students in an arm, the test leans on scores being normally distributed."
        )
    return said


def _secondary(comparison: Comparison) -> list[str]:
    if not comparison.post.level:
        return []
    said = [f"Secondary, minutes in training: {_in_brief(comparison.time, '+.1f')}."]
    if comparison.delayed:
        said.append(f"Secondary, delayed test: {_in_brief(comparison.delayed)}.")
    if tests := max((each.tests for each in comparison.kcs.values()), default=0):
        differing = ", ".join(f"{kc} ({each.finding})" for kc, each in comparison.kcs.items() if each.differs)
        said.append(
            f"Secondary, KCs that differ after correction for {counted(tests, 'test')}: "
            f"{differing or 'none'}."
        )
    return said


def _conclusions(sites: Sites) -> list[str]:
    """Sums up each arm against those that it was compared with, where there are several comparisons."""
    primary = [each for each in sites.comparisons if each.randomised and each.post.finding != "interim"]
    said = []
    for arm in dict.fromkeys(each.learned.ran for each in primary if len(primary) > 1):
        own = [each for each in primary if each.learned.ran == arm]
        clauses = [
            f"{phrase} {listed(others, 'and' if found in ('higher', 'lower') else 'or')}"
            for found, phrase in _PHRASES.items()
            if (others := [each.control.ran for each in own if each.post.finding == found])
        ]
        doubt = " Those who did not finish could reverse a difference." * any(map(_reversible, own))
        said.append(f"On the post-test, the arm {arm} {', and '.join(clauses)}.{doubt}")
    return said


def _interim(sites: Sites) -> list[str]:
    return [
        f"In {sites.place(*key)}, {each.sizes[-1]} of the planned {each.planned} have finished. Its figures "
        "are interim, and no finding is stated until all have, or `tactician close` ends the study."
        for key, each in sites.rounds.items()
        if each.interim
    ]


def _without_primary(sites: Sites) -> str:
    """Says why there is no randomised comparison, if there is none."""
    if any(comparison.randomised for comparison in sites.comparisons):
        return ""
    if not sites.groups:
        return "Nobody has an arm yet." if sites.people["started"].any() else "Nobody has started yet."
    return (
        "No phase has students in two arms, so there is no randomised comparison yet. "
        "`tactician mode split` allots newcomers to several."
    )


def _methods(sites: Sites) -> list[str]:
    made = [each for each in sites.comparisons if each.post.effect]
    impossible = [
        f"The comparison of {each} could not be made, as {each.post.why_not}."
        for each in sites.comparisons
        if not each.post.effect
    ]
    if not made:
        return ["No arms were compared.", *impossible]
    primary, across = ([str(each) for each in made if each.randomised == kind] for kind in (True, False))
    terms = dict.fromkeys(["the pre-test score", *(term for each in made for term in each.terms)])

    def estimated(name: str) -> bool:
        return any((outcome := getattr(each, name)) and outcome.effect for each in made)

    secondary = {
        "minutes in training (with HC3 standard errors)": estimated("time"),
        "the delayed test": estimated("delayed"),
        "each KC's post-test score": any(kc.effect for each in made for kc in each.kcs.values()),
    }
    others = [name for name, used in secondary.items() if used]
    return [
        f"The {'primary ' * bool(primary)}outcome was the post-test score.",
        f"The randomised comparison{'s were' if len(primary) > 1 else ' was'} {listed(primary)}."
        if primary else "",
        f"We compared {listed(across)} across phases, without randomisation." if across else "",
        *impossible,
        "A comparison was a least-squares regression on the students of its two arms who were analysed, "
        f"adjusted for {listed(terms)}.",
        "Tests were two-sided"
        + " at 5%" * all(each.post.level == ALPHA for each in made)
        + f", with Holm's correction over the {len(primary)} randomised comparisons" * (len(primary) > 1)
        + f", and with the {len(across)} across phases corrected among themselves" * (len(across) > 1)
        + "; the 95% intervals are not corrected.",
        "Hedges' g is the adjusted difference over the pooled standard deviation of the post-test.",
        f"The secondary outcomes were {listed(others)}, analysed in the same way, each as a family of "
        "its own for Holm's correction." if others else "",
        "The effect of missing post-tests was bounded by giving each the score of 0 or 1 that moves the "
        "estimate furthest." * any(each.dropout_bounds for each in made),
        "The analysis was repeated with the excluded students put back." * estimated("with_excluded"),
        "The analysis was repeated without the flagged students." * estimated("without_flagged"),
    ]  # fmt: skip


def _looks(sites: Sites) -> list[str]:
    said = [
        f"Training, with its verdict, took {counted(len(sizes), 'look')} at the data from "
        f"{sites.place(site, phase['phase'])} on, with {listed(sizes)} finishers."
        for site, manifest in enumerate(sites.manifests, 1)
        for phase in manifest["phases"]
        if (sizes := [look["finishers"] for look in phase["looks"] if look["command"] == "train"])
    ]
    for key in sites.on_trial:
        each, seen = sites.rounds[key], listed(sites.rounds[key].sizes)
        plan = f"was planned for {each.planned} finishers" if each.planned else "had no planned size"
        said.append(
            f"{sites.place(*key).capitalize()} {plan}. The software recorded "
            f"{counted(len(each.sizes), 'look')} at its results, this one included, with {seen} finishers."
        )
        if each.first_planned != each.planned:
            said.append(f"That size was set after a look, in place of {each.first_planned or 'none'}.")
        if each.interim:
            said.append("It is not complete, so its figures are interim and no finding is drawn from them.")
        elif each.level != ALPHA:
            said.append(
                f"To hold the error rate over all looks, its tests used a level of {each.level:.3g} "
                "(Lan and DeMets's error spending)."
            )
    several = len({sites.rounds[key].level for key in sites.on_trial}) > 1
    return said + ["A comparison over several phases or sites used the lowest of their levels."] * several


def _tiles(post: Outcome) -> Tiles:
    row = _post_cells(post)
    shown = ("Difference", "95% CI", "g", "p (Holm)" if post.tests > 1 else "p")
    return Tiles([(_TILES.get(header, header), str(row[header])) for header in shown])


def _post_cells(post: Outcome) -> Row:
    if not (effect := post.effect):
        return outcome_cells(post)
    size = {"g": number_cell(effect.g), "95% CI of g": interval_cell(effect.g_low, effect.g_high, ".2f")}
    return outcome_cells(post) | size


def _tables(comparisons: Sequence[Comparison]) -> list[Block]:
    primary, secondary, samples = [], [], []
    for each in comparisons:
        arms = arm_cells(each)
        others = {"with excluded": each.with_excluded, "without flagged": each.without_flagged}
        primary.append(arms | _post_cells(each.post))
        secondary.append({"Outcome": "Minutes in training"} | arms | outcome_cells(each.time, "+.1f"))
        if each.delayed:
            secondary.append({"Outcome": "Delayed test"} | arms | outcome_cells(each.delayed))
        for name, test in ({"as reported": each.post} | others).items():
            if test and any(others.values()):
                samples.append(arms | {"Students": name} | outcome_cells(test) | {"Finding": test.finding})
    how = "the first arm minus the second, adjusted for the pre-test. The intervals are not corrected."
    how += " Interim figures." * any(each.post.finding == "interim" for each in comparisons)
    return [
        table("primary-outcome", f"Post-test: {how}", primary),
        table("secondary-outcomes", f"Secondary outcomes: {how}", secondary),
        table(
            "flagged-and-excluded", "The post-test with and without the flagged and the excluded.", samples
        ),
    ]


@for_print()
def _chart(sites: Sites) -> exhibits.Figure:
    comparisons = [each for each in sites.comparisons if each.randomised]
    outcomes: dict[str, Sequence[Outcome | None]] = {
        "Post-test (primary)": [each.post for each in comparisons],
        "Delayed test": [each.delayed for each in comparisons],
        "Minutes in training": [each.time for each in comparisons],
    }
    shown = {title: rows for title, rows in outcomes.items() if any(row and row.effect for row in rows)}
    names = [f"{each.learned.ran} − {each.control.ran}" for each in comparisons]
    figure, all_axes = named_rows(sites.stamp, names, len(shown))
    for axes, (title, rows) in zip(all_axes, shown.items(), strict=True):
        forest(axes, exhibits.points(rows), title)
    return figure
