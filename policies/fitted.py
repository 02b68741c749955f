"""Defines what a training method hands back for one kind of decision, and words that both methods use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from policies.runtime.features import FEATURES

if TYPE_CHECKING:
    from policies.evidence import Verdict
    from policies.report.page import Section

Json = dict[str, Any]
Advance = Callable[[int, int], None]  # reports progress: so much done, of so much
Looks = Callable[[], int | None]  # None where nothing keeps count
_RUNS = {"tells_since_elicit": "a tell", "elicits_since_tell": "a question", "misses_in_a_row": "a miss"}
# By a part of a feature's name, the first that fits: how its values are written.
_UNITS = {
    "kc_progress": "{:.0%} of its steps in the course done",
    **dict.fromkeys(("mastery", "pretest"), "{:.0%}"),
    "elicit_share": "{:.0%} asked",
    "tell_share": "{:.0%} told",
    "correct_share": "{:.0%} right",
    "miss_share": "{:.0%} missed",
    "difficulty": "{:.2g} on a scale of 0 to 1",
    "challenge": "{:.2g} on a scale of -1 to 1",
    **dict.fromkeys(_RUNS, "{:.0f} in a row"),
    "steps": "{:.0f} steps",
    "wrong_count": "{:.0f} mistakes",
    "step_kcs": "{:.0f} KCs",
    "problem_number": "problem {:.0f}",
}


@dataclass(frozen=True)
class Fitted:
    entry: Json  # the decision's, in the policy file: its actions, general rule, KCs' rules and any limits
    summaries: dict[str, Json]  # by KC, for --json; "words" is the rule in plain words
    untrained: dict[str, str]  # why each other KC follows the general rule
    verdict: "Verdict"
    sections: "list[Section]"  # the method's own part of the report
    general_summary: Json  # as a KC's summary
    facts: Json  # further top-level fields for --json
    settings: Json = field(default_factory=dict)  # what the policy file records of the method's options
    notes: tuple[str, ...] = ()  # each rule that was applied to the data, in words


def percent(share: float) -> str:
    """Rounds a probability down, so that it never seems to reach a threshold that it misses."""
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"{int(100 * share + 1e-9)}%"


def condition(feature: str, cut: float, high: bool) -> str:
    """Says "when the feature is above the cut", or at most that, in the words and units of a person."""
    side = "over" if high else "up to"
    if feature not in FEATURES:
        return f"when {feature} is {side} {float(f'{cut:.3g}'):,.10g}"
    if feature in _RUNS and cut < 1:
        return f"{'just' if high else 'except just'} after {_RUNS[feature]}"
    phrase = FEATURES[feature].high if high else FEATURES[feature].low
    if feature.startswith("seconds"):
        length, unit = (3600, "hours") if cut >= 7200 else (60, "minutes") if cut >= 120 else (1, "seconds")
        return f"{phrase} ({side} {cut / length:,.0f} {unit})"
    form = next((form for part, form in _UNITS.items() if part in feature), "")
    if not form:  # a yes or a no, which the phrase says in full
        return phrase
    return f"{phrase} ({side} {form.format(cut // 1 if '.0f' in form else cut)})"


def kc_label(kc: str, name: str | None) -> str:
    return f"{kc} {name}" if name else kc
