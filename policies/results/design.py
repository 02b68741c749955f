"""Says what was run: the course, the protocol, each phase's arms, and where each policy came from."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from policies import RELEASE
from policies.fitted import condition
from policies.report.page import Analysis, Text
from policies.report.wording import listed
from policies.results.sites import TEST_NAMES, Sites
from policies.runtime.file import UNTESTED
from policies.runtime.tactics import ELICIT_TELL
from policies.tables.export_reader import differences
from policies.text import counted

_OF_A_SITE = "study release course course_digest amendments voided protocol_digest closed"
_TRAINERS = ("pooled", "mdp")
_NAMED_FEATURES = 5


def analyse(sites: Sites) -> Analysis:
    ran = {group.ran for group in sites.groups}
    policies = {name: policy for name, policy in sites.policies.items() if name in ran}
    origins = [_origin(name, policy) for name, policy in policies.items()] + [
        f"{name} is the policy that site {site} calls {own}."
        for site, names in enumerate(sites.renamed, 1)
        for own, name in names.items()
        if not name.startswith(f"{own} ")
    ]
    described = [
        {"site": site, "protocol": manifest["protocol"]["name"], "renamed": sites.renamed[site - 1]}
        | {key: manifest[key] for key in _OF_A_SITE.split()}
        for site, manifest in enumerate(sites.manifests, 1)
    ]
    facts = {
        name: {key: each[key] for key in ("method", "verdict", "simulated")}
        for name, each in policies.items()
    }
    return Analysis(
        "Design",
        brief=[Text(" ".join(filter(None, origins)))],
        json={"release": RELEASE, "simulated": sites.simulated, "sites": described, "policies": facts},
        methods=[
            *sites.told_by_site(lambda _, manifest: procedure(manifest)),
            *sites.told_by_site(partial(_phases, sites)),
            *sites.told_by_site(partial(_controls, sites)),
            *origins,
        ],
        warnings=[
            f"The sites ran different {what}, so a pooled difference may mix unlike scores."
            for what in dict.fromkeys(what for _, _, what in differences(sites.manifests))
        ],
    )


def provenance(sites: Sites) -> str:
    """Names the course and protocol of each site."""
    said = []
    for site, manifest in enumerate(sites.manifests, 1):
        course, protocol = (
            f" ({digest[:8]})" if (digest := manifest[f"{what}_digest"]) else ""
            for what in ("course", "protocol")
        )
        amended = f", {counted(manifest['amendments'], 'amendment')}" if manifest["amendments"] else ""
        closed = manifest["closed"]  # a public export gives no date
        closed = f", closed on {closed[:10]}" if isinstance(closed, str) else ", closed" * bool(closed)
        start = f"Site {site}: course" if sites.pooled else "Course"
        said.append(
            f'{start} "{manifest["course"]}"{course}{amended}, '
            f"protocol {manifest['protocol']['name']}{protocol}{closed}."
        )
    return " ".join(said)


def procedure(manifest: Mapping[str, Any]) -> list[str]:
    """Describes what a participant goes through, and what the tutor decides."""
    protocol, forms = manifest["protocol"], manifest["protocol"]["forms"]

    def test(stage: str) -> str:
        sizes = sorted({len(form.get(stage, ())) for form in forms.values()})
        return f"a {TEST_NAMES[stage]} of {listed(sizes, 'or')} parts"

    problems = counted(len(protocol["problems"]), "problem") if protocol["problems"] else "the problems"
    limit, days = protocol["training_minutes"], protocol["delayed_days"]
    training = f"on up to {problems}, with a limit of {limit:g} minutes" if limit else f"on {problems}"
    stages = {
        f"a questionnaire of {counted(len(protocol['before']), 'question')}": protocol["before"],
        "a text to read": protocol["textbook"],
        test("pretest"): True,
        f"work with the tutor {training}": True,
        test("posttest"): True,
        f"a closing questionnaire of {counted(len(protocol['after']), 'question')}": protocol["after"],
        f"{test('delayed')}, which opens after {days or 0:g} day{'s' * (days != 1)}": days is not None,
    }
    shared = max(len(set(form["pretest"]) & set(form["posttest"])) for form in forms.values())
    same = all(set(form["pretest"]) == set(form["posttest"]) for form in forms.values())
    overlap = "have the same parts" if same else "share no part"
    overlap = f"share up to {counted(shared, 'part')}" if shared and not same else overlap
    others = [
        f"{kind} ({listed(manifest['decisions'][kind], 'or')})"
        for kind in manifest["kinds"]
        if kind != ELICIT_TELL
    ]
    return [
        f'The study uses the Tactician tutor with the course "{manifest["course"]}", under the protocol '
        f'"{protocol["name"]}".',
        f"Its stages are: {'; '.join(stage for stage, present in stages.items() if present)}.",
        f"A student's pre-test and post-test {overlap}"
        + f", and come in {len(forms)} counterbalanced forms" * (len(forms) > 1)
        + ".",
        "Each step of a problem practises one or more knowledge components (KCs), and the tutor either asks "
        "for the step (elicit) or tells it (tell).",
        f"It also decides on {listed(others)}." if others else "",
    ]


def exploration(design: Mapping[str, Any] | None) -> str:
    """Describes the arm `rules`."""
    said = 'In the arm "rules", each student has a rule for each KC, drawn at random'
    if not design:
        return f"{said}."
    said += f" and followed with probability {design['follow']:g}. It favours one action throughout"
    splits = [(split["feature"], split["threshold"]) for split in design["splits"] if split["feature"]]
    if len(splits) > _NAMED_FEATURES:
        said += f", or switches action at a threshold of {listed(dict(splits), 'or')}"
    elif splits:
        said += f", or switches to another {listed((condition(*split, True) for split in splits), 'or')}"
    whole = sum(each["share"] for each in design.get("saturations", ()) if each["kcs"] == 1)
    said += "." + f" A student's chance of one action on all KCs is {whole:.0%}." * bool(whole)
    return said + " Other students' KCs are paired at random, with opposite rules." * ("paired" in design)


def _phases(sites: Sites, site: int, manifest: Mapping[str, Any]) -> list[str]:
    said, groups = [], [group for group in sites.groups if group.site == site]
    for phase in manifest["phases"]:
        sizes = {group.ran: len(group.members) for group in groups if group.phase == phase["phase"]}
        names = (sites.renamed[site - 1].get(run["policy"], run["policy"]) for run in phase["runs"])
        arms = [f'"{name}" (n = {sizes.get(name, 0)})' for name in names]
        if sizes and phase["mode"] != "split":
            said.append(f"Phase {phase['phase']} had one arm, {arms[0]}.")
        elif sizes:
            allotment = phase["allotment"]
            when = "after the pre-test" if allotment["after_pretest"] else "as they started"
            strata = len(allotment["cuts"] or ()) + 1
            blocks = [repeats * len(arms) for repeats in allotment["repeats"] or [2]]
            said.append(
                f"In phase {phase['phase']}, the software allotted students at random to "
                f"{listed(arms, 'or')}, {when}, in permuted blocks of {listed(blocks, 'or')}"
                + f" within {strata} strata of the pre-test score" * (strata > 1)
                + "."
            )
    return said


def _controls(sites: Sites, site: int, manifest: Mapping[str, Any]) -> list[str]:
    said, rest = [], ", and leaves other decisions to chance" * (len(manifest["kinds"]) > 1)
    for arm, ran in dict.fromkeys((group.arm, group.ran) for group in sites.groups if group.site == site):
        if ran == "rules":
            said.append(exploration(manifest["exploration"]))
        elif ran == "coin":
            said.append('In the arm "coin", each action is equally likely at every decision.')
        elif arm != "learned":
            said.append(f'The arm "{ran}" chooses {ran.removeprefix("always-")} every time{rest}.')
    return said


def _origin(name: str, policy: Mapping[str, Any]) -> str:
    method, features, words = policy["method"], policy.get("features"), ""
    if not method:
        return ""
    if method == "python":
        return (
            f'The arm "{name}" ran the Python class {policy["class"]} (digest {policy["digest"]}), which the '
            "researchers supplied. Tactician neither trained it nor gave it a verdict."
        )
    if method not in _TRAINERS:
        source = f'that was not trained by Tactician; its file gives its method as "{method}"'
    elif policy["verdict"] == UNTESTED:
        source = f'whose file names the method "{method}", but which was edited or never tested'
    else:
        who = "simulated student" if policy["simulated"] else "student"
        taught = counted(policy["students"], who) if policy.get("students") else f"{who}s"
        source = (
            f'that the method "{method}" learned from {taught}, '
            f'with the verdict "{policy["verdict"]}" against even chances'
        )
        source += f" (p = {policy['p']:.2g})" if policy.get("p") is not None else ""
        words = f' The general rule was roughly: "{policy["words"]}"' if policy.get("words") else ""
    said = f'The arm "{name}" followed a policy {source}.'
    if features is not None:
        read = listed(features) if 0 < len(features) <= _NAMED_FEATURES else counted(len(features), "feature")
        own = f" and separate rules for {counted(policy['kcs'], 'KC')}" * bool(policy["kcs"])
        said += f" It had a general rule{own}, and read {read}."
    return said + words
