"""Writes a study's plan, lists every deviation from it, and shows the audit trail."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from policies import RELEASE
from policies.report.page import MISSING, Analysis, Bullets, Table, Text
from policies.report.wording import counted, listed
from policies.results.design import exploration, procedure
from policies.results.participants import FLAGS
from policies.results.sites import Sites

Plan = Mapping[str, Any]


def plan_of(sites: Sites, to_come: Mapping[str, Any] | None, exclude: Sequence[str]) -> dict[str, Any]:
    """Returns the plan of one study as it stands. `to_come` is a split phase that has not been started."""
    manifest, people = sites.manifests[0], sites.people
    phases = [_outline(phase) for phase in manifest["phases"]]
    return {
        "release": RELEASE,
        "phases": phases + [{"phase": len(phases) + 1, "mode": "split", **to_come}] if to_come else phases,
        "questions": (manifest["exploration"] or {}).get("questions", []),
        "exclude": list(exclude),
        "begun": int(people["started"].sum()),
        "finished": int(people.loc[people["started"], "post"].count()),
        "amendments": manifest["amendments"],
        "voided": manifest["voided"],
    }


def _outline(phase: Mapping[str, Any]) -> dict[str, Any]:
    controls = sorted(run["policy"] for run in phase["runs"] if run["arm"] != "learned")
    arms = {"controls": controls, "policies": len(phase["runs"]) - len(controls)}
    return {key: phase[key] for key in ("phase", "mode", "planned")} | arms


def _arms(phase: Plan) -> str:
    policies = {0: [], 1: ["one policy"]}.get(phase["policies"], [f"{phase['policies']} policies"])
    return listed([*policies, *(f'"{name}"' for name in phase["controls"])])


def document(plan: Plan, manifest: Mapping[str, Any]) -> str:
    """Returns the preregistration in Markdown, under the headings that registries ask for."""
    explored = [phase for phase in plan["phases"] if phase["mode"] == "random"]
    splits = [phase for phase in plan["phases"] if phase["mode"] == "split"]
    explores = explored and any(phase["planned"] for phase in explored)
    along = f", and does that change with {listed(plan['questions'], 'or')}" if plan["questions"] else ""
    flags = listed((f"`{flag}` ({FLAGS[flag]})" for flag in plan["exclude"]), "or") if plan["exclude"] else ""
    delayed = ", the delayed test" * (manifest["protocol"]["delayed_days"] is not None)
    sections = {
        "Data so far": [
            f"{counted(plan['begun'], 'student')} had started, and {plan['finished']} had a post-test score."
            if plan["begun"]
            else "Nobody had started, pilots aside."
        ],
        "Questions": [
            f"For {listed(manifest['kinds'])}: which action teaches more{along}? Does a policy learned from "
            "these data teach more than even chances?" * bool(explores),
            *(
                f"In phase {each['phase']}, do post-test scores differ between {_arms(each)}?"
                for each in splits
            ),
        ],
        "Design": [
            " ".join(filter(None, procedure(manifest))).replace("study used", "study uses"),
            exploration(manifest["exploration"]) * bool(explores and manifest["explore"] == "rules"),
            "In a split phase, the software allots each student at random after the pre-test, in permuted "
            "blocks within strata of the pre-test score." * bool(splits),
            f"The course's digest is {manifest['course_digest']}, and the protocol's "
            f"{manifest['protocol_digest']}.",
        ],
        "Sizes": [
            *(
                f"Phase {each['phase']}, with {_arms(each)}: {each['planned']} students who finish and "
                "are not excluded."
                for each in plan["phases"]
                if each["planned"]
            ),
            "Until a phase has its size, its figures are interim. Every look at them is counted and "
            "reported.",
        ],
        "Exclusions": [
            "Pilots, those who withdraw, and those without a score on both tests are not analysed. A "
            "post-test "
            "with at least 80% of its parts answered is scored on those.",
            f"A student whom the software flags as {flags} is excluded. Nobody else is."
            if flags
            else "Nobody else is excluded, not even those whom the software flags as possibly careless.",
            "Each comparison is repeated with the excluded put back, and without the flagged.",
        ],
        "Tests": [
            "The verdict on the policy is that of `tactician train`, which allows for repeated looks."
            * bool(explores),
            *[
                "The primary outcome is the post-test score. Every two arms of a split phase are compared by "
                "least squares, adjusted for the pre-test score, the stratum of allotment and the "
                "test's form.",
                "Tests are two-sided at 5%, with Holm's correction over all the comparisons. Looks "
                "before the "
                "planned size spend part of that error by O'Brien and Fleming's function (Lan and "
                "DeMets's method).",
                f"The secondary outcomes are minutes in training{delayed} and each KC's post-test "
                "score, each "
                "corrected as a family of its own.",
                "Missing post-tests are bounded by scoring each 0 or 1.",
            ]
            * bool(splits),
            "Answers that the software cannot read are marked by a researcher, blind to student, arm "
            "and test.",
            f"The analysis is that of Tactician {plan['release']}. Anything else is exploratory.",
        ],
    }
    body = "".join(
        f"\n## {heading}\n\n" + "".join(f"- {line}\n" for line in lines if line)
        for heading, lines in sections.items()
    )
    return f"# Preregistration: {manifest['course']}\n{body}"


def analyse(sites: Sites) -> Analysis:
    plans = {site: _in_force(manifest) for site, manifest in enumerate(sites.manifests, 1)}
    deviations = {site: _deviations(sites, site, plan) for site, plan in plans.items() if plan}
    named = [f"Site {site}: " * sites.pooled + each for site, own in deviations.items() for each in own]
    audit = sites.audit.to_dict("records")
    trail = Table(
        [*["Site"] * sites.pooled, "Time (UTC)", "Action", "Student", "Detail", "Reason", "Release"],
        [
            [*[each["site"]] * sites.pooled, each["time"][:16].replace("T", " ")]
            + [*(each[key] for key in ("action", "student", "detail", "reason")), each["release"] or MISSING]
            for each in audit
        ],
        "What the researchers did to the study, in order.",
    )
    listing = [Text("Deviations from the preregistration:"), Bullets(named)] if named else []
    return Analysis(
        "The plan and the audit trail",
        [*listing, trail],
        brief=listing,
        json={
            "audit": audit,
            "preregistrations": [
                {"site": site, "digest": plan["digest"], "deviations": deviations[site]}
                for site, plan in plans.items()
                if plan
            ],
        },
        methods=sites.told_by_site(partial(_methods, plans, deviations)),
    )


def _in_force(manifest: Mapping[str, Any]) -> Plan | None:
    """Returns the last plan that was made before anyone started, or else the first."""
    plans: list[Plan] = manifest["preregistrations"]
    return next((plan for plan in reversed(plans) if not plan["begun"]), next(iter(plans), None))


def _methods(
    plans: Mapping[int, Plan | None], deviations: Mapping[int, list[str]], site: int, _: object
) -> list[str]:
    if not (plan := plans[site]):
        return ["No plan was recorded with the software beforehand."]
    when = f"when {plan['begun']} had started and {plan['finished']} had finished"
    return [
        f"A plan (digest {plan['digest']}) was recorded "
        f"{when if plan['begun'] else 'before anyone had started'}.",
        "The study deviated from it as follows."
        if deviations[site]
        else "The study's record shows no deviation from it.",
        *deviations[site],
    ]


def _deviations(sites: Sites, site: int, plan: Plan) -> list[str]:
    manifest, said = sites.manifests[site - 1], []
    people = sites.people[(sites.people["site"] == site) & sites.people["started"]]
    planned, phases = {each["phase"]: each for each in plan["phases"]}, manifest["phases"]
    for ran in map(_outline, phases):
        number, finished = ran["phase"], sites.rounds[site, ran["phase"]].sizes[-1]
        if not (meant := planned.get(number)):
            said.append(f"Phase {number}, with {_arms(ran)}, was not in the plan.")
            continue
        if _arms(ran) != _arms(meant):
            said.append(f"Phase {number} ran {_arms(ran)}, in place of {_arms(meant)}.")
        if ran["planned"] != meant["planned"]:
            said.append(
                f"Phase {number} was set up for {ran['planned'] or 'no set number of'} finishers, not "
                f"{meant['planned'] or 'an open number'}."
            )
        over = manifest["closed"] or number < len(phases)
        if meant["planned"] and (finished > meant["planned"] or (over and finished < meant["planned"])):
            said.append(
                f"Phase {number} had {counted(finished, 'finisher')}, and {meant['planned']} were planned."
            )
    if manifest["closed"]:
        said += [f"Phase {number} was planned and not run." for number in planned if number > len(phases)]
    ruled_out = (
        people["flags"].map(lambda flags: not set(flags.split()).isdisjoint(plan["exclude"])).astype(bool)
    )
    actions = Counter(sites.audit.loc[sites.audit["site"] == site, "action"])
    later = len(manifest["preregistrations"]) - 1 - manifest["preregistrations"].index(plan)
    counts = {
        "Excluded outside the plan's rule: {} student": ((people["status"] == "excluded") & ~ruled_out).sum(),
        "Analysed although the plan's rule excludes them: {} student": (
            (people["status"] == "finished") & ruled_out
        ).sum(),
        "Sent on to the post-test early by a researcher: {} student": (
            people["training_end"] == "researcher"
        ).sum(),
        "The study was amended {} time": manifest["amendments"] - plan["amendments"],
        "It was reopened after closing {} time": actions["reopen"],
        "It was restored from a backup {} time": actions["restore"],
        "The plan was recorded again after students had started, {} time": later,
    }
    said += [f"{phrase.format(n)}{'s' * int(n != 1)}." for phrase, n in counts.items() if n > 0]
    if voided := sorted({*manifest["voided"]} - {*plan["voided"]}):
        said.append(f"Voided, and so in no score: {listed(voided)}.")
    if plan["release"] != RELEASE:
        said.append(f"The analysis was made by Tactician {RELEASE}, not {plan['release']}.")
    return said + ["The study was pooled with others, which its plan did not say."] * sites.pooled
