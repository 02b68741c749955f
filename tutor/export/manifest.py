"""Describes a study for its export's `export.json`, and for whatever reads the study as an export."""

import json
import re
import time
from dataclasses import asdict
from typing import Any

from policies import RELEASE
from policies.runtime.file import Policy
from policies.tables.export_format import VERSION
from policies.text import timestamp
from tutor.study import (
    Study,
    audit_trail,
    closed_at,
    count_amendments,
    declined,
    describe_policy,
    digest,
    kept_document,
    kept_policy,
    looks,
    phases,
    preregistrations,
    read_voided,
    withdrawals,
)

# An export gets shared, and whoever has a code or a link can claim to have finished.
_SECRET = ("finish_code", "finish_url", "declined", "waiting")
# Sites that differ only in other things, such as their consent texts, can be pooled.
_DESIGN = "stages problems forms training_minutes delayed_days answers_questions before after"
_OF_TRAINING = {"students": int, "p": float, "words": str}


def manifest(study: Study) -> dict[str, Any]:
    settings, course, history, closed = study.settings, study.course, phases(study), closed_at(study)
    protocol = {key: value for key, value in asdict(settings.protocol).items() if key not in _SECRET}
    design = {key: protocol[key] for key in _DESIGN.split()}
    design["stages"] = [stage for stage in design["stages"] if stage not in ("consent", "debrief")]
    keys = [dict(part.question.key) for part in course.test]
    seen = _looks(study)
    return {
        "format": "tactician-export",
        "version": VERSION,
        "release": RELEASE,
        "study": settings.id,
        "public": False,
        "course": course.title,
        "course_digest": settings.course_digest,
        "amendments": count_amendments(study),
        "amended_digest": digest(course.to_json()),
        "keys_digest": digest(json.dumps([keys, course.glossary], sort_keys=True)),
        "voided": read_voided(study),
        "protocol": json.loads(json.dumps(protocol)) | {"textbook": "textbook" in protocol["stages"]},
        "protocol_digest": digest(json.dumps(design)),
        "seed": settings.seed,
        "explore": settings.explore,
        "exploration": settings.exploration if settings.explore == "rules" else None,
        "kinds": list(settings.kinds),
        "decisions": {kind: list(course.actions[kind]) for kind in settings.kinds},
        "exported": timestamp(time.time()),
        "closed": closed and timestamp(closed),
        "phases": [
            {
                "phase": phase.number,
                "mode": phase.mode,
                "started": timestamp(phase.started),
                "arms": phase.arms,
                "runs": [run._asdict() for run in phase.runs],
                "allotment": phase.allotment._asdict(),
                "planned": phase.planned,
                "looks": [look for look in seen if look["phase"] == phase.number],
            }
            for phase in history
        ],
        "policies": [
            _policy(study, name) for name in dict.fromkeys(p for each in history for p in each.policies)
        ],
        "withdrawals": withdrawals(study),
        "declined": sum(declined(study).values()),
        "preregistrations": preregistrations(study),
    }


def _looks(study: Study) -> list[dict[str, Any]]:
    """Lists each look with the size that was then planned, in place of its time."""
    plans = [entry for entry in audit_trail(study) if entry["action"] == "plan"]
    seen = looks(study)
    for look in seen:
        moment, planned = look.pop("time"), rf"phase {look['phase']}: (\d+)"
        sizes = [
            int(n[1]) for each in plans if each["time"] <= moment and (n := re.match(planned, each["detail"]))
        ]
        look["planned"] = sizes[-1] if sizes else None
    return seen


def _policy(study: Study, name: str) -> dict[str, Any]:
    """Adds to a policy file's facts how many KCs have a rule, its features, and what training said of it."""
    facts, policy = describe_policy(study, name), kept_policy(study, name)
    if not isinstance(policy, Policy):
        return facts
    training = json.loads((kept_document(study, name) or "").removeprefix("\ufeff")).get("training")
    if isinstance(training, dict):
        facts |= {key: training[key] for key, kind in _OF_TRAINING.items() if type(training.get(key)) is kind}
    return facts | {"kcs": len(policy.kcs), "features": sorted(policy.features)}
