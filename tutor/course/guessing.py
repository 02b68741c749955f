"""Scores ways of answering a test's choices that ignore the subject, to find the cues that a test gives.

If a strategy is right on part i with probability s_i, and a blind guess with probability p_i, then the
strategy scores sum(s_i), chance scores sum(p_i), and the noise of chance is sqrt(sum(p_i (1 - p_i))).
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from rapidfuzz.fuzz import ratio

from tutor.course.model import Question

LEAST_GAIN = 2  # parts; a smaller gain says nothing about a short test
PLACES = ("first", "second", "third", "fourth", "fifth")

Rating = Callable[[Question], Sequence[float]]
"""A number for each option. The strategy picks the highest, and guesses among ties."""


@dataclass(frozen=True)
class Strategy:
    name: str
    score: float
    chance: float
    noise: float
    wins: tuple[Question, ...]  # where it is sure to be right

    @property
    def beats_chance(self) -> bool:
        return self.score - self.chance > max(self.noise, LEAST_GAIN)


def strategies(questions: Sequence[Question]) -> Iterator[Strategy]:
    """Scores each strategy on the choice questions that it applies to."""
    single = [question for question in questions if question.key.options and not question.several]
    ratings: dict[str, Rating] = {
        **{f"the {name} option": partial(_at_place, place) for place, name in enumerate(PLACES)},
        "the longest option": lambda question: [len(text) for text in question.key.options],
        "the shortest option": lambda question: [-len(text) for text in question.key.options],
        "the option that shares most words with the others": partial(_likeness, _shared_words, 1),
        "the option that is spelt most like the others": partial(_likeness, ratio, 1),
        "the option that is least like the others": partial(_likeness, _shared_words, -1),
        "the option that shares most words with the question": _echoes,
    }
    blind = [1 / len(question.key.options) for question in single]
    for name, rating in ratings.items():
        yield _strategy(f"picking {name}", single, [_hit(question, rating) for question in single], blind)

    several = [question for question in questions if question.several]
    sizes = [len(question.key.options) for question in several]
    for count in range(1, max(sizes, default=0) + 1):
        hits = [float(len(question.key.right) == count) for question in several]
        blind = [math.comb(size, count) / (2**size - 1) for size in sizes]
        yield _strategy(f"guessing that a choose-all part has just {count} right", several, hits, blind)
    for place, name in enumerate(PLACES):
        long_enough = [question for question in several if len(question.key.options) > place]
        ticked = [float(question.key.options[place] in question.key.right) for question in long_enough]
        for verb, hits in (("ticking", ticked), ("leaving", [1 - hit for hit in ticked])):
            yield _strategy(
                f"{verb} the {name} option of a choose-all part", long_enough, hits, [0.5] * len(hits)
            )


def _strategy(name: str, questions: list[Question], hits: list[float], blind: list[float]) -> Strategy:
    wins = tuple(question for question, hit in zip(questions, hits, strict=True) if hit == 1)
    return Strategy(name, sum(hits), sum(blind), math.sqrt(sum(p * (1 - p) for p in blind)), wins)


def _hit(question: Question, rating: Rating) -> float:
    rated = rating(question)
    options = zip(question.key.options, rated, strict=True)
    picked = [text for text, value in options if math.isclose(value, max(rated))]
    return picked.count(question.key.right[0]) / len(picked)


def _at_place(place: int, question: Question) -> list[float]:
    return [index == place for index in range(len(question.key.options))]


def _likeness(measure: Callable[[str, str], float], sign: int, question: Question) -> list[float]:
    options = [text.lower()[:300] for text in question.key.options]
    return [sign * sum(measure(text, other) for other in options) for text in options]


def _echoes(question: Question) -> list[float]:
    asked = {word for word in _words(question.ask) if len(word) > 3}
    return [len(_words(text) & asked) for text in question.key.options]


def _shared_words(first: str, second: str) -> float:
    return len(_words(first) & _words(second)) / max(len(_words(first) | _words(second)), 1)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
