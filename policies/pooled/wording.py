"""Puts a fitted rule in plain words, and says how sure it is."""

import numpy as np
import pandas as pd

from policies.runtime.features import FEATURES

VERBS = {"elicit": "ask", "tell": "tell"}
SURENESS = ((0.975, "very sure"), (0.9, "sure"), (0.75, "fairly sure"), (0.0, "unsure"))
FIRM, LEANING = 0.7, 0.25  # leads
LEAST_SIDE = 0.1  # share of decisions that an exception must cover to be worth saying
CUTS = np.linspace(0.1, 0.9, 17)


def lead(probabilities: np.ndarray) -> np.ndarray:
    """Returns how far the likeliest action's probability is from even (0) toward certain (1)."""
    even = 1 / probabilities.shape[-1]
    return (probabilities.max(axis=-1) - even) / (1 - even)


def sureness(probability: float) -> str:
    return next(word for least, word in SURENESS if probability >= least)


def in_words(examples: pd.DataFrame, probabilities: np.ndarray, actions: tuple[str, ...]) -> str:
    """Gives the one split that comes closest to a rule's `probabilities` at these values of its features."""
    text = _doing(probabilities.mean(axis=0), actions)
    if split := _best_split(examples, probabilities):
        feature, cut, high = split
        exception = high if high.mean() <= 0.75 else ~high
        there, otherwise = (
            _doing(probabilities[side].mean(axis=0), actions) for side in (exception, ~exception)
        )
        if there != otherwise:
            text = f"{there} {_when(examples[feature], cut, exception is high)}, otherwise {otherwise}"
    return text[0].upper() + text[1:]


def _doing(probabilities: np.ndarray, actions: tuple[str, ...]) -> str:
    action, ahead = actions[int(probabilities.argmax())], lead(probabilities)
    verb = VERBS.get(action, f'choose "{action}"')
    if ahead >= LEANING:
        return verb if ahead >= FIRM else f"more often {verb}"
    return "mix asking and telling" if set(actions) == set(VERBS) else "mix the actions"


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


def _when(values: pd.Series, cut: float, high: bool) -> str:
    feature = str(values.name)
    limit = f"{'above' if high else 'up to'} {cut:{',.0f' if abs(cut) >= 100 else '.2g'}}"
    if feature not in FEATURES:
        return f"when {feature} is {limit}"
    phrase = FEATURES[feature].high if high else FEATURES[feature].low
    if set(values.unique()) <= {-1, 0, 0.5, 1}:
        return phrase
    if feature.startswith("seconds") and cut >= 120:
        limit = f"{'over' if high else 'up to'} {cut / 60:,.0f} min"
    return f"{phrase} ({limit})"
