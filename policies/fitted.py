"""Defines what a training method hands back for one kind of decision."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from policies.evidence import Verdict
    from policies.report.page import Section

Json = dict[str, Any]


@dataclass(frozen=True)
class Fitted:
    actions: tuple[str, ...]
    general: Json  # a rule of the policy file, for every KC without one of its own
    rules: dict[str, Json]  # by KC
    summaries: dict[str, Json]  # by KC, for --json; "words" is the rule in plain words
    untrained: dict[str, str]  # why each other KC follows the general rule
    verdict: "Verdict"
    limits: Json | None = None  # the decision's "limits" in the policy file
    sections: "list[Section]" = field(default_factory=list)  # the method's own part of the report
    general_summary: Json = field(default_factory=dict)  # as a KC's summary
    facts: Json = field(default_factory=dict)  # further top-level fields for --json
    settings: Json = field(default_factory=dict)  # what the policy file records of the method's options
    notes: tuple[str, ...] = ()  # each rule that was applied to the data, in words


def percent(share: float) -> str:
    """Rounds a probability down, so that it never seems to reach a threshold that it misses."""
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"{int(100 * share + 1e-9)}%"
