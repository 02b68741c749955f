"""Says how the test answers were marked, and what the marks that are still to come could change."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from policies.report.page import Analysis
from policies.report.wording import listed
from policies.results.sites import TEST_NAMES, TESTS, Sites
from policies.text import counted


def analyse(sites: Sites) -> Analysis:
    answers = sites.answers
    judged = answers.loc[answers["marked_by"] != "researcher", ["site", "stage", "release"]].drop_duplicates()
    releases = {
        stage: sorted(set(rows["release"]))
        for stage in TESTS
        if len(rows := judged[judged["stage"] == stage])
    }
    differ = bool((judged.groupby("site")["release"].nunique() > 1).any())
    waiting = Counter(answers.loc[answers["waiting"] == 1, "stage"])
    by_researcher = int((answers["marked_by"] == "researcher").sum())
    incomplete = sum(
        0 < answered < len({*manifest["protocol"]["forms"][form]["posttest"]} - {*manifest["voided"]})
        for site, form, answered in sites.finished[["site", "form", "post_parts"]].itertuples(index=False)
        for manifest in [sites.manifests[site - 1]]
    )
    named = sorted(set(judged["release"]) - {""})
    marked_by = "; ".join(
        f"the {TEST_NAMES[stage]} by {listed(release or 'an unknown one' for release in each)}"
        for stage, each in releases.items()
    )
    figures = {"waiting": dict(waiting), "by_researcher": by_researcher, "incomplete": incomplete}
    return Analysis(
        "Marking",
        json={"marking": figures | {"releases": releases, "releases_differ": differ}},
        methods=[
            f"The software{f' (release {listed(named)})' if named else ''} marked each test part 1 if "
            "correct, "
            "0.5 if only its unit was missing, and otherwise 0. A test's score is the mean of its parts.",
            "A post-test with at least 80% of its parts answered was scored on those parts, as happened "
            f"{counted(incomplete, 'time')}." * bool(incomplete),
            *sites.told_by_site(_amendments),
            f"A researcher marked {counted(by_researcher, 'answer')} that the software could not read, blind "
            "to student, arm and test." * bool(by_researcher),
            f"{counted(waiting.total(), 'unclear answer')} had not been marked, and scored 0."
            * bool(waiting),
        ],
        warnings=[
            f"The tests were marked by different releases ({marked_by}), so a change in the judge could pass "
            "for learning. `tactician amend` marks them all again."
        ]
        * differ
        + [_waiting(sites, waiting.total())] * bool(waiting),
    )


def _amendments(_: int, manifest: Mapping[str, Any]) -> list[str]:
    voided = manifest["voided"]
    return [
        f"The researchers amended the study {counted(manifest['amendments'], 'time')}, and every test answer "
        "was then marked again, by the same keys for everyone." * bool(manifest["amendments"]),
        f"They voided {counted(len(voided), 'test part')} ({listed(voided)}), which counts in no score."
        if voided
        else "",
    ]


def _waiting(sites: Sites, count: int) -> str:
    said = (
        f"{counted(count, 'unclear test answer')} {'is' if count == 1 else 'are'} waiting, scored 0 for now."
    )
    if changing := [str(each) for each in sites.comparisons if each.marks_could_change]:
        said += f" Marking could change the finding for {listed(dict.fromkeys(changing))}."
    elif any(each.post.level for each in sites.comparisons):
        said += " Even the most one-sided marking would not change a finding on the post-test."
    return f"{said} `tactician mark` goes through them."
