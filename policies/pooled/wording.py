"""Puts a fitted rule in plain words, and says how sure it is."""

import numpy as np
import pandas as pd

from policies.fitted import condition

VERBS = {"elicit": "ask", "tell": "tell"}
SURENESS = ((0.975, "very sure"), (0.9, "sure"), (0.75, "fairly sure"), (0.0, "unsure"))
LEAST_CHANGE = 0.15  # in an action's share, for a split to be worth saying
NEAR_EVEN = 0.1
LEAST_SIDE = 0.1  # share of decisions that an exception must cover to be worth saying
CUTS = np.linspace(0.1, 0.9, 17)


def sureness(probability: float) -> str:
    return next(word for least, word in SURENESS if probability >= least)


def in_words(examples: pd.DataFrame, probabilities: np.ndarray, actions: tuple[str, ...]) -> str:
    """Gives the one split that comes closest to a rule's `probabilities` at these values of its features."""
    text = _shares(probabilities.mean(axis=0), actions)
    if split := _best_split(examples, probabilities):
        feature, cut, high = split
        exception = high if high.mean() <= 0.75 else ~high
        there, otherwise = (probabilities[side].mean(axis=0) for side in (exception, ~exception))
        if np.abs(there - otherwise).max() >= LEAST_CHANGE:
            when = condition(feature, cut, exception is high)
            text = f"{when}, {_shares(there, actions)}; otherwise {_shares(otherwise, actions)}"
    return text[0].upper() + text[1:]


def verb(action: str) -> str:
    return VERBS.get(action, f'choose "{action}"')


def _shares(shares: np.ndarray, actions: tuple[str, ...]) -> str:
    text = f"{verb(actions[int(shares.argmax())])} {shares.max():.0%} of the time"
    return text + ", much as the coin does" * bool(shares.max() < 1 / len(actions) + NEAR_EVEN)


def _best_split(examples: pd.DataFrame, probabilities: np.ndarray) -> tuple[str, float, np.ndarray] | None:
    centred = probabilities - probabilities.mean(axis=0)
    best, most = None, 0.0
    for feature in examples:
        values = examples[feature].to_numpy()
        cuts = np.unique(np.quantile(values, CUTS, method="lower"))
        high = values > cuts[:, None]
        share = high.mean(axis=1)
        wide = np.minimum(share, 1 - share) >= LEAST_SIDE
        explained = wide * ((high @ centred) ** 2).sum(axis=1) / np.maximum(share * (1 - share), 1e-9)
        if explained.max() > most:
            at = int(explained.argmax())
            best, most = (feature, float(cuts[at]), high[at]), explained.max()
    return best
