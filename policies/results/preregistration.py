"""Writes a study's plan, lists every deviation from it, and shows the audit trail."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader

from policies import RELEASE
from policies.report.page import Analysis, Callout, table
from policies.report.wording import listed
from policies.results.design import exploration, procedure
from policies.results.participants import FLAGS
from policies.results.sites import Sites
from policies.runtime.features import FEATURES
from policies.text import counted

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
    templates = Environment(loader=PackageLoader("policies.results", "."), trim_blocks=True)
    helpers = {"listed": listed, "arms": _arms, "procedure": procedure, "exploration": exploration}
    template = templates.get_template("preregistration.md", globals=helpers)
    return template.render(plan=plan, manifest=manifest, flags=FLAGS, features=FEATURES) + "\n"


def analyse(sites: Sites) -> Analysis:
    plans = {site: plan for site, each in enumerate(sites.manifests, 1) if (plan := _in_force(each))}
    found = {site: _deviations(sites, site, plan) for site, plan in plans.items()}
    named = [f"Site {site}: " * sites.pooled + each for site, own in found.items() for each in own]
    listing = [Callout("\n".join(named), "Deviations from the preregistration")]
    audit = sites.audit.to_dict("records")
    rows = (
        ({"Site": each["site"]} if sites.pooled else {})
        | {"Time (UTC)": each["time"][:16].replace("T", " ")}
        | {key.capitalize(): each[key] for key in ("action", "student", "detail", "reason", "release")}
        for each in audit
    )
    trail = table("", "What the researchers did to the study, in order.", rows)
    figures = [{"site": site, "digest": plans[site]["digest"], "deviations": found[site]} for site in plans]
    methods = sites.told_by_site(lambda site, _: _methods(plans.get(site), found.get(site, [])))
    title = "The plan and the audit trail"
    return Analysis(title, [*listing, trail], listing, {"audit": audit, "preregistrations": figures}, methods)


def _in_force(manifest: Mapping[str, Any]) -> Plan | None:
    """Returns the last plan that was made before anyone started, or else the first."""
    plans: list[Plan] = manifest["preregistrations"]
    return next((plan for plan in reversed(plans) if not plan["begun"]), next(iter(plans), None))


def _methods(plan: Plan | None, deviations: list[str]) -> list[str]:
    if not plan:
        return ["No plan was recorded with the software beforehand."]
    when = f"when {plan['begun']} had started and {plan['finished']} had finished"
    when = when if plan["begun"] else "before anyone had started"
    kept = "The study deviated from it as follows." if deviations else "The record shows no deviation."
    return [f"A plan (digest {plan['digest']}) was recorded {when}.", kept, *deviations]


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
        size, target = meant["planned"], ran["planned"]
        if target != size:
            said.append(f"Phase {number} was given {target or 'no'} planned finishers, not {size or 'none'}.")
        over = manifest["closed"] or number < len(phases)
        if size and (finished > size or (over and finished < size)):
            said.append(f"Phase {number} had {counted(finished, 'finisher')}, and {size} were planned.")
    if manifest["closed"]:
        said += [f"Phase {number} was planned and not run." for number in planned if number > len(phases)]
    ruled_out = np.array([bool({*flags.split()} & {*plan["exclude"]}) for flags in people["flags"]], bool)
    barred, admitted = Counter(people["status"][ruled_out]), Counter(people["status"][~ruled_out])
    actions = Counter(sites.audit.loc[sites.audit["site"] == site, "action"])
    later = len(manifest["preregistrations"]) - 1 - manifest["preregistrations"].index(plan)
    unmarked = int(sites.answers.loc[sites.answers["site"] == site, "waiting"].sum())
    counts = {
        "Excluded outside the plan's rule: {} student": admitted["excluded"],
        "Analysed although the plan's rule excludes them: {} student": barred["finished"],
        "Sent on to the post-test early: {} student": Counter(people["training_end"])["researcher"],
        "Left unmarked, and so scored 0: {} unclear answer": unmarked * bool(manifest["closed"]),
        "The study was amended {} time": manifest["amendments"] - plan["amendments"],
        "It was reopened after closing {} time": actions["reopen"],
        "It was restored from a backup {} time": actions["restore"],
        "The plan was recorded again after students had started, {} time": later,
    }
    said += [f"{phrase.format(n)}{'s' * (n != 1)}." for phrase, n in counts.items() if n > 0]
    if voided := sorted({*manifest["voided"]} - {*plan["voided"]}):
        said.append(f"Voided, and so in no score: {listed(voided)}.")
    if plan["release"] != RELEASE:
        said.append(f"The analysis was made by Tactician {RELEASE}, not {plan['release']}.")
    return said + ["The study was pooled with others, which its plan did not say."] * sites.pooled
