"""Turns a log into a policy file, its summary and its report, by either method."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from typing import Any

from policies import RELEASE
from policies.effects import analyse
from policies.errors import UserError
from policies.evidence import BETTER, NO_EVIDENCE, WORSE
from policies.evidence.post_treatment import without_post_treatment
from policies.files import seal
from policies.fitted import Advance, Fitted, Json, Looks
from policies.mdp.rewards import kinds_of
from policies.origin import origin
from policies.report.page import Analysis, Section, render
from policies.runtime.file import format_policy
from policies.runtime.tactics import ACTIONS
from policies.tables import Log
from policies.training_page import subtitle, training_sections

ONE_STATE = "No feature varies, so there is one state and no MDP to select. The pooled method is used."


@dataclass(frozen=True)
class Training:
    document: str  # the policy file
    summary: Json
    sections: list[Section]
    effects: Analysis | None  # None if nothing in the log was drawn at random

    def page(self) -> str:
        return render("Training report", subtitle(self.summary), self.sections)


def default_method(log: Log) -> str:
    return "mdp" if log.scores is None else "pooled"


def train(
    log: Log,
    method: str | None = None,
    seed: int = 0,
    progress: Advance | None = None,
    jobs: int = -1,
    count_look: Looks = lambda: None,
    **options: Any,
) -> Training:
    """Trains every kind of decision that has enough data.

    `count_look` records this look, once the log proves fit to train on, and returns the number so far.
    `options` are those of policies.mdp.fit.Options.
    """
    log, method = without_post_treatment(log), method or default_method(log)
    for name in options.get("features") or ():
        log.feature_named(name)  # says why, if it has just been left out
    kinds, count_look = kinds_of(log), cache(count_look)
    if log.manifest:  # a decision that the course declares is the researcher's question, so it leads
        kinds.sort(key=ACTIONS.__contains__)
    if method == "mdp" and not (log.decisions[list(log.features)].nunique() > 1).any():
        method, log = "pooled", replace(log, notes=(*log.notes, ONE_STATE))

    def advance(place: int, done: int, total: int) -> None:
        if progress:
            progress((100 * place + 100 * done // total) // len(kinds), 100)

    fits: dict[str, Fitted] = {}
    refusals: dict[str, UserError] = {}
    for place, kind in enumerate(kinds):
        try:
            fits[kind] = _fit(log, kind, method, seed, partial(advance, place), jobs, count_look, options)
            advance(place, 1, 1)
        except UserError as refusal:
            refusals[kind] = refusal
    if not fits:
        raise refusals[kinds[0]]

    effects = None
    with suppress(UserError):
        effects = analyse(log)
    summary = _summary(log, method, fits, refusals, effects) | {"looks": count_look()}
    sections = training_sections(summary, fits, effects)
    return Training(_document(summary, fits, seed, log.manifest), summary, sections, effects)


def _fit(
    log: Log, kind: str, method: str, seed: int, advance: Advance, jobs: int, count_look: Looks, options: Json
) -> Fitted:
    if method == "pooled":
        from policies.pooled.method import train_pooled

        return train_pooled(log, kind, advance)
    from policies.mdp.fit import Options
    from policies.mdp.method import train_mdp

    return train_mdp(log, kind, Options(seed=seed, **options), jobs, advance, count_look)


def _summary(
    log: Log, method: str, fits: dict[str, Fitted], refusals: dict[str, UserError], effects: Analysis | None
) -> Json:
    """Puts the first kind's findings at the top level, and the others' under "other_decisions"."""
    first, *others = (_kind_summary(log, kind, fitted, effects) for kind, fitted in fits.items())
    scores = log.scores
    finished = log.decisions.dropna(subset="reward") if scores is None else scores.dropna(subset="post")
    students = set(log.decisions["student"].unique())
    summary = {
        **first,
        "method": method,
        "simulated": log.simulated,
        "origin": origin(log.manifest),
        "students": len(students),
        "finished": len(students.intersection(finished["student"].unique())),
        "notes": [*log.notes, *first["notes"]],
        "other_decisions": {each["kind"]: each for each in others},
        "untrained_decisions": {kind: str(refusal) for kind, refusal in refusals.items()},
    }
    if "policies" in first:
        summary["policies"] = sum(each["policies"] for each in (first, *others))
    harmful = [each["kind"] for each in others if each["verdict"] == WORSE]
    if harmful and first["verdict"] == BETTER:
        summary["verdict"] = NO_EVIDENCE
        summary["reason"] = (
            f"The {first['kind']} policy did better than the coin, but the {harmful[0]} policy in the same "
            f"file did worse. {first['reason']}"
        )
    return summary


def _kind_summary(log: Log, kind: str, fitted: Fitted, effects: Analysis | None) -> Json:
    def named(kc: str) -> Json:
        return {"name": log.kc_names[kc]} if kc in log.kc_names else {}

    rows = log.decisions.loc[log.decisions["kind"] == kind, ["student", "decision"]]
    evidence = asdict(fitted.verdict)
    return {
        "verdict": evidence.pop("verdict"),
        "reason": evidence.pop("reason"),
        "held_out": evidence,
        "effects": [
            each | {"versus": each["against"], "difference": each["effect"]}
            for each in (effects.json["effects"] if effects else ())
            if each["kind"] == kind and each["by"] is None and each["outcome"] in ("posttest", "reward")
        ],
        "kind": kind,
        "actions": fitted.entry["actions"],
        "decisions": len(rows.drop_duplicates()),
        "kcs": {kc: named(kc) | summary for kc, summary in fitted.summaries.items()},
        "general": fitted.general_summary,
        "untrained": {kc: named(kc) | {"reason": why} for kc, why in fitted.untrained.items()},
        "notes": list(fitted.notes),
        **fitted.facts,
    }


def _document(summary: Json, fits: dict[str, Fitted], seed: int, manifest: Mapping[str, Any]) -> str:
    decisions = {kind: fitted.entry for kind, fitted in fits.items()}
    training = {
        "release": RELEASE,
        "course": manifest.get("course"),
        "course_digest": manifest.get("course_digest"),
        "protocol": manifest.get("protocol", {}).get("name"),
        "protocol_digest": manifest.get("protocol_digest"),
        "students": summary["finished"],
        "reason": summary["reason"],
        "p": summary["held_out"]["p"],
        "words": summary["general"]["words"],
        "verdicts": {kind: fitted.verdict.verdict for kind, fitted in fits.items()},
        "seed": seed,
        "checksum": "",
        **fits[summary["kind"]].settings,
    }
    head = {key: summary[key] for key in ("method", "verdict", "simulated")}
    return seal(format_policy({**head, "training": training, "decisions": decisions}))
