"""Joins the tables of one or more studies, each a site, and gives every participant one status."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.report.panels import STAMP
from policies.results.comparisons import Comparison, compare
from policies.results.looks import Round
from policies.results.statistics import normalised_gain
from policies.tables import Export, Log, combine, from_frames, naturally
from policies.tables.export_reader import repeaters

TESTS = {"pretest": "pre", "posttest": "post", "delayed": "delayed"}  # stage, and its column of scores
TEST_NAMES = {"pretest": "pre-test", "posttest": "post-test", "delayed": "delayed test"}
# People are sorted by what they did, so that neither their ids nor a file's order moves the last digit.
_ORDER = ["phase", "policy", "pre", "post", "seconds", "training_seconds", "form", "stage", "student"]
_OF_DECISIONS = ["student", "kind", "problem", "kc", "main_kc", "rule", "action", "correct"]


@dataclass(frozen=True, eq=False)
class Group:
    """One arm of one phase at one site. It goes by the name of what it `ran`."""

    site: int
    phase: int
    arm: str
    ran: str
    label: str
    members: pd.DataFrame

    @cached_property
    def finished(self) -> pd.DataFrame:
        return self.members[self.members["status"] == "finished"]

    def rows_of(self, table: pd.DataFrame) -> pd.DataFrame:
        """Returns the rows of those who finished."""
        return table[table["student"].isin(self.finished.index)]


class Sites:
    """The data that every analysis reads. In each table but `audit`, `student` is a row of `people`.

    people: participants.csv and a row for each who withdrew or declined, with `site` (from 1) and `status`.
        That is pilots, declined, not_started, withdrew_before_start or repeated for those who have not
        `started`, and otherwise withdrew, excluded (with a `reason`), finished, in_progress or dropped_out.
    students: those with an arm, in reading order. `pre_waiting` and `post_waiting` are the most that marking
        could add to their scores, and `level` is that of the tests in their round.
    answers: those of all who started and are not excluded. scores: those of all who finished.
    policies: the manifests' entries, under the names that `people` has for them.
    renamed: for each site, those of its own names for policies that differ from these.
    """

    def __init__(self, exports: Sequence[Export], idle_days: float) -> None:
        self.exports, self.idle_days, self.pooled = exports, idle_days, len(exports) > 1
        self.manifests = [export.manifest for export in exports]
        self.policies: dict[str, dict[str, Any]] = {}
        self.renamed = [_name_policies(each, at, self.policies) for at, each in enumerate(self.manifests, 1)]
        tables = self._stacked()
        self.people = people = tables["people"]
        if people["simulated"].nunique() > 1:
            raise UserError("Some of these studies hold simulated students, and some real. Give one kind.")
        self.simulated = bool((people["simulated"] == 1).any())
        self.finished = people[people["status"] == "finished"]
        counted = people.index[people["started"] & (people["status"] != "excluded")]
        self.answers = tables["answers"][tables["answers"]["student"].isin(counted)]
        scores = tables["scores"][tables["scores"]["student"].isin(self.finished.index)]
        scores = scores.dropna(subset=["pre", "post"])
        self.scores = scores.astype({"kc": pd.CategoricalDtype(sorted(set(scores["kc"]), key=naturally))})
        self.decisions, self.audit = tables["decisions"], tables["audit"]
        self.questionnaires = tables["questionnaires"]
        sizes = Counter(zip(self.finished["site"], self.finished["phase"], strict=True))
        self.rounds = {
            (site, phase["phase"]): Round.of(phase, manifest, sizes[site, phase["phase"]])
            for site, manifest in enumerate(self.manifests, 1)
            for phase in manifest["phases"]
        }
        self.interim = any(each.interim for each in self.rounds.values())
        self.stamp = ". ".join([STAMP] * self.simulated + ["Interim"] * self.interim)

    def _stacked(self) -> dict[str, pd.DataFrame]:
        tables: dict[str, list[pd.DataFrame]] = {}
        first, repeated = 0, repeaters([export.frames["participants"] for export in self.exports])
        for site, export in enumerate(self.exports, 1):
            people = _people(export, self.idle_days, repeated[site - 1])
            people["policy"] = people["policy"].replace(self.renamed[site - 1])
            place = pd.Series(people.index + first, people["student"])[people["student"].notna().to_numpy()]
            own = {name: export.frames[name] for name in ("scores", "answers", "questionnaires")}
            own["decisions"] = export.frames["decisions"][_OF_DECISIONS]
            for name, rows in own.items():
                rows = rows.assign(student=place[rows["student"]].to_numpy())
                own[name] = rows.sort_values("student", kind="stable")
            for name, rows in (own | {"people": people, "audit": export.frames["audit"]}).items():
                tables.setdefault(name, []).append(rows.assign(site=site))
            first += len(people)
        return {name: pd.concat(parts, ignore_index=True) for name, parts in tables.items()}

    @cached_property
    def students(self) -> pd.DataFrame:
        students = self.people[self.people["started"] & (self.people["arm"] != "")].copy()
        room = self.answers["waiting"] * (1 - self.answers["score"])
        for stage in ("pretest", "posttest"):
            shares = room[self.answers["stage"] == stage].groupby(self.answers["student"]).mean()
            students[f"{TESTS[stage]}_waiting"] = shares.reindex(students.index, fill_value=0)
        rounds = [self.rounds[key] for key in zip(students["site"], students["phase"], strict=True)]
        students["level"] = np.array([each.level for each in rounds], dtype=float)
        students["randomised"] = np.array([each.mode == "split" for each in rounds], dtype=bool)
        students["rank"] = students["arm"].map({"random": 0, "learned": 2}).fillna(1)
        return students.sort_values(["site", "phase", "rank", "policy"])

    @cached_property
    def groups(self) -> list[Group]:
        return [
            Group(int(site), int(phase), arm, ran, f"{self.place(site, phase).capitalize()}, {ran}", members)
            for (site, phase, arm, ran), members in self.students.groupby(
                ["site", "phase", "arm", "policy"], sort=False
            )
        ]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        delayed = any(manifest["protocol"]["delayed_days"] is not None for manifest in self.manifests)
        return compare(self.students, self.scores, delayed)

    @cached_property
    def on_trial(self) -> list[tuple[int, int]]:
        """Lists the site and phase of each round that has an estimate, and so counts this as a look."""
        sides = [each.learned for each in self.comparisons if each.post.effect]
        return [
            (site, phase)
            for (site, phase), each in self.rounds.items()
            if each.mode != "random" and each.sizes[-1]
            if any(site in side.sites and phase in side.phases for side in sides)
        ]

    @cached_property
    def log(self) -> Log:
        """Gives the decisions of all who count, outside interim rounds, with their rows for their ids."""
        people, logs = self.people[self.people["status"].isin(["finished", "in_progress", "dropped_out"])], []
        for site, export in enumerate(self.exports, 1):
            settled = [phase for (at, phase), each in self.rounds.items() if at == site and not each.interim]
            own = people[(people["site"] == site) & people["phase"].isin(settled)]
            ids = pd.Series(own.index.astype(str), own["student"])
            frames = {
                name: rows.assign(student=rows["student"].map(ids)).dropna(subset="student")
                for name, rows in export.frames.items()
            }
            logs += [from_frames(frames, export.manifest)] if len(frames["decisions"]) else []
        if not logs:
            raise UserError("No round that is not interim has decisions.")
        return replace(combine(logs, mixed=True), simulated=self.simulated)

    def place(self, site: Any, phase: Any) -> str:
        return f"site {site}, " * self.pooled + f"phase {phase:g}"

    def json_by_group(self, figures: Mapping[Group, dict[str, Any]]) -> dict[str, Any]:
        """Puts each group's figures under `phases`, by its kind of arm or, if that is shared, by its name."""
        phases: dict[tuple[int, int], dict[str, Any]] = {}
        sharing = Counter((group.site, group.phase, group.arm) for group in self.groups)
        for group in self.groups:
            name = group.arm if sharing[group.site, group.phase, group.arm] == 1 else group.ran
            phases.setdefault((group.site, group.phase), {})[name] = figures[group]
        return {"phases": [{"site": site, "phase": at, "arms": arms} for (site, at), arms in phases.items()]}

    def told_by_site(self, account: Callable[[int, dict[str, Any]], list[str]]) -> list[str]:
        """Gives each site's sentences, or tells them once if they are the same at every site."""
        accounts = [list(filter(None, account(*each))) for each in enumerate(self.manifests, 1)]
        if all(said == accounts[0] for said in accounts):
            return accounts[0]
        return [f"Site {site}: {' '.join(said)}" for site, said in enumerate(accounts, 1) if said]


def _people(export: Export, idle_days: float, repeated: set[str]) -> pd.DataFrame:
    manifest, people = export.manifest, export.frames["participants"].sort_values(_ORDER, ignore_index=True)
    erased = [each | {"stage": "withdrew"} for each in manifest["withdrawals"]]
    if erased := erased + [{"stage": "declined"}] * manifest["declined"]:
        gone = pd.DataFrame(erased, columns=["phase", "arm", "policy", "stage"]).astype({"phase": float})
        gone = gone.fillna({"arm": "", "policy": ""}).assign(pilot=0, excluded=0, flags="", form="")
        people = pd.concat([people, gone], ignore_index=True)
    withdrew, placed = people["stage"] == "withdrew", people["phase"].notna()
    # A simulated student who stops never comes back.
    may_return = (people["idle_days"].fillna(0) < idle_days) & (people["simulated"] != 1)
    left_out = {
        "pilots": people["pilot"] == 1,
        "declined": people["stage"] == "declined",
        "withdrew_before_start": withdrew & ~placed,
        "not_started": ~placed,
        "repeated": people["student"].isin(repeated),
    }
    statuses = left_out | {
        "withdrew": withdrew,
        "excluded": people["excluded"] == 1,
        "finished": people["pre"].notna() & people["post"].notna(),
        "in_progress": may_return & (not manifest["closed"]),
    }
    status = np.select(list(statuses.values()), list(statuses), "dropped_out")
    audit = export.frames["audit"]
    reasons = {entry.student: entry.reason for entry in audit[audit["action"] == "exclude"].itertuples()}
    return people.assign(
        reason=[reasons.get(student, "") for student in people["student"]],
        status=status,
        started=~np.isin(status, list(left_out)),
        nlg=normalised_gain,
        training_minutes=people["training_seconds"].where(people["post"].notna()) / 60,
    )


def _name_policies(manifest: dict[str, Any], site: int, known: dict[str, dict[str, Any]]) -> dict[str, str]:
    """Adds a site's policies to `known`, and returns the names there of those that it calls otherwise.

    Each study numbers its own policies, so one is the same as another site's only if its digest is.
    Format 1 has no digests, and is matched by name.
    """
    names: dict[str, str] = {}
    for policy in manifest["policies"]:
        own, digest = policy["name"], policy.get("digest")
        same = (
            name
            for name, other in known.items()
            if name not in names.values()
            and (other["digest"] == digest if digest and other.get("digest") else name == own)
        )
        names[own] = next(same, f"{own} of site {site}" if own in known else own)
        known.setdefault(names[own], policy)
    return {own: name for own, name in names.items() if name != own}
