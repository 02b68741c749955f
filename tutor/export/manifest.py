"""Describes a study for its export's `export.json`, and for whatever reads the study as an export."""

import json
import time
from dataclasses import asdict
from typing import Any

from policies import RELEASE
from policies.runtime.file import parse_policy
from tutor.study.design.audit import closed_at, count_amendments
from tutor.study.design.phases import kept_document, phases, withdrawals
from tutor.study.design.settings import digest
from tutor.study.storage.file import Study
from tutor.study.storage.timestamps import timestamp

EXPORT_VERSION = 2
_OF_ONE_SITE = (
    "name",
    "consent",
    "debrief",
    "finish_code",
    "finish_url",
)  # sites that differ in these can be pooled


def manifest(study: Study) -> dict[str, Any]:
    settings, history, closed = study.settings, phases(study), closed_at(study)
    protocol = json.loads(json.dumps(asdict(settings.protocol)))
    design = {key: value for key, value in protocol.items() if key not in _OF_ONE_SITE}
    design["stages"] = [stage for stage in design["stages"] if stage not in _OF_ONE_SITE]
    # An export gets shared, and whoever has the code or the link can claim to have finished.
    del protocol["finish_code"], protocol["finish_url"]
    return {
        "format": "tactician-export",
        "version": EXPORT_VERSION,
        "release": RELEASE,
        "study": settings.id,
        "course": study.course.title,
        "course_digest": settings.course_digest,
        "amendments": count_amendments(study),
        "protocol": protocol | {"textbook": "textbook" in protocol["stages"]},
        "protocol_digest": digest(json.dumps(design)),
        "seed": settings.seed,
        "explore": settings.explore,
        "exploration": settings.exploration if settings.explore == "rules" else None,
        "kinds": list(settings.kinds),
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
            }
            for phase in history
        ],
        "policies": [
            _policy(study, name) for name in dict.fromkeys(p for each in history for p in each.policies)
        ],
        "withdrawals": withdrawals(study),
    }


def _policy(study: Study, name: str) -> dict[str, Any]:
    policy = parse_policy(document := kept_document(study, name) or "")
    facts = {"method": policy.method, "verdict": policy.verdict, "simulated": policy.simulated}
    return {"name": name, **facts, "digest": digest(document)}
