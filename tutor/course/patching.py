"""Patches a file's data round its faults of shape, so that one run of `check` finds its other faults too."""

from difflib import get_close_matches
from functools import reduce
from operator import getitem
from typing import Any

from pydantic_core import ErrorDetails

from tutor.course.schema import TAGS
from tutor.course.strict_yaml import Route

# What stands in for a faulty field, so that the rest of its step or problem can be checked.
_STAND_INS = dict.fromkeys(("title", "name", "statement", "intro", "ask", "tell", "hint", "reply"), "...")
_STAND_INS |= {"difficulty": "0.5", "kind": "fact", "format": "1", "tolerance": "0.01"}
_STAND_INS |= dict.fromkeys(("say", "explain", "finds", "diagram", "drawing", "remedial"), "")


def patch(data: Any, lines: dict[Route, int], details: list[ErrorDetails], known: set[str]) -> bool:
    """Mends each faulty field, or leaves out its step or other entry. Returns False if it can do neither."""
    spoilt = set()
    for detail in sorted(details, key=lambda detail: detail["type"] == "extra_forbidden"):
        route = route_of(detail)
        owners = [(depth, _at(data, route[:depth])) for depth in range(len(route), -1, -1)]
        owners = [(depth, owner) for depth, owner in owners if isinstance(owner, dict)]
        fields = [(owner, route[depth]) for depth, owner in owners if route[depth:]]
        entries = [route[:depth] for depth, _ in owners if depth and isinstance(route[depth - 1], int)]
        if detail["type"] == "extra_forbidden" and fields[0][1] in fields[0][0]:
            owner, name = fields[0]
            value, meant = owner.pop(name), likely_field(name, known)
            if meant and owner.get(meant) in (None, _STAND_INS.get(meant)):
                owner[meant] = value
        elif standing_in := [(owner, name) for owner, name in fields if name in _STAND_INS]:
            owner, name = standing_in[-1]
            owner[name] = _STAND_INS[name]
        elif entries:
            spoilt.add(entries[0])
        else:
            return False
    for entry in sorted(spoilt, reverse=True):
        _leave_out(data, lines, entry)
    return True


def _at(data: Any, route: Route) -> Any:
    try:
        return reduce(getitem, route, data)
    except (LookupError, TypeError):
        return None


def _leave_out(data: Any, lines: dict[Route, int], entry: Route) -> None:
    """Deletes an entry of a list, and keeps the lines of those after it."""
    depth, place = len(entry) - 1, int(entry[-1])
    del _at(data, entry[:-1])[place]
    later = [route for route in lines if route[:depth] == entry[:-1] and route[depth:] >= (place,)]
    for route, line in [(route, lines.pop(route)) for route in later]:
        if route[depth] != place:
            lines[(*route[:depth], int(route[depth]) - 1, *route[depth + 1 :])] = line


def likely_field(name: object, known: set[str]) -> str:
    return "".join(get_close_matches(str(name)[:40].lower(), known - {name}, n=1))


def route_of(detail: ErrorDetails) -> Route:
    return tuple(part for part in detail["loc"] if part not in TAGS)
