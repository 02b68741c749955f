"""Writes the pooled method's part of the training report."""

from textwrap import fill

import numpy as np
import pandas as pd

from policies.fitted import Json, percent
from policies.pooled.basis import CONSTANT, KNOWLEDGE
from policies.pooled.fit import Pooled
from policies.pooled.wording import SURENESS
from policies.report.charts import BLUE, GREY, PALETTE, new_figure, styled
from policies.report.page import Block, Bullets, Chart, Section, Text
from policies.runtime.features import FEATURES
from policies.runtime.limits import FLOOR

FINDINGS_SHOWN = 6
CURVES_SHOWN = 3
WORTH_A_CURVE = 0.2
BINS = 8


def pooled_sections(fit: Pooled) -> list[Section]:
    findings = fit.findings()[:FINDINGS_SHOWN]
    blocks: list[Block] = [
        Text(
            "Each bar is the model's probability of that effect. It starts from what the model expected "
            "beforehand, so it is no test: with few students, a bar can be long where nothing matters. The "
            "policy weighs them all, and a short bar moves it little."
        ),
        _findings_chart(findings),
    ]
    likely = [each["depends_on"] for each in findings if each["probability"] >= WORTH_A_CURVE]
    named = dict.fromkeys("kc_mastery" if name == KNOWLEDGE else name for name in likely)
    assigned = fit.model.sample.assigned
    rows = assigned.rows.iloc[assigned.leading]
    if features := [name for name in named if name in rows][:CURVES_SHOWN]:
        blocks.append(_curves(rows[features], fit.probabilities, assigned.actions))
    return [Section("What the better action may depend on", blocks), _method(fit)]


def _finding_text(finding: Json) -> str:
    name = finding["depends_on"]
    if name == CONSTANT:
        return (
            "The better action differs by KC"
            if finding["differs_by_kc"]
            else "One action is better throughout"
        )
    what = "how well the student knows the KC" if name == KNOWLEDGE else name.replace(" * ", " with ")
    text = f"changes {FEATURES[name].high}" if name in FEATURES else f"depends on {what}"
    return f"An action's worth {text}" + ", differently by KC" * finding["differs_by_kc"]


@styled()
def _findings_chart(findings: list[Json]) -> Chart:
    figure = new_figure(0.7 + 0.38 * len(findings))
    axes = figure.subplots()
    shares = [each["probability"] for each in findings]
    bars = axes.barh(range(len(shares)), shares, color=BLUE, height=0.6)
    axes.bar_label(bars, [percent(share) for share in shares], padding=4)
    axes.set_yticks(range(len(shares)), [fill(_finding_text(each), 60, max_lines=2) for each in findings])
    axes.set(xlim=(0, 1.2), xticks=np.linspace(0, 1, 5), ylim=(len(shares) - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="y", visible=False)
    return Chart(figure, f"The likeliest effect: {_finding_text(findings[0])} ({percent(shares[0])}).")


@styled()
def _curves(examples: pd.DataFrame, probabilities: np.ndarray, actions: tuple[str, ...]) -> Chart:
    features = list(examples)
    figure = new_figure(2.9, min(9.0, 2 + 3.0 * len(features)))
    panels = figure.subplots(1, len(features), sharey=True, squeeze=False)[0]
    for axes, feature in zip(panels, features, strict=True):
        values = examples[feature].to_numpy()
        edges = np.quantile(values, np.linspace(0, 1, BINS + 1), method="lower")
        bins = np.searchsorted(np.unique(edges[:-1]), values, side="right")
        groups = [bins == each for each in np.unique(bins)]
        shares = np.array([probabilities[group].mean(axis=0) for group in groups])
        for index, action in enumerate(actions):
            middles = [values[group].mean() for group in groups]
            axes.plot(middles, shares[:, index], "o-", color=PALETTE[index % len(PALETTE)], label=action)
        axes.axhline(1 / len(actions), color=GREY, linestyle=":")
        axes.set(xlabel=feature, ylim=(0, 1))
    panels[0].set_ylabel("probability of the action")
    panels[0].yaxis.set_major_formatter("{x:.0%}")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center")
    meanings = "".join(f" {name}: {FEATURES[name].meaning}." for name in features if name in FEATURES)
    return Chart(figure, f"What the policy would do at the logged decisions. Dotted: the coin.{meanings}")


def _method(fit: Pooled) -> Section:
    questions = fit.model.questions
    asked = "any logged feature" if questions is None else ", ".join(questions) or "no feature"
    scale = ", ".join(f'"{word}" from {100 * least:g}%' for least, word in SURENESS[:-1])
    steps = [
        "Each outcome is compared with what any pre-test foretold, within the student's phase and arm.",
        "The differences are regressed on the part of each student's treatment that chance decided.",
        f"The better action may be the same throughout, differ by KC, or change with {asked}.",
        "The policy stays within the shares of each action that students met.",
        f"The weaker the evidence, the more a policy mixes the actions. Each keeps at least {FLOOR:.0%}, so "
        "that the next round can be trained on too.",
        f"The word after a rule says how well its own KCs' scores show that it beats the coin: {scale}. "
        'A KC has few test parts, so "unsure" is usual there even for a good rule. Without the verdict '
        '"better", every rule is "unsure".',
    ]
    return Section("How it was learned", [Bullets(steps)])
