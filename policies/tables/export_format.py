"""States the columns, row order and manifest keys of an export, and their defaults for older formats."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from policies.runtime.tactics import ACTIONS

VERSION = 3
VOID = "void"  # the verdict on each answer to a test part that an amendment dropped
NEARLY_ALL = 0.8  # of its parts: a later test with as many answered is scored on those


def _columns(required: str, **defaults: object) -> dict[str, object]:
    return {**dict.fromkeys(required.split()), **defaults}


# Table, column, default. A column that every format has, has None.
COLUMNS = {
    "participants": _columns(
        "student phase arm policy pilot simulated consent stage decisions seconds training_seconds "
        "pre post nlg last_active idle_days",
        form="A", stratum=np.nan, delayed=np.nan, training_end="", excluded=0, flags="", post_parts=0,
    ),
    "decisions": _columns(
        "student phase arm policy decision kind problem step kc main_kc rule action probability "
        "correct seconds",
        pilot=0,
    ),
    "scores": _columns(
        "student kc pre post nlg parts kc_name pilot simulated", delayed=np.nan, excluded=0, form="A"
    ),
    "answers": _columns(
        "student stage part kcs score verdict seconds",
        pilot=0, form="A", text="", score_at_time=np.nan, verdict_at_time="", release="", marked_by="judge",
        waiting=0,
    ),
    "questionnaires": _columns("student stage question kind ask response value pilot"),
    "audit": _columns("time action student detail reason release", entry=0),
}  # fmt: skip
# What tells a table's rows apart.
KEYS = {
    "participants": ["student"],
    "decisions": ["student", "decision", "kc"],
    "scores": ["student", "kc"],
    "answers": ["student", "stage", "part"],
    "questionnaires": ["student", "stage", "question"],
    "audit": ["entry"],
}
FREE_TEXT = frozenset({"text", "kc_name", "rule", "ask", "response", "detail", "reason"})
TEXT = FREE_TEXT | {
    "student", "arm", "policy", "consent", "stage", "last_active", "form", "training_end", "flags", "kind",
    "problem", "step", "kc", "main_kc", "action", "part", "kcs", "verdict", "verdict_at_time", "release",
    "marked_by", "question", "time",
}  # fmt: skip
YES_OR_NO = {"pilot", "simulated", "excluded", "waiting", "correct"}
WHOLE = {"phase", "decision", "decisions", "parts", "stratum", "post_parts", "entry"}
WHOLE |= YES_OR_NO - {"correct"}


def in_order(name: str, table: pd.DataFrame) -> pd.DataFrame:
    """Puts a table's rows in the one order that depends on nothing but what they hold."""
    keys = table[[key for key in KEYS[name] if key in table]]
    if name == "decisions" and "main_kc" in table:
        keys = keys.assign(kc=table["kc"].where(table["kc"] != table["main_kc"], ""))
    codes = [pd.factorize(keys[key], sort=True)[0] for key in reversed(keys.columns)]
    return table.iloc[np.lexsort(codes)].reset_index(drop=True)


def full_tables(frames: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """Adds the tables and columns that older formats lack, and drops the answers to voided parts."""
    tables = {name: pd.DataFrame(columns=list(columns)) for name, columns in COLUMNS.items()} | dict(frames)
    tables["answers"] = tables["answers"][tables["answers"]["verdict"] != VOID]
    return {name: _full_table(name, table, tables) for name, table in tables.items()}


def _full_table(name: str, table: pd.DataFrame, tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    participants, answers = tables["participants"], tables["answers"]
    answered = answers.loc[answers["stage"] == "posttest", "student"].value_counts()
    pilots = participants.loc[participants["pilot"] == 1, "student"]
    derived = {
        "pilot": lambda rows: rows["student"].isin(pilots).astype(int),
        "training_end": lambda rows: np.where(rows["stage"].isin(["posttest", "done"]), "finished", ""),
        "post_parts": lambda rows: answered.reindex(rows["student"], fill_value=0).to_numpy(),
        "score_at_time": lambda rows: rows["score"],
        "verdict_at_time": lambda rows: rows["verdict"],
        "waiting": lambda rows: (rows["verdict"] == "unclear").astype(int),
        "entry": lambda rows: (rows["time"] + rows["student"] + rows["detail"]).rank(method="first"),
    }
    absent = {column: default for column, default in COLUMNS.get(name, {}).items() if column not in table}
    return table.assign(**{column: derived.get(column, default) for column, default in absent.items()})


def full_manifest(manifest: Mapping[str, Any], tables: Mapping[str, pd.DataFrame]) -> dict[str, Any]:
    """Adds the keys that older formats lack. Format 1 has no withdrawals, and only names its policies."""
    phases = [
        {
            "runs": [{"arm": arm, "policy": policy} for arm, policy in phase.get("arms", {}).items()],
            "allotment": {"after_pretest": False, "cuts": [], "repeats": None},
            "planned": None,
            "looks": [],
            **phase,
        }
        for phase in manifest["phases"]
    ]
    ran = dict.fromkeys(run["policy"] for phase in phases for run in phase["runs"])
    parts = sorted(tables["answers"]["part"].unique())
    protocol: dict[str, Any] = {
        "name": "full", "problems": None, "textbook": True,
        "training_minutes": None, "delayed_days": None, "before": [], "after": [],
        "forms": {"A": {"pretest": parts, "posttest": parts}},
    }  # fmt: skip
    defaults = {
        "release": None, "course_digest": None, "amendments": 0, "protocol_digest": None, "closed": None,
        "explore": "rules" if "rules" in ran else "coin", "exploration": None, "withdrawals": [],
        "kinds": sorted(tables["decisions"]["kind"].unique()), "declined": 0, "voided": [], "public": False,
        "decisions": {kind: list(actions) for kind, actions in ACTIONS.items()}, "preregistrations": [],
        "amended_digest": None, "keys_digest": None,
        "policies": [
            {"name": name, "method": None, "verdict": None, "simulated": None}
            for name in ran
            if name.startswith("policy-")
        ],
    }  # fmt: skip
    identity = {"study": str(manifest["study"]), "course": str(manifest["course"])}
    return {
        **defaults,
        **manifest,
        **identity,
        "phases": phases,
        "protocol": protocol | manifest.get("protocol", {}),
    }
