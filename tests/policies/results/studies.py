"""Studies as exported tables, made without the tutor: from given scores, or from a model of students."""

import json
from types import SimpleNamespace

import numpy as np
import pandas as pd
from scipy.special import expit

from policies.report.page import Callout, Text
from policies.results import Results
from policies.tables import Export

PARTICIPANT = {
    "pilot": 0, "simulated": 0, "seconds": 600.0, "training_seconds": 300.0, "idle_days": 0.0, "form": "A",
    "stratum": np.nan, "delayed": np.nan, "excluded": 0, "flags": "",
    "training_end": "finished",
}  # fmt: skip
DECISION = ["student", "kind", "kc", "main_kc", "action", "correct"]
ARM_OF = {"coin": "random", "rules": "random", "always-elicit": "elicit", "always-tell": "tell", "": ""}
CLOSED = "2027-01-05T10:00:00+00:00"
BANK = [f"t{number}" for number in range(1, 49)]
FORMS = {
    "A": {"pretest": BANK[24:36], "posttest": BANK[:24], "delayed": BANK[24:]},
    "B": {"pretest": BANK[:12], "posttest": BANK[24:], "delayed": BANK[:24]},
}
KCS = {
    f"KC{number}": name for number, name in enumerate(["kinetic energy", "work", "the joule", "friction"], 1)
}


class Figures(SimpleNamespace):
    """What `results --json` prints, by attribute or by key."""

    def __getitem__(self, key):
        return vars(self)[key]


def figures(results):
    return json.loads(
        json.dumps(results.as_json(), allow_nan=False), object_hook=lambda each: Figures(**each)
    )


def figures_of(*exports):
    return figures(Results(exports))


def said(results):
    """The prose that a terminal shows."""
    prose = (block for block in results.printout() if isinstance(block, Text | Callout))
    return " ".join(f"{getattr(block, 'title', '')} {block.text}" for block in prose)


def arm(phase, policy, scores, **others):
    """Participants of one arm, from their (pre, post) pairs; a post of None is unfinished."""
    shared = PARTICIPANT | {"phase": phase, "arm": ARM_OF.get(policy, "learned"), "policy": policy}
    return [
        shared | {"pre": pre, "post": post, "stage": "training" if post is None else "done"} | others
        for pre, post in scores
    ]


def manifest(people, **others):
    ran = people[people["policy"] != ""].groupby("phase")["policy"].unique()
    phases = [
        {
            "phase": int(phase),
            "mode": "split" if len(policies) > 1 else ARM_OF.get(policies[0], "learned"),
            "runs": [{"arm": ARM_OF.get(policy, "learned"), "policy": policy} for policy in policies],
        }
        for phase, policies in ran.items()
    ]
    phases[-1:] = [phase | others.pop("last_phase", {}) for phase in phases[-1:]]
    return {"version": 3, "study": "one", "course": "Energy", "closed": CLOSED, "phases": phases} | others


def numbered(decisions):
    main = decisions["kc"] == decisions["main_kc"]
    return decisions.assign(decision=main.groupby(decisions["student"]).cumsum(), problem="a", rule="")


def study(participants, tables=None, steps=False, **others):
    """KC1's scores are the whole test's, KC2's are noise, and all pass KC3."""
    rng = np.random.default_rng(0)
    people = pd.DataFrame(
        participants, columns=[*PARTICIPANT, "phase", "arm", "policy", "pre", "post", "stage"]
    )
    people["student"] = [f"s{number}" for number in range(len(people))]
    scores, decisions = [], []
    for who in people.itertuples():
        marks = {"KC1": (who.pre, who.post), "KC2": rng.integers(0, 5, 2) / 4, "KC3": (1, 1)}
        scores += [(who.student, kc, *each, f"<b>${kc}$") for kc, each in marks.items()]
        decisions += [
            (who.student, "elicit_tell", "KC1", "KC1", "elicit", 0),
            (who.student, "elicit_tell", "KC2", "KC1", "elicit", 0),
            (who.student, "feedback", "KC1", "KC1", "simple", None),
            (who.student, "elicit_tell", "KC1", "KC1", "tell", None),
            (who.student, "elicit_tell", "KC1", "KC1", "tell", None),
            (who.student, "elicit_tell", "KC1", "KC1", "elicit", 1),
        ]
    frames = {
        "participants": people,
        "scores": pd.DataFrame(scores, columns=["student", "kc", "pre", "post", "kc_name"]),
        "decisions": numbered(pd.DataFrame(decisions * steps, columns=DECISION)),
    }
    return Export(frames | (tables or {}), manifest(people, **others))


def modelled(seed, n=64, arms=None, mean=0.0, wrong_key=None, hit=0.0, dropout=0.0, practice=False, **others):
    """Frames and manifest of a split phase with two forms, allotted in blocks within thirds of the pre-test.

    Answers follow a two-parameter logistic model. `arms` gives what each arm adds to its students' ability,
    beside the 1 that all gain. Under `wrong_key`, a part is marked right only for `hit` of those who miss it.
    """
    rng, arms = np.random.default_rng(seed), arms or {"policy-1": 0, "coin": 0}
    bank = np.random.default_rng(others.pop("bank", seed))
    difficulty, slope = bank.normal(0, 1.1, len(BANK)), bank.lognormal(0, 0.3, len(BANK))
    ids, form = np.array([f"s{number}" for number in range(n)]), rng.permutation(np.resize(list(FORMS), n))
    ability, answers, scores = rng.normal(mean, 1, n), [], {}

    def sit(stage, ability, present):
        parts = np.array([[BANK.index(part) for part in FORMS[each][stage]] for each in form])
        right = rng.random(parts.shape) < expit(slope[parts] * (ability[:, None] - difficulty[parts]))
        if wrong_key:
            right = np.where(parts == BANK.index(wrong_key), ~right & (rng.random(parts.shape) < hit), right)
        marks = np.where(present[:, None], right, np.nan)
        rows = {"student": ids[:, None], "form": form[:, None], "stage": stage, "score": marks}
        rows |= {"part": np.take(BANK, parts), "kcs": np.take(list(KCS), parts % len(KCS))}
        columns = {name: np.broadcast_to(cells, parts.shape).ravel() for name, cells in rows.items()}
        answers.append(pd.DataFrame(columns).dropna())
        scores[stage] = marks.reshape(n, -1, len(KCS)).mean(axis=1)
        return marks.mean(axis=1)

    pre = sit("pretest", ability, np.ones(n, bool))
    cuts = np.quantile(pre, [1 / 3, 2 / 3])
    stratum, policy = np.digitize(pre, cuts), np.empty(n, object)
    for members in (np.flatnonzero(stratum == each) for each in range(3)):
        blocks = [rng.permutation(list(arms) * rng.integers(1, 3)) for _ in range(len(members) + 1)]
        policy[members] = np.concatenate(blocks)[: len(members)]
    ability = ability + 1 + rng.normal(0, 0.5, n) + [arms[each] for each in policy]
    stayed = rng.random(n) >= dropout
    post, delayed = (
        sit("posttest", ability, stayed),
        sit("delayed", ability - 0.3, stayed & (rng.random(n) < 0.7)),
    )
    seconds = (
        1500
        * rng.lognormal(0, np.where(policy == "coin", 0.15, 0.4))
        / np.exp(np.where(policy == "coin", 0.15, 0.4) ** 2 / 2)
    )
    people = pd.DataFrame(
        PARTICIPANT
        | {"student": ids, "phase": 1, "policy": policy, "form": form, "stratum": stratum, "idle_days": 20.0}
        | {"pre": pre, "post": post, "delayed": delayed, "stage": np.where(stayed, "done", "training")}
        | {"training_seconds": seconds, "seconds": seconds + 1800}
        | {"arm": [ARM_OF.get(each, "learned") for each in policy]}
    )
    by_kc = {"student": ids.repeat(len(KCS)), "kc": list(KCS) * n, "kc_name": list(KCS.values()) * n}
    by_kc |= {"pre": scores["pretest"].ravel(), "post": scores["posttest"].ravel()}
    asked = rng.random((n, 12)) < 0.5
    right = rng.random((n, 12)) < expit(ability[:, None] - 1 + np.linspace(0, 1, 12))
    steps = {"student": ids.repeat(12), "kind": "elicit_tell", "kc": "KC1", "main_kc": "KC1"}
    steps |= {
        "action": np.where(asked, "elicit", "tell").ravel(),
        "correct": np.where(asked, right, np.nan).ravel(),
    }
    marks = pd.concat(answers, ignore_index=True)
    frames = {
        "participants": people,
        "scores": pd.DataFrame(by_kc),
        "decisions": numbered(pd.DataFrame(steps))[: None if practice else 0],
        "answers": marks.assign(verdict=np.where(marks["score"] == 1, "correct", "wrong"), release="0.2.0"),
    }
    protocol = {"name": "lab", "problems": ["a", "b"], "textbook": False, "training_minutes": 45}
    described = manifest(people, protocol=protocol | {"delayed_days": 7, "forms": FORMS}, **others)
    described["phases"][0]["allotment"] = {"after_pretest": True, "cuts": cuts.tolist(), "repeats": [1, 2]}
    return frames, described


def messy(text="How hard did you work?"):
    """Four arms, with every kind of trouble, and `text` wherever a user's words can go."""
    arms = {"policy-1": 0.9, "policy-2": 0.1, "coin": 0, "always-elicit": 0.6}
    gone = [{"phase": 1, "arm": "random", "policy": "coin"}, {"phase": None, "arm": None, "policy": None}]
    frames, described = modelled(
        3, 128, arms, wrong_key="t2", dropout=0.06, practice=True, course=text, withdrawals=gone
    )
    people, answers = frames["participants"], frames["answers"]
    people.loc[:2, "flags"], people.loc[2:3, "excluded"], people.loc[4, "pilot"] = "fast", 1, 1
    people.loc[5:6, ["arm", "policy", "pre", "post", "delayed", "stage"]] = ["", "", *[np.nan] * 3, "pretest"]
    answers["text"] = np.where(answers["part"] == "t2", text, "")
    answers["waiting"] = ((answers["score"] == 0) & (answers.index % 97 == 0)).astype(int)
    frames["scores"]["kc_name"] = frames["scores"]["kc_name"].replace("work", text)
    rows = []
    for at, student in enumerate(people["student"]):
        rows += [
            (
                student,
                "before",
                "course",
                "choice",
                "Have you taken physics?",
                [text, "no", ""][at % 3],
                None,
            ),
            (student, "after", "effort", "scale", text, str(1 + at % 5), 1 + at % 5),
            (student, "after", "remarks", "text", "Anything else?", "private words", None),
        ]
    frames["questionnaires"] = pd.DataFrame(
        rows, columns=["student", "stage", "question", "kind", "ask", "response", "value"]
    )
    frames["audit"] = pd.DataFrame(
        {"time": "2027-01-05T10:00:00+00:00", "action": "exclude", "student": ["s2", "s3"], "reason": text}
    ).assign(detail="", release="0.2.0")
    choice = {
        "id": "course",
        "kind": "choice",
        "ask": "Have you taken physics?",
        "options": ["no", text, "yes"],
    }
    scale = {"id": "effort", "kind": "scale", "ask": text, "options": ["not at all", "", "", "", "very"]}
    remarks = {"id": "remarks", "kind": "text", "ask": "Anything else?", "options": []}
    described["protocol"] |= {"before": [choice], "after": [scale, remarks]}
    return Export(frames, described)
