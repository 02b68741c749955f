"""Turns words into ideas: endings dropped and the glossary applied."""

import functools
import itertools
import re
from collections.abc import Iterable, Iterator

from tutor.answers.language.english import GRADES, NEGATORS, NO, QUALIFIERS, SMALL_WORDS, YES, split_words
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths.notation import plain_symbols

Phrase = tuple[str, ...]
GRAMMAR_WORDS = SMALL_WORDS | NEGATORS
# These endings make a term of their own: resistivity is not resistance, nor conductance conduction.
_TERM_ENDING = re.compile(r"(?:ivity|[ct]tances?|ators?|isms?|[ct]ants?(?<!constant)|ees?)$")
_ARTICLES = ("the", "a", "an")


@functools.lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer

    # A stemmer holds state, so threads cannot share one.
    return str(EnglishStemmer().stemWord(word))


class Lexicon:
    """A glossary, ready for use."""

    def __init__(self, glossary: Glossary) -> None:
        self._distinct = {form: word for word in glossary.distinct for form in (word, f"{word}s")}
        entries = [*glossary.synonyms.items(), *glossary.abbreviations.items()]
        self.senses = {self._phrase(term): [self._phrase(term)] for term, _ in entries}
        for term, others in entries:
            for other in others:
                self.senses.setdefault(self._phrase(other), []).append(self._phrase(term))
        self._longest = max(map(len, self.senses), default=1)
        groups = [[self._phrase(term) for term in group] for group in glossary.opposites]
        self._rivals: dict[str, set[str]] = {}
        for group in groups:
            for first, second in itertools.permutations(filter(None, group), 2):
                self._rivals.setdefault(first[0], set()).add(second[0])
        # A word in a group of opposites is a sense of its own, even where it is also a synonym.
        for rival in self.senses.keys() & set(filter(None, itertools.chain(*groups))):
            if not any(rival[0] in sense for sense in self.senses[rival]):
                self.senses[rival].insert(0, rival)
        self.generic = frozenset(idea for term in glossary.generic for idea in self._phrase(term))
        self.topics = frozenset(idea for term in glossary.topics for idea in self._phrase(term))
        self.grades = frozenset(idea for word in GRADES for idea in self.ideas([word]))
        self.qualifiers = frozenset(map(self.stem, QUALIFIERS))
        terms = glossary.terms
        self.subject = frozenset(idea for term in terms for idea in self._phrase(term)) - self.generic
        self.subject = (self.subject | self.qualifiers) - GRAMMAR_WORDS
        """Ideas that matter wherever they appear."""
        phrases = [*terms, *glossary.generic, *(other for _, others in entries for other in others)]
        self.words = GRAMMAR_WORDS.union(YES, NO, *map(words_of, phrases))

    def matters(self, idea: str) -> bool:
        """A word of the subject, a number or a label is never passed over."""
        return idea in self.subject or not idea.isalpha() or len(idea) == 1

    def rivals_of(self, ideas: Iterable[str]) -> frozenset[str]:
        return frozenset(rival for idea in ideas for rival in self._rivals.get(idea, ()))

    def stem(self, word: str) -> str:
        if word in ("go", "goes", "going", "went"):
            return "go"
        if word in GRAMMAR_WORDS or not word.islower():
            return {"does": "do", "doing": "do", "done": "do", "did": "do"}.get(word, word)
        if word in self._distinct:
            return self._distinct[word]
        if _TERM_ENDING.search(word):
            return word.removesuffix("s")
        stem = _stem(word)
        # "one" must not turn into "on", nor "outing" into "out".
        return word if stem in GRAMMAR_WORDS else stem

    def _phrase(self, text: str) -> Phrase:
        return tuple(self.stem(word) for word in _without_articles(words_of(text)) if word != ",")

    def ideas(self, words: Iterable[str], preferred: frozenset[str] = frozenset()) -> list[str]:
        """Stems, with each glossary phrase as its term. Of two senses, the one in `preferred` is taken."""
        stems = tuple(self.stem(word) for word in _without_articles(words))
        # Terms may in turn make up a phrase: "v is 0" gives "speed is 0", which is "rest".
        ideas = self._with_terms(tuple(self._with_terms(stems, preferred, 1)), preferred, 2)
        return [idea for idea in ideas if idea != "the"]

    def _with_terms(self, stems: Phrase, preferred: frozenset[str], shortest: int) -> list[str]:
        ideas: list[str] = []
        start = 0
        while start < len(stems):
            ends = range(min(start + self._longest, len(stems)), start + shortest - 1, -1)
            end = next((end for end in ends if stems[start:end] in self.senses), 0)
            literal = stems[start : end or start + 1]
            senses = [*self.senses[literal], literal] if end else [literal]
            fitting = (sense for sense in senses if preferred and preferred >= set(sense) - GRAMMAR_WORDS)
            ideas += next(fitting, senses[0])
            start = end or start + 1
        return ideas


def _without_articles(words: Iterable[str]) -> Iterator[str]:
    """One stays, since "is not the change" must not be read as "does not change"."""
    for previous, word in itertools.pairwise(["", *words]):
        if word not in _ARTICLES or (previous, word) == ("not", "the"):
            yield word


@functools.lru_cache(maxsize=8)
def lexicon_of(glossary: Glossary) -> Lexicon:
    return Lexicon(glossary)


def words_of(text: str) -> Phrase:
    return split_words(plain_symbols(text))
