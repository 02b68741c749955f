"""Reads, writes and follows a policy file. docs/policy-file.md describes the format."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from policies.errors import UserError
from policies.runtime.limits import RECENT_SHARE, Limits, parse_limits
from policies.runtime.table import distinct_names, parse_table
from policies.runtime.tactics import Choice, Coin, Earlier, Features

FORMAT = "tactician-policy"
VERSION = 2  # version 1 has no digest and no limits
UNTESTED = "untested"
VERDICTS = ("better", "no evidence", "worse", UNTESTED)
GENERAL = "general"
MAX_CHARACTERS = 20_000_000
_FIELDS = ("format", "version", "method", "verdict", "simulated", "digest", "training", "decisions")


class Rule(Protocol):
    @property
    def features(self) -> Sequence[str]: ...

    def probabilities(self, features: Features) -> Mapping[str, float]: ...


@dataclass(frozen=True)
class Decision:
    """The rules for one kind of decision."""

    actions: tuple[str, ...]
    general: Rule
    kcs: Mapping[str, Rule]
    limits: Limits | None = None


@dataclass(frozen=True)
class Policy:
    method: str
    verdict: str  # "untested" unless the file is as training wrote it
    simulated: bool
    decisions: Mapping[str, Decision]

    @property
    def kcs(self) -> set[str]:
        return {kc for decision in self.decisions.values() for kc in decision.kcs}

    @property
    def features(self) -> set[str]:
        return {
            feature
            for decision in self.decisions.values()
            for rule in (decision.general, *decision.kcs.values())
            for feature in rule.features
        } | {RECENT_SHARE for decision in self.decisions.values() if decision.limits}

    @property
    def actions(self) -> dict[str, tuple[str, ...]]:
        return {kind: decision.actions for kind, decision in self.decisions.items()}

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        decision = self.decisions.get(kind)
        if decision is None:
            return Coin().choose(kind, kcs, features)
        name = kcs[0] if kcs[0] in decision.kcs else GENERAL
        chances = decision.kcs.get(kcs[0], decision.general).probabilities(features[0])
        return Choice(decision.limits.hold(chances, features[0]) if decision.limits else chances, name)


def parse_policy(text: str) -> Policy:
    """Checks the text of a policy file, and returns its policy. Raises UserError."""
    data = _load(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UserError(
            f'This is not a policy file: it lacks "format": "{FORMAT}". `tactician train` writes one.'
        )
    if type(data.get("version")) not in (int, float):
        raise UserError(f'The policy file must have a "version", as a number without quotes: {VERSION}.')
    if data["version"] not in (1, VERSION):
        raise UserError(
            f"The policy file has version {data['version']!r:.40}, and this Tactician reads versions "
            f"1 to {VERSION}. Train again, or use the Tactician that wrote it."
        )
    _refuse_others(data, _FIELDS, "The policy file")
    if not isinstance(data.get("method"), str):
        raise UserError('The policy file must name its "method", such as "mdp" or "by hand".')
    if data.get("verdict", UNTESTED) not in VERDICTS:
        raise UserError(f'The policy file\'s "verdict" must be one of {json.dumps(VERDICTS)}.')
    if not isinstance(data.get("simulated"), bool):
        raise UserError('The policy file must say whether it came from "simulated" students: true or false.')
    decisions = data.get("decisions")
    if not isinstance(decisions, dict) or not decisions:
        raise UserError('The policy file must have "decisions", with an entry such as "elicit_tell".')
    parsed = {kind: _parse_decision(kind, decision) for kind, decision in decisions.items()}
    verdict = data.get("verdict", UNTESTED) if data.get("digest") == _digest(data) else UNTESTED
    return Policy(data["method"], verdict, data["simulated"], parsed)


def format_policy(document: Mapping[str, Any]) -> str:
    """Returns the text of a policy file, with its digest, and with each list on one line."""
    data = {"format": FORMAT, "version": VERSION, "digest": "", **document}
    return _format(data | {"digest": _digest(data)}, "") + "\n"


def _digest(data: Mapping[str, Any]) -> str:
    """Hashes what the file says, and not its layout: spacing, the order of keys, or 1 for 1.0."""
    said = json.dumps({key: data.get(key) for key in ("method", "verdict", "simulated", "decisions")})
    plain = json.loads(said, parse_int=float, parse_float=lambda number: float(number) + 0.0)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:16]


def _format(value: object, indent: str) -> str:
    if not isinstance(value, dict) or (
        len(value) < 2 and not any(isinstance(v, dict) for v in value.values())
    ):
        return json.dumps(value, allow_nan=False, ensure_ascii=False)
    inner = indent + "  "
    lines = [f"{inner}{_format(key, inner)}: {_format(item, inner)}" for key, item in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def _load(text: str) -> object:
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"A policy file may have {MAX_CHARACTERS:,} characters. Is this the right file?")
    try:
        return json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise UserError(f"The policy file is not valid JSON: {error}. Mend it, or train again.") from None
    except RecursionError:
        raise UserError("The file is nested too deeply to be a policy. Is this the right file?") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise UserError(f"The policy file has {key!r:.60} twice in one object. Remove one.")
        data[key] = value
    return data


def _refuse_others(data: Mapping[str, object], fields: Sequence[str], owner: str) -> None:
    """A rule in the wrong place would otherwise be ignored in silence."""
    if unknown := data.keys() - set(fields):
        raise UserError(
            f"{owner} has the unknown field {min(unknown)!r:.60}. Its fields are {', '.join(fields)}; "
            'a KC\'s rule goes under "kcs".'
        )


def _parse_decision(kind: str, data: object) -> Decision:
    if not isinstance(data, dict) or not isinstance(data.get("kcs", {}), dict) or GENERAL not in data:
        raise UserError(
            f'In the policy file, {kind!r} must have "actions" and "general", and any "kcs" by id.'
        )
    _refuse_others(data, ("actions", "limits", GENERAL, "kcs"), f"In the policy file, {kind!r}")
    actions = distinct_names(data.get("actions"), f'In the policy file, "actions" of {kind!r}')
    if len(actions) < 2:
        raise UserError(f'In the policy file, {kind!r} must have two or more "actions".')
    general = _parse_rule(data[GENERAL], actions, f"the general rule of {kind!r}")
    kcs = {kc: _parse_rule(rule, actions, f"{kc!r} of {kind!r}") for kc, rule in data.get("kcs", {}).items()}
    return Decision(
        actions, general, kcs, parse_limits(data["limits"], actions) if "limits" in data else None
    )


def _parse_rule(data: object, actions: tuple[str, ...], where: str) -> Rule:
    try:
        if isinstance(data, dict) and data.get("type") == "table":
            return parse_table(data, actions)
        if isinstance(data, dict) and data.get("type") == "linear":
            from policies.runtime.linear import parse_linear

            return parse_linear(data, actions)
        raise UserError('A rule must have "type": "table" or "linear".')
    except UserError as error:
        raise UserError(f"In the policy file, at {where}: {error}") from None
