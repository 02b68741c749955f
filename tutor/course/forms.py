"""Draws short tests from a course's bank, in two counterbalanced forms.

The tests cover the same main KCs, with more parts for those that students practise most. Each KC's parts
stand in a row. Form A takes its post-test from the front and its pre-test from the back, and form B the
reverse. The draw depends on the course and the protocol alone, so that two sites give the same tests.
"""

from collections import defaultdict
from collections.abc import Mapping

from policies.runtime.tactics import uniform
from tutor.course.model import Course
from tutor.course.pacing import expected_practice
from tutor.course.protocol import Forms

WELL_PRACTISED = 2  # steps that a student is expected to reach

Bank = dict[str, list[str]]


def eligible_parts(course: Course) -> list[str]:
    """Lists the parts whose KCs are all practised by the course's problems."""
    return [part.question.id for part in course.test if all(course.opportunities[kc] for kc in part.kcs)]


def draw_forms(course: Course, sizes: Mapping[str, int | None], minutes: float | None) -> Forms:
    """`sizes` gives each test's number of parts, or None for all that are eligible."""
    eligible, practice = tuple(eligible_parts(course)), expected_practice(course, minutes)
    short = {stage: size for stage, size in sizes.items() if size and size < len(eligible)}
    whole = dict.fromkeys(sizes, eligible)
    if not short:
        return {"A": whole}
    bank: Bank = defaultdict(list)
    parts = [part for part in course.test if part.question.id in eligible]
    # A part that also needs a KC which few students reach comes last.
    parts.sort(key=lambda part: (min(practice[kc] for kc in part.kcs) < 1, uniform("form", part.question.id)))
    for part in parts:
        bank[part.kcs[0]].append(part.question.id)
    counts = _apportion(bank, practice, short)
    forms: Forms = {}
    for form, direction in (("A", 1), ("B", -1)):
        drawn: dict[str, set[str]] = {stage: set() for stage in short}
        for kc, row in bank.items():
            pre, post = (counts.get(stage, {}).get(kc, 0) for stage in ("pretest", "posttest"))
            used = row[: 2 * max(pre, post)][::direction]
            orders = {"posttest": used, "pretest": used[::-1]}
            orders["delayed"] = row[len(used) :] + used[post:] + used[:post]
            for stage in short:
                drawn[stage].update(orders[stage][: counts[stage][kc]])
        forms[form] = whole | {stage: tuple(filter(drawn[stage].__contains__, eligible)) for stage in short}
    return forms


def _apportion(
    bank: Bank, practice: Mapping[str, float], sizes: Mapping[str, int]
) -> dict[str, dict[str, int]]:
    """Shares each test's parts out among the KCs, by Sainte-Laguë's method."""
    kcs = sorted(bank, key=lambda kc: (len(bank[kc]) < 2, -practice[kc]))
    paired = [stage for stage in ("pretest", "posttest") if stage in sizes]
    most = min(len(kcs), *sizes.values())
    covered = min(most, max(1, sum(practice[kc] >= WELL_PRACTISED and len(bank[kc]) > 1 for kc in kcs)))
    while covered < most and sum(len(bank[kc]) for kc in kcs[:covered]) < sum(map(sizes.__getitem__, paired)):
        covered += 1
    counts = {stage: {kc: int(kc in kcs[:covered]) for kc in kcs} for stage in sizes}

    def claim(stage: str, kc: str) -> tuple[bool, bool, bool, float]:
        taken = counts[stage][kc]
        together = sum(counts[other][kc] for other in (paired if stage in paired else [stage]))
        return taken < len(bank[kc]), taken > 0, together < len(bank[kc]), practice[kc] / (taken + 0.5)

    seats = sorted((seat / size, stage) for stage, size in sizes.items() for seat in range(covered, size))
    for _, stage in seats:
        counts[stage][max(kcs, key=lambda kc: claim(stage, kc))] += 1
    return counts
