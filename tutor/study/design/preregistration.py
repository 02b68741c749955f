"""Keeps the plans that `preregister` recorded."""

import json
import time
from typing import Any

from policies.text import timestamp
from tutor.study.design.audit import record_action
from tutor.study.settings import digest
from tutor.study.storage.study import Study


def preregistrations(study: Study) -> list[dict[str, Any]]:
    return list(json.loads(study.value("SELECT value FROM settings WHERE name = 'preregistrations'") or "[]"))


def register(study: Study, plan: dict[str, Any], text: str, reason: str) -> bool:
    """Records a plan with the digest of its text. Returns False if that is the latest plan already."""
    with study.writing() as db:
        earlier, mark = preregistrations(study), digest(text)
        if earlier and earlier[-1]["digest"] == mark:
            return False
        plans = json.dumps([*earlier, plan | {"time": timestamp(time.time()), "digest": mark}])
        db.execute("INSERT OR REPLACE INTO settings VALUES ('preregistrations', ?)", [plans])
        record_action(study, "preregister", f"the plan whose SHA-256 begins {mark}", reason)
    return True
