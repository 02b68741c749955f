"""Gives a plan as words, a table, a page and JSON."""

from typing import Any

import numpy as np

from policies.origin import origin
from policies.report.charts import BLUE, GREY, new_figure, styled
from policies.report.page import Block, Bullets, Callout, Chart, Section, Table, Text, render
from policies.runtime.tactics import CONTROL_NAMES
from tutor.simulation.calibration import Calibration
from tutor.simulation.planning import ENOUGH, TRAINED, Comparison, Estimate, Plan, Size

NEGLIGIBLE = 0.005  # of NLG
SIMULATED = (
    "These students were simulated. What each action teaches them is an assumption of the student model, and "
    "the plan holds only if real students are like that, so try several models."
)


def _arm(name: str) -> str:
    return "the trained policy" if name == TRAINED else CONTROL_NAMES.get(name, name)


def _percent(share: Estimate) -> str:
    return f"{share.value:.0%} ({100 * share.low:.0f}-{100 * share.high:.0f})"


def _needs(comparison: Comparison) -> str:
    high = f"{comparison.round_two_high:,}" if comparison.round_two_high else "no limit"
    return (
        f"{comparison.round_two:,} ({comparison.round_two_low:,} to {high})" if comparison.round_two else "-"
    )


def answers(plan: Plan) -> list[str]:
    """Says how many students each round needs."""
    size = plan.best if plan.total else plan.enough or plan.sizes[-1]
    said = [_first_round(plan, size, size.better)] if size.better else []
    after = f", after a round one of {size.students}" * bool(size.better)
    for each in size.comparisons:
        start = f"Round two{after}, {_arm(plan.arms[0])} against {_arm(each.against)}:"
        needs = (
            f"{ENOUGH:.0%} power needs {_needs(each)} students, in {len(plan.arms)} equal arms"
            if each.round_two
            else f"the gain is too unsure for any number of students to give {ENOUGH:.0%} power"
        )
        said.append(f"{start} {needs}. With {size.students_after}, the power is {each.power.value:.0%}.")
    return said


def _first_round(plan: Plan, size: Size, better: Estimate) -> str:
    chance = f'"better" in {better.value:.0%} of studies (95% interval {better.low:.0%} to {better.high:.0%})'
    if plan.total:
        return (
            f"Of the shares tried, {size.students} students in round one and {size.students_after} in "
            f"round two give round two the most power. Round one's verdict was then {chance}."
        )
    if plan.enough:
        return (
            f"Round one: {size.students} students, the fewest tried that reach {ENOUGH:.0%}, gave {chance}."
        )
    hope = size.gain.low > 0 or (plan.possible_gain or 0) > NEGLIGIBLE
    advice = "Try larger cohorts." if hope else "Nor is it clear that there is a gain to find."
    return (
        f"Round one: {size.students} students, the most tried, gave {chance}, short of {ENOUGH:.0%}. {advice}"
    )


def setting(plan: Plan, fitted: Calibration | None) -> str:
    """Says who the students are, and what in them was measured."""
    said = [f"Protocol: {plan.protocol}. Student model: {plan.learner}, in {plan.studies} studies."]
    if fitted:
        means = (
            "a mean pre-test of {0.pre:.2f}, a gain of {0.gain:z.2f} and {0.minutes:.0f} minutes of training"
        )
        said.append(
            f"Its prior knowledge, spread, rate of learning and times were fitted to "
            f"{fitted.observed.students} students, who had {means.format(fitted.observed)}. The model's "
            f"students, exploring under this protocol, have {means.format(fitted.simulated)}. The effect of "
            "tactics was not fitted: it is assumed."
        )
    said.append(f"Under the coin, these students' NLG is {plan.coin_nlg:z.2f}.")
    if plan.possible_gain is not None:
        said.append(f"A tutor that sees what teaches them most at each step adds {plan.possible_gain:z.3f}.")
    return " ".join(said)


def plan_table(plan: Plan) -> Table:
    trained, several = plan.arms[0] == TRAINED, len(plan.arms) > 2
    rows = [
        {
            **({"Round 1": size.students, '"Better"': _percent(size.better)} if size.better else {}),
            **({"Against": each.against} if several else {}),
            "Gain in NLG": "{:z.3f} ({:z.3f} to {:z.3f})".format(*each.gain),
            "Round 2": size.students_after,
            "Power": _percent(each.power),
            "Round 2 needs": _needs(each),
        }
        for size in plan.sizes
        for each in size.comparisons
    ]
    key = (
        "In brackets: 95% intervals. "
        + '"Better" is the chance of that verdict in round 1. ' * trained
        + f"The gain is that of {_arm(plan.arms[0])}{f' over {_arm(plan.arms[1])}' * (not several)}. "
        f"Round 2 has {len(plan.arms)} equal arms, and needs the last number for {ENOUGH:.0%} power."
    )
    return Table(list(rows[0]), [list(row.values()) for row in rows], key)


def as_json(plan: Plan, fitted: Calibration | None) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if hasattr(value, "_asdict"):
            return {name: plain(each) for name, each in value._asdict().items()}
        return list(map(plain, value)) if isinstance(value, list) else value

    best = plan.total and {
        "round_one": plan.total - plan.best.students_after,
        "round_two": plan.best.students_after,
    }
    return vars(plan) | {
        "sizes": [plain(size) | plain(size.comparisons[0]) for size in plan.sizes],
        "enough": plan.enough and plan.enough.students,
        "best": best,
        "like": plain(fitted),
        "simulated": True,
    }


def plan_page(plan: Plan, fitted: Calibration | None) -> str:
    method = [
        f"Each of {plan.studies} studies took simulated students through the course, exploring with "
        f"{plan.explore}, and trained a pooled policy on them."
    ] * (plan.arms[0] == TRAINED) + [
        "A gain is the NLG of new students in one arm, less that of the same students in the other.",
        "The intervals show only the luck of these studies; more studies narrow them.",
        "Round two's power is that of comparing the post-test, adjusted for the pre-test, between two equal "
        "arms, with the 5% level shared among all pairs of arms. It is averaged over the studies' policies, "
        "whatever their verdicts.",
        "The sizes count students who start. Add those who will drop out, unless the model has them quit.",
    ]
    found: list[Block] = [Callout(SIMULATED, tone="warning"), *map(Callout, answers(plan))]
    found += [Text(setting(plan, fitted)), plan_table(plan), _chart(plan)]
    sections = [Section("How many students?", found), Section("Method", [Bullets(method)])]
    return render(
        "Study plan", origin({"course": plan.course, "protocol": {"name": plan.protocol}}), sections
    )


@styled()
def _chart(plan: Plan) -> Chart:
    figure, students = new_figure(), [size.students for size in plan.sizes]
    panels = [
        ("Gain in NLG", [size.gain for size in plan.sizes]),
        ('Chance of "better"', [size.better for size in plan.sizes if size.better]),
        ("Power of round two", [size.power for size in plan.sizes]),
    ]
    shown = [(title, estimates) for title, estimates in panels if estimates]
    for place, (axes, (title, estimates)) in enumerate(
        zip(figure.subplots(1, len(shown)), shown, strict=True)
    ):
        value, low, high = np.array(estimates).T
        axes.errorbar(students, value, np.abs([value - low, high - value]), fmt="o-", color=BLUE, capsize=4)
        axes.axhline(ENOUGH if place else 0, color=GREY, linestyle="--")
        axes.set(title=title, xlabel=f"students in round {'one' if len(shown) == 3 else 'two'}", xscale="log")
        axes.set_xticks(students, [str(each) for each in students])
        axes.minorticks_off()
        if place:
            axes.set_ylim(0, 1.05)
            axes.yaxis.set_major_formatter("{x:.0%}")
    about = f"The gain of {_arm(plan.arms[0])} over {_arm(plan.arms[1])}, and the chance of a clear result"
    return Chart(figure, f"{about}, with 95% intervals.")
