"""Enrols typed ids and a roster together, without bringing back anyone who withdrew."""

from collections.abc import Sequence
from typing import NamedTuple

from policies.errors import UserError
from tutor.study.people.participants import Participant, enroll, lookup
from tutor.study.privacy.withdrawal import has_withdrawn
from tutor.study.storage.file import Study


class Enrolment(NamedTuple):
    """What `enroll_all` did."""

    enrolled: list[Participant]
    known: int  # on the roster, and enrolled before
    withdrawn: list[str]  # on the roster, and left out


def enroll_all(
    study: Study,
    ids: Sequence[str],
    roster: Sequence[tuple[str, bool]],
    pilot: bool = False,
    again: bool = False,
) -> Enrolment:
    """Enrols the ids and the newcomers among the roster's (id, is a pilot), or nobody.

    Someone who withdrew comes back only if named in `ids`, with `again`: an old roster still lists them.
    """
    for name in ids:
        if not again and has_withdrawn(study, name):
            raise UserError(
                f"{name!r} withdrew from this study. If they ask to take part again, add --again. "
                "Nobody was enrolled."
            )
    entries, known, withdrawn = [(name, pilot) for name in ids], 0, []
    named = {name.casefold() for name in ids}
    for name, is_pilot in roster:
        who = lookup(study, name)
        if who and who.pilot == (pilot or is_pilot):
            known += 1
        elif who or not has_withdrawn(study, name):
            entries.append((name, pilot or is_pilot))
        elif name.casefold() not in named:
            withdrawn.append(name)
    return Enrolment(enroll(study, entries), known, withdrawn)
