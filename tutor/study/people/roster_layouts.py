"""Knows how gradebooks, survey tools and participant pools head their ids, and which rows are no person."""

import re
from collections.abc import Sequence
from enum import IntEnum

from policies.tables.cells import header_key


class IdKind(IntEnum):
    """What a header says of its ids. The lowest is the safest to store."""

    ALIAS = 1
    RESEARCH = 2
    UNSPECIFIED = 3
    INSTITUTIONAL = 4


_WHO = "(student|participant|subject|user|learner|study|research)"
_ID = "(id|code|idcode|number|no)"
_POOL = "prolific(participant)?p?id|sona(id|code|number)|surveycode|(mturk)?workerid|mturkid"
_HEADERS = {
    IdKind.ALIAS: rf"{_WHO}?(alias(es)?|pseudonym|codename){_ID}?"
    rf"|(anon|anonymous|anonymi[sz]ed|pseudonymous|deidentified|blind){_WHO}?{_ID}"
    r"|anon(student|participant|subject|user|learner)",
    IdKind.RESEARCH: rf"{_POOL}|prolific|sona|(participant|subject|research|random|assigned|identity){_ID}",
    IdKind.UNSPECIFIED: r"id|pid|(id)?code|identifier|participant|subject|nickname"
    rf"|study{_ID}?|(student|user|learner)code",
    IdKind.INSTITUTIONAL: rf"(student|user|learner){_ID}?|idnumber",
}
_PATTERNS = {kind: re.compile(f"({pattern})s?") for kind, pattern in _HEADERS.items()}
_QUESTION = re.compile(r"\b(?:your|enter(?: the| your)?)\s+(?:unique\s+)?(\w+(?:[ _]\w+)?)", re.IGNORECASE)
_ALIAS_WORD = re.compile(r"[ _](alias|pseudonym)\b|\b(alias|pseudonym) \D", re.IGNORECASE)
_ASIDE = re.compile(r"\s[(\[].*")
_LONGEST_HEADER = 300

_PLACEHOLDER = re.compile(
    r"points possible|student, test|test student|\S+_previewuser|survey (preview|test)|open-ended response"
    r"|manual posting|\{\"importid\".*"
)
_LEFT_THE_POOL = {"RETURNED", "TIMED-OUT", "TIMED OUT", "REJECTED", "SCREENED OUT"}  # Prolific's statuses
_QUALTRICS_TRIALS = {"1", "2", "9", "17"}  # as numbers, the statuses of previews and of test responses
_SUMMARY = re.compile(
    r"((grand|sub|class|overall) ?)?(totals?|sum|count|average|mean|median)( [a-z]+)?"
    r"\s*([:=]\s*[\d.,]*| [\d.,]+)?"
    r"|n ?[:=] ?\d*|\d+ (students|participants|rows)"
)


def id_kind(header: str) -> IdKind | None:
    """Returns the kind of id that a header names, or asks for as in "What is your Prolific ID?"."""
    if not header or len(header) > _LONGEST_HEADER:
        return None
    if _ALIAS_WORD.search(header):
        return IdKind.ALIAS
    asked = _QUESTION.search(header)
    keys = [header_key(_ASIDE.sub("", header)), *([header_key(asked[1])] if asked else [])]
    return next((kind for kind, pattern in _PATTERNS.items() if any(map(pattern.fullmatch, keys))), None)


def repeats_header(header: Sequence[str], row: Sequence[str]) -> bool:
    """Spots a survey tool's second header, which words the first again: `Start Date` under `StartDate`."""
    pairs = zip(header, row, strict=False)
    return sum(bool(key := header_key(name)) and key == header_key(label) for name, label in pairs) > 1


def is_import_row(cells: Sequence[str]) -> bool:
    """Spots the third header of a Qualtrics export."""
    return any(cell.startswith('{"ImportId"') for cell in cells)


def why_no_participant(cells: Sequence[str], header: Sequence[str]) -> str | None:
    """Says why a row holds nobody to enrol, if it does not. `header` has the keys of its columns."""
    named = dict(zip(header, cells, strict=False))
    is_qualtrics = {"startdate", "responseid", "distributionchannel"} & named.keys()
    status, channel = named.get("status", named.get("responsetype")), named.get("distributionchannel", "")
    if is_qualtrics and (status in _QUALTRICS_TRIALS or channel.lower() in ("preview", "test")):
        return "a heading, preview or test student"
    for cell in cells:
        if _PLACEHOLDER.fullmatch(cell.lower()) or cell == "Muted":
            return "a heading, preview or test student"
        if cell in _LEFT_THE_POOL:
            return "returned, timed out or rejected"
    return None


def is_summary(cell: str) -> bool:
    """Spots the label of a row of totals."""
    return bool(_SUMMARY.fullmatch(cell.lower()))
