"""Scores an answer by its likeness to a key's examples, for a key that holds many real sentences.

Each view of a text (its ideas, its words, its letters) gives a Gaussian-process regression of right (+1)
against wrong (-1) over the key's examples. One logistic model, the same for every question, weighs these
with a few plain measures. Its weights, in likeness.json, are fitted by tests/benchmarks/beetle.py.
"""

import functools
import itertools
import json
import math
from collections.abc import Callable
from importlib import resources

import numpy as np
from rapidfuzz import fuzz

from tutor.answers.judgement import CORRECT, Judgement
from tutor.answers.language.matching import UNRECOGNISED, Matcher
from tutor.answers.language.meaning import Ideas, Interpreter, Meaning

VERSION = 1
SURE = 0.67  # the probability, of right or of wrong, at which the model commits itself
_NOISE = 0.3
_UNLIKE = Judgement("wrong", "unlike_examples")

View = Callable[[Meaning, str], set[str]]


def _ideas(meaning: Meaning, _: str) -> set[str]:
    return {*meaning.ideas, *(f"not {idea}" for idea in meaning.denied), "not" if meaning.denied else ""}


def _words(meaning: Meaning, _: str) -> set[str]:
    return {*meaning.words, *map(" ".join, itertools.pairwise(["", *meaning.words, ""]))}


def _letters(_: Meaning, text: str) -> set[str]:
    padded = f" {text.lower()} "
    return {padded[start : start + 4] for start in range(len(padded) - 3)}


_VIEWS: dict[str, View] = {"ideas": _ideas, "words": _words, "letters": _letters}


@functools.cache
def fitted_weights() -> dict[str, float]:
    stored = resources.files("tutor.answers.language").joinpath("likeness.json")
    return dict(json.loads(stored.read_bytes())["weights"])


class _Regression:
    def __init__(self, examples: list[set[str]], is_right: np.ndarray) -> None:
        self._columns = {term: column for column, term in enumerate(sorted(set().union(*examples)))}
        self._holds = np.array([self._row(terms) for terms in examples])  # (examples, terms)
        # A term counts for more the better it tells right from wrong.
        right, wrong = ((self._holds[side].sum(0) + 0.5) / (side.sum() + 1) for side in (is_right, ~is_right))
        seen = self._holds.sum(0)
        self._importance = _NOISE + abs(np.log(right / wrong)) * seen / (seen + 2)
        self._sizes = self._holds @ self._importance
        shared = (self._holds * self._importance) @ self._holds.T
        distances = self._sizes[:, None] + self._sizes - 2 * shared
        self._scale = distances.mean() + 1e-9
        self._inverse = np.linalg.inv(np.exp(-distances / self._scale) + _NOISE * np.eye(len(examples)))
        labels = np.where(is_right, 1.0, -1.0)
        self.prior = float(labels.mean())
        self._votes = self._inverse @ (labels - self.prior)

    def _row(self, terms: set[str]) -> np.ndarray:
        row = np.zeros(len(self._columns), np.float32)
        row[[self._columns[term] for term in terms if term in self._columns]] = 1
        return row

    def predict(self, terms: set[str]) -> tuple[float, float]:
        """The mean and the variance."""
        weighted = self._row(terms) * self._importance
        size = weighted.sum() + _NOISE * len(terms - self._columns.keys())
        likeness = np.exp(-(size + self._sizes - 2 * self._holds @ weighted) / self._scale)
        variance = 1 + _NOISE - likeness @ self._inverse @ likeness
        return self.prior + float(likeness @ self._votes), float(variance)


class Likeness:
    def __init__(self, interpreter: Interpreter, matcher: Matcher, texts: list[str]) -> None:
        """`texts` are the interpreter's examples, the right ones first."""
        self._interpreter, self._matcher = interpreter, matcher
        is_right = np.arange(len(texts)) < len(matcher.right)
        terms = {name: list(map(view, interpreter.examples, texts)) for name, view in _VIEWS.items()}
        self._regressions = {name: _Regression(examples, is_right) for name, examples in terms.items()}

    def judge(self, text: str) -> Judgement:
        answer = self._interpreter.meaning(text)
        if not answer.ideas & (self._matcher.right_ideas | self._matcher.wrong_ideas):
            return UNRECOGNISED
        weights = fitted_weights()
        log_odds = sum(weights[name] * value for name, value in self.features(text).items())
        if abs(log_odds) < math.log(SURE / (1 - SURE)):
            return UNRECOGNISED
        by_rule = self._matcher.judge(answer)
        if log_odds > 0:
            return UNRECOGNISED if by_rule.reason in ("negated", "reversed") else CORRECT
        return by_rule if by_rule.verdict in ("wrong", "incomplete") else _UNLIKE

    def features(self, text: str) -> dict[str, float]:
        answer, matcher = self._interpreter.meaning(text), self._matcher
        by_rule = "" if len(matcher.unread(answer)) > len(answer.ideas) / 3 else matcher.judge(answer).verdict
        features = {
            "constant": 1.0,
            "prior": self._regressions["ideas"].prior,
            "length": math.log1p(len(answer.ideas)),
            "ideas_of_no_right_example": _share(answer.ideas - matcher.right_ideas, answer.ideas),
            "ideas_of_the_question": _share(self._interpreter.question.ideas, answer.ideas),
            "right_by_rule": float(by_rule == "correct"),
            "wrong_by_rule": float(by_rule == "wrong"),
        }
        for name, view in _VIEWS.items():
            mean, variance = self._regressions[name].predict(view(answer, text))
            features |= {name: mean, f"{name}_variance": variance, f"{name}_z": mean / math.sqrt(variance)}
        words = " ".join(answer.words)
        for side, examples in (("right", matcher.right), ("wrong", [wrong for wrong, _ in matcher.wrong])):
            spelt = [fuzz.ratio(words, " ".join(example.words)) / 100 for example in examples]
            features |= {
                f"{side}_spelling": max(spelt),
                f"{side}_covered": max(_share(answer.ideas, example.ideas) for example in examples),
                f"{side}_negated": float(answer.disagrees(examples[spelt.index(max(spelt))])),
            }
        return features


def _share(ideas: Ideas, whole: Ideas) -> float:
    return len(ideas & whole) / len(whole) if whole else 0.0
