"""Finds a policy of either sort, by its file or by the text that a study keeps, and makes tactics of it."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

from policies.errors import UserError
from policies.runtime.features import FEATURES
from policies.runtime.file import MAX_CHARACTERS, Policy, parse_policy
from policies.runtime.python_policy import FORMAT, PythonPolicy, PythonTactics
from policies.runtime.tactics import Actions, Choice, Coin, Earlier, Features, Tactics


def read_policy(name: str) -> str:
    """Reads a policy file, or FILE.py:CLASS, and returns the text that a study would keep of it."""
    file, _, class_name = name.rpartition(":")
    if file.lower().endswith(".py"):
        return PythonPolicy.read(file, class_name).document
    if name.lower().endswith(".py"):
        raise UserError(f"Name the policy's class too, as in {name}:CLASS.")
    if not Path(name).is_file():
        raise UserError(f"There is no policy file {name}. Check the path.")
    if Path(name).stat().st_size > 2.5 * MAX_CHARACTERS:
        raise UserError(f"{name} is too large to be a policy file. Check the path.")
    try:
        document = Path(name).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{name} is not UTF-8 text, so it is no policy file. Check the path.") from None
    parse_policy(document)  # so that no JSON file can name code to run
    return document


def policy_in(document: str) -> Policy | PythonPolicy:
    """Parses what `read_policy` or training gave. It runs no code."""
    if not document.startswith(f'{{"format": "{FORMAT}"'):
        return parse_policy(document)
    kept = json.loads(document)
    return PythonPolicy(kept["path"], kept["name"], kept["source"])


def check_fit(
    policy: Policy | PythonPolicy, kcs: Collection[str], actions: Actions, kinds: Collection[str]
) -> None:
    """Raises UserError if a policy cannot run on a course, with these kinds of decision varied."""
    if isinstance(policy, PythonPolicy):
        return policy.check_file()
    lacking = {
        "KCs": policy.kcs - set(kcs),
        "features": policy.features - set(FEATURES),
        "actions": {
            a for kind, named in policy.actions.items() for a in named if a not in actions.get(kind, ())
        },
        "decisions": set() if set(policy.actions) & set(kinds) else set(policy.actions),
    }
    if causes := [
        f"{what} that this study lacks ({', '.join(sorted(names))})"
        for what, names in lacking.items()
        if names
    ]:
        raise UserError(f"The policy names {' and '.join(causes)}. Train one on a study of this course.")
    return None


def tactics_of(
    policy: Policy | PythonPolicy, actions: Actions, name: str = "", strict: bool = False
) -> Tactics:
    """Gives tactics that follow a policy. With `strict`, the failure of one in Python is an error."""
    if isinstance(policy, PythonPolicy):
        return PythonTactics(policy, actions, strict)
    return _FileTactics(policy, Coin(actions), f"{name}/" if name else "")


class _FileTactics:
    """Follows a policy file, and logs its name before that of its rule."""

    def __init__(self, policy: Policy, coin: Coin, prefix: str) -> None:
        self._policy, self._coin, self._prefix = policy, coin, prefix

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        choice = (self._policy if kind in self._policy.decisions else self._coin).choose(kind, kcs, features)
        return Choice(choice.probabilities, self._prefix + choice.policy, choice.rule)
