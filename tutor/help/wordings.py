"""Matches a student's question against the wordings of those that the course expects."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from tutor.course.faq import Entry, is_for_step

_WORD = re.compile(r"\d+(?:\.\d+)?|[a-z][a-z0-9]*")
_SAME = {
    "not": r"(?:is|are|was|do|does|did|would|should|wo|ca|could)nt|cannot|no",
    "why": r"how come|y",
    "formula": r"equations?",
    "what": r"whats|wh?ats?|wdym",
    "difference": r"vs|versus|same (?:thing )?as|different (?:from|to|than)",
}
_SMALL = frozenset(
    _WORD.findall(
        "a about actually again all also am an and any anymore are as at be been but by can could did do "
        "does even exactly for from get got had has have he her here his how i if im in is it its just like "
        "me my now of ok on one or our please pls really remind she should so sorry still that thats the "
        "their them then there these they thing this tho though to u us wait was we were what which will "
        "with would you "
    )
)
_OPENINGS = {
    "why": r".*\bwhy\b",
    "whether": r"(?:(?:so|but|wait|ok) )*(?:is|are|do|does|can|should|not|would)\b",
}
_POLITENESS = re.compile(r"(?i)\b(?:(?:can|could) (?:you|u)|(?:remind|tell) me(?: of)?|please|pls|sorry)\b ?")
LIKENESS = 80  # of 100, for a misspelt word

Words = frozenset[str]


@lru_cache(maxsize=8192)
def _root(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer  # slow to import

    return word if word in _SMALL else str(EnglishStemmer().stemWord(word))


def _plain(text: str) -> str:
    text = re.sub("['\u2019]", "", text.lower())
    for word, others in _SAME.items():
        text = re.sub(rf"\b(?:{others})\b", word, text)
    return text


@lru_cache(maxsize=8192)
def _kind(text: str) -> str:
    return next((kind for kind, opening in _OPENINGS.items() if re.match(opening, _plain(text))), "what")


def _count(words: Words) -> int:
    """Counts the words that carry a subject, as typed or as ideas, whichever are more."""
    ideas = sum(word[0] == "#" for word in words)
    return max(ideas, len(words - _SMALL - {"why", "not"}) - ideas)


class Wordings:
    """Compares by the words as typed and by `ideas`, which gives them in the glossary's own terms."""

    def __init__(self, entries: Sequence[Entry], ideas: Callable[[str], Words]) -> None:
        self._entries, self._ideas = entries, ideas
        self._words = lru_cache(maxsize=16384)(self._read)
        general = [entry for entry in entries if not entry.at]
        counts = Counter(word for entry in general for word in set().union(*map(self._words, entry.ask)))
        self._rarity = {word: math.log(1 + len(general) / count) for word, count in counts.items()}
        self._unseen = math.log(2 + len(general) / 3)
        texts = " ".join(text for entry in entries for text in (*entry.ask, entry.reply))
        self._spellings = sorted(set(_WORD.findall(texts.lower())))

    def ranked(self, question: str, places: Collection[str], context: str) -> list[tuple[float, Entry]]:
        """Scores, from 0 to about 1, the entries that are offered at these places, and gives the best first.

        An entry that is written for this very step is likelier to be meant, so needs less of a match.
        """
        question = _POLITENESS.sub("", question)
        typed = re.sub("[a-z]{5,}", lambda word: self._spelt(word[0]), _plain(question))
        asked, near = self._read(question, typed), self._words(context)
        scored = []
        for entry in self._entries:
            here = any(place in places for place in entry.at)
            if here or not entry.at:
                for_step = is_for_step(entry, places)
                score = self._match(entry, asked, near, _kind(question), for_step)
                lift = 0.36 if for_step else 0.1 if here else 0
                scored.append((score + (1.1 - score) * lift, entry))
        return sorted(scored, key=lambda each: -each[0])

    def _match(self, entry: Entry, asked: Words, near: Words, kind: str, for_step: bool) -> float:
        """Gives a geometric mean of how much of the question an entry covers, and how much of one of its
        wordings the question covers. Words that are `near`, in the step, count for less when missing."""
        weight, best = self._weight, 0.0
        others, reply = frozenset().union(*map(self._words, entry.ask)), self._words(entry.reply)
        for wording in entry.ask if asked & others - _SMALL else ():
            words = self._words(wording)
            shared, rest = weight(asked & words), asked - words
            found = shared + 0.7 * weight(rest & others) + 0.5 * weight(rest - others & reply)
            covered = found / (weight(asked) - 0.3 * weight(rest - others - reply & near))
            echoed = shared and shared / (weight(words) - 0.5 * weight(words - asked & near))
            score = covered**0.65 * echoed**0.35 * (1 if kind == _kind(wording) else 0.87)
            # One shared word shows nothing, unless there is little else to either question.
            if for_step or _count(asked & words) > 1 or min(covered, echoed) > 0.6:
                best = max(best, score)
        return best and best * (0.95 + 0.2 * weight(reply & near) / (weight(reply) or 1))

    def _read(self, text: str, typed: str = "") -> Words:
        words = map(_root, _WORD.findall(typed or _plain(text)))
        return frozenset([*words, *(f"#{idea}" for idea in self._ideas(text))])

    def _spelt(self, word: str) -> str:
        close = process.extractOne(word, self._spellings, scorer=fuzz.ratio, score_cutoff=LIKENESS)
        return close[0] if close and word not in _SMALL and close[0][0] == word[0] else word

    def _weight(self, words: Iterable[str]) -> float:
        """Sums the words' inverse document frequencies, with less for a small word or an idea."""
        return math.fsum(
            self._rarity.get(word, self._unseen) * (0.15 if word in _SMALL else 0.5 if word[0] == "#" else 1)
            for word in words
        )
