"""Finds the passages of a course that best answer a student's question, and those that give a step away."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from tutor.answers import Judge
from tutor.course.faq import read_faq
from tutor.course.model import Course, Question
from tutor.help.wordings import Wordings

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z(])")
NUMBER = re.compile(r"(?<![\w.^])\d+(?:\.\d+)?")
_ARITHMETIC = re.compile(r"\b(?:times|squared?|half|divided|plus|minus|sum|together|product)\b")
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_']*")
# How students frame a question, which says nothing of its subject.
_FRAMING = re.compile(
    r"\b(?:again|allowed|always|called|can'?t|diff\w+nce|even|exactly|find|get|go|going|gone|got|include|just"
    r"|last|like|makes?|matters?|mean\w*|need|now|one|pls|please|put|remind|same|sense|so far|stands? for"
    r"|stuff|sorry|take|tell|things?|tho|thought|use|wait|want|way|would)\b",
    re.IGNORECASE,
)
LIKENESS = 83  # of 100, for a misspelt term


class Passage(NamedTuple):
    text: str
    weight: float = 1.0  # how likely its source is to hold the answer
    heading: str = ""  # more words to find it by


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(" ".join(text.split()))


def _bare(formula: str) -> str:
    """Drops the spaces and subscripts, so that a general formula matches its use in a step."""
    return re.sub(r"(?<=[A-Za-z])\d+|\s", "", formula)


class Lookup:
    def __init__(self, course: Course, judge: Judge) -> None:
        self._course, self.judge = course, judge
        self.words = lru_cache(maxsize=8192)(lambda text: frozenset(judge.terms(text)))

    @cached_property
    def reference(self) -> list[str]:
        """Gives the KCs' statements, the terms' definitions and the textbook's whole sentences."""
        course = self._course
        paragraphs = (each for page in course.textbook for each in page.text.split("\n\n") if each[:1] != " ")
        book = [text for each in paragraphs for text in sentences(each) if re.match(r"[A-Z].{39,}\.$", text)]
        return [*book, *dict.fromkeys(course.terms.values()), *(kc.statement for kc in course.kcs.values())]

    @cached_property
    def _rarity(self) -> dict[str, float]:
        """Gives each word's inverse document frequency."""
        counts = Counter(word for passage in self.reference for word in self.words(passage))
        return {word: math.log(1 + len(self.reference) / count) for word, count in counts.items()}

    @cached_property
    def expected(self) -> Wordings:
        return Wordings(read_faq(self._course.faq)[0], self.words)

    def warm_up(self) -> None:
        self.expected.ranked("warm", (), "")
        self.best("warm", [], 1)
        self.definitions("warm")

    def subject(self, question: str) -> frozenset[str]:
        """Gives the words that say what a question is about."""
        return self.words(_FRAMING.sub("", question))

    def best(self, question: str, passages: Iterable[Passage], coverage: float) -> list[str]:
        """Ranks the passages that have this share of a question's words, each weighted by its rarity."""
        rarest = max(self._rarity.values(), default=1.0)
        candidates = [(each, self.words(each.text) | self.words(each.heading)) for each in passages]
        wanted = {word: self._rarity.get(word, rarest) for word in self.subject(question)}
        known = set().union(*(words for _, words in candidates))
        total = sum(rarity * (1 if word in known else 0.6) for word, rarity in wanted.items())
        scored = []
        for place, (passage, words) in enumerate(candidates):
            covered = sum(wanted[word] for word in words & wanted.keys())
            if covered and covered >= coverage * total:
                scored.append((covered * passage.weight / (1 + len(words) / 80), place, passage.text))
        return list(dict.fromkeys(text for *_, text in sorted(scored, reverse=True)))

    def definitions(self, question: str) -> list[tuple[str, str]]:
        """Gives the terms that a question names, with their definitions, the most particular first."""
        wanted, typed = self.subject(question), _WORD.findall(question.lower().replace("-", " "))
        named: list[tuple[int, float, str, str]] = []
        for term, definition in self._course.terms.items():
            name, words = term.lower().replace("-", " "), self.words(term)
            runs = (" ".join(typed[at : at + name.count(" ") + 1]) for at in range(len(typed)))
            least = LIKENESS if len(name) > 5 else 100
            spelt = any(name[1:] and run == f"{name}s" or fuzz.ratio(run, name) >= least for run in runs)
            if spelt or len(name) > 3 and words and words <= wanted:
                rarity = sum(self._rarity.get(word, 5) for word in words)
                sureness = spelt + (words <= wanted)
                named.append((sureness, rarity if spelt else -rarity, f" {name} ", definition))
        whole = [each for each in named if not any(each[2] in other[2] != each[2] for other in named)]
        names: dict[str, str] = {}
        for *_, name, definition in sorted(whole, reverse=True):
            names[definition] = names.get(definition, "") + name
        return [(name, definition) for definition, name in names.items()]

    def states_answer(self, passage: str, question: Question, known: str) -> bool:
        """Tells whether a passage holds an open question's number or formula, or the whole of its answer."""
        key = question.key
        if "number" in key:
            value = abs(float(key["number"].split()[0]))
            numbers = set(NUMBER.findall(passage)) - set(NUMBER.findall(known))
            return any(math.isclose(float(number), value, rel_tol=0.01) for number in numbers)
        formulas = [key["formula"]] if "formula" in key else key.get("right", ())
        if any(_bare(each.rpartition("=")[2]) in _bare(passage) for each in formulas if "*" in each):
            return "formula" not in key or _bare(key["formula"]) in _bare(passage)
        answer = self.words(question.answer) - self.words(f"{known} {question.ask}")
        return "text" in key and bool(answer) and answer <= self.words(passage)

    def gives_away(self, passage: str, question: Question, known: str) -> bool:
        """Tells whether a passage that nobody has vetted may give an open question's answer away.

        Words in `known` are no news to the student. Were a term that they name withheld, they could probe.
        """
        key, words, shown = question.key, self.words(passage), self.words(f"{known} {question.ask}")
        if self.states_answer(passage, question, known):
            return True
        if "number" in key:
            return not float(key["number"].split()[0]) and bool(re.search(r"\b(?:zero|no|none)\b", passage))
        tell = self.words(question.tell)
        if len(tell & words) > 0.55 * len(tell):
            return True
        news = tell - shown
        if "formula" in key:
            left = self.words(re.sub(r"\d", "", key["formula"].partition("=")[0]))
            in_symbols = re.search(r"[=*^]", passage) and (words & left or len(words & (shown | news)) > 2)
            return bool(in_symbols or _ARITHMETIC.search(passage) and len(words & tell) > 2)
        rights: Sequence[str] = key.get("right") or [question.answer]
        wrongs = [self.words(option) for option in key.get("choice", ()) if option not in rights]
        common = frozenset.intersection(*wrongs) | self.words(known) if wrongs else shown
        telling = [self.words(right) - common for right in rights]
        states_it = any(each and len(each & words) >= 0.66 * len(each) for each in telling)
        return bool(words & self.words(question.ask)) and (
            states_it or len(news & words) > 0.6 * len(news) > 0
        )
