"""Reports where a study's Python policies failed, and the coin decided in their place."""

from collections import Counter
from typing import Any

from policies.errors import UserError
from policies.runtime.python_policy import FAILED, PythonPolicy
from tutor.dialogue.events import Decided
from tutor.study.design.phases import kept_policy, phases
from tutor.study.people.log import read_exchanges, read_shared
from tutor.study.people.participants import everyone
from tutor.study.storage.study import Study


def policy_failures(study: Study) -> list[dict[str, Any]]:
    """Lists each Python policy that has failed, or whose file is changed or gone while it is in use.

    Each has its `policy`, the `decisions` and `students` left to the coin, and a `message` with the cause.
    """
    found, history = [], phases(study)
    for name in dict.fromkeys(name for phase in history for name in phase.policies):
        if not isinstance(policy := kept_policy(study, name), PythonPolicy):
            continue
        causes, students = _logged(study, name)
        said = [
            f"The coin made {causes.total():,} of its decisions, for {students:,} of its students. "
            f"Most often, {cause.partition(FAILED)[2]}"
            for cause, _ in causes.most_common(1)
        ]
        try:
            if name in history[-1].policies:
                policy.check_file()
        except UserError as error:
            said.append(str(error))
        if said:
            message = f"{policy.name} ({name}) has failed. {' '.join(said)}"
            found.append(
                {"policy": name, "decisions": causes.total(), "students": students, "message": message}
            )
    return found


def _logged(study: Study, name: str) -> tuple[Counter[str], int]:
    causes: Counter[str] = Counter()
    students, shared = 0, read_shared(study)
    for who in everyone(study):
        if who.policy == name:
            events = (event for each in read_exchanges(study, who, shared, False) for event in each.events)
            own = [event.rule for event in events if isinstance(event, Decided) and FAILED in event.rule]
            causes.update(own)
            students += bool(own)
    return causes, students
