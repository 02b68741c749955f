"""Runs `train --method pooled`: the fit, its verdict, and what is said of both."""

import numpy as np
import pandas as pd

from policies.evidence.verdict import BETTER, LEVEL, planned_size
from policies.fitted import Advance, Fitted, Json
from policies.pooled.fit import Pooled, fit_pooled
from policies.pooled.improvement import probability_of_gain
from policies.pooled.policy import FittedRule, replay
from policies.pooled.report import pooled_sections
from policies.pooled.wording import in_words, sureness, verb
from policies.tables import ALL, Log, naturally

DIFFERS = 0.25  # a KC's rule is its own if it would choose otherwise than the general one this often
MOST_UNCONFIRMED = 0.5  # without the verdict "better", no rule is called surer than this
NARROW = 0.85  # coverage below this is worth a note


def train_pooled(log: Log, kind: str, advance: Advance) -> Fitted:
    """Fits one kind of decision, and describes the policy for the general rule and for each KC."""
    fit = fit_pooled(log, kind)
    advance(1, 2)
    assigned, entry = fit.model.sample.assigned, fit.as_json()
    examples = assigned.rows.iloc[assigned.leading]
    shared, recent = replay(fit.general.chances(fit.height), assigned.student[assigned.leading], fit.bounds)

    def summary(rule: FittedRule, rows: pd.DataFrame, probabilities: np.ndarray, sure: float) -> Json:
        ramps = zip(fit.model.basis.ramps, rule.weights, strict=True)
        used = list(dict.fromkeys(ramp.feature for ramp, weights in ramps if weights.any()))
        said = sureness(sure if fit.verdict.verdict == BETTER else min(sure, MOST_UNCONFIRMED))
        return {
            "words": f"{in_words(rows[used], probabilities, assigned.actions)} ({said}).",
            "sure": sure,
            "shares": dict(zip(assigned.actions, probabilities.mean(axis=0).round(3).tolist(), strict=True)),
        }

    general = summary(fit.general, examples, shared, probability_of_gain(fit.model, shared, recent)[0])
    summaries = {}
    for kc, rule in fit.rules.items():
        own = (examples["kc"] == kc).to_numpy()
        apart = np.abs(fit.probabilities[own] - shared[own]).sum(axis=1).mean() / 2
        found = summary(rule, examples[own], fit.probabilities[own], fit.sure_by_kc[kc])
        summaries[kc] = (general if kc == ALL else found) | {"differs": bool(apart >= DIFFERS)}
    never_first = sorted(set(fit.model.sample.outcomes.kcs) - set(fit.rules), key=naturally)
    covered = dict(zip(assigned.actions, fit.model.sample.covered.round(2).tolist(), strict=True))
    return Fitted(
        entry=entry,
        summaries=summaries,
        untrained=dict.fromkeys(never_first, "it is not the main KC of any step that a finisher met"),
        verdict=fit.verdict,
        sections=pooled_sections(fit),
        general_summary=general,
        facts={
            "sure": fit.sure,
            "findings": fit.findings(),
            "questions": fit.model.questions,
            "covered": covered,
            "limits": entry.get("limits"),
        },
        notes=tuple(_notes(fit)),
    )


def _notes(fit: Pooled) -> list[str]:
    sample, notes = fit.model.sample, []
    actions, dropout = sample.assigned.actions, sample.dropout
    if dropout.left:
        found = "depends" if dropout.after else "was not found to depend"
        notes.append(
            f"Students left out because they have no outcome: {dropout.left}. Finishing {found} on the "
            f"treatment (p = {dropout.p:.2g})."
        )
    for place, action in enumerate(actions):
        doing = verb(action)
        if action in dropout.after:
            notes.append(f"The policy does not {doing} more than the coin, as leavers had more of that.")
        elif fit.bounds.limits and fit.bounds.saturates[place]:
            most = (fit.bounds.limits.most, 1 - fit.bounds.limits.least)[place]
            notes.append(f"The policy will {doing} on up to {most:.0%} of recent steps: more did no better.")
    if not dropout.after and sample.covered.min() < NARROW:
        reach = ", ".join(map("{:.0%} {}".format, sample.covered, actions))
        advice = " A new study with `--explore rules` usually covers it all."
        notes.append(
            f"This log covers little: its students had at most about {reach}. The policy stays within "
            f"that, and so closer to the coin.{'' if sample.assigned.rule.max() >= 0 else advice}"
        )
    if sample.timed:
        notes.append("Training had a time limit, so the actions are compared by what they teach in a minute.")
    if (fit.verdict.level or LEVEL) < LEVEL / 2:
        notes.append(
            f"The verdict's threshold is {LEVEL} at {planned_size(fit.log)} finishers in round one, and "
            "lower at other sizes, so that it holds however often you train."
        )
    if sample.outcomes.groups.any():
        notes.append("Students are compared within their phase and arm, and only on what chance decided.")
    if sample.assigned.objection:
        notes.append("The log's actions cannot be taken as random, so the policy may mirror a bias.")
    return notes
