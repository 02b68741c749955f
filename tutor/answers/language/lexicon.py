"""Turns words into ideas: slips of the keyboard mended, endings dropped and the glossary applied."""

import functools
import itertools
import re
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.answers.language.english import GRADES, NEGATORS, NO, QUALIFIERS, SMALL_WORDS, YES, split_words
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths.notation import plain_symbols
from tutor.answers.strings import american, is_word, neighbours, pairs

Phrase = tuple[str, ...]
GRAMMAR_WORDS = SMALL_WORDS | NEGATORS
# These endings make a term of their own: resistivity is not resistance, nor conductance conduction.
_TERM_ENDING = re.compile(r"(?:ivity|[ct]tances?|ators?|isms?|[ct]ants?(?<!constant)|ees?)$")
_BARE_FORMS = pairs("goes:go going:go went:go does:do doing:do done:do did:do makes:make keeps:keep")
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
        self.names = {frozenset(term) for term, *_ in self.senses.values() if self.topics.intersection(term)}
        self.grades = frozenset(idea for word in GRADES for idea in self.ideas([word]))
        self.qualifiers = frozenset(map(self.stem, QUALIFIERS))
        terms = [term for term, _ in entries] + [*itertools.chain(*glossary.opposites)]
        terms += glossary.topics + glossary.distinct + glossary.words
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
        if word in GRAMMAR_WORDS or not word.islower():
            return _BARE_FORMS.get(word, word)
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


_NEGATING_PREFIXES = ("non", "un", "in", "dis", "im", "anti")
# Technical words that differ only in these are different words, though the word list may hold neither.
_AFFIX = re.compile(
    r"^(?:hyper|hypo|inter|intra|endo|ecto|exo|micro|macro)|(?:[aey]ne|[ai]te|ide|[ao]se|[ao]l|ic|ous)$"
)


class Spelling:
    """Mends a word that is one or two slips away from just one known word, and is not a real word."""

    def __init__(self, lexicon: Lexicon, own_words: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._own = frozenset(own_words)
        self._known = self._own | lexicon.words
        self._stems = {lexicon.stem(word) for word in self._known}
        self._targets = sorted(word for word in self._known if len(word) > 3 and word.isalpha())
        self._mended = functools.lru_cache(maxsize=512)(self._mend)

    def mend(self, words: Iterable[str]) -> Iterator[str]:
        for word in words:
            yield from self._mended(word)

    def _mend(self, word: str) -> Phrase:
        stem = self._lexicon.stem
        if word not in self._lexicon.words and stem(word) not in self._lexicon.subject:
            for rest in (word.removeprefix(prefix) for prefix in _NEGATING_PREFIXES):
                if rest != word and len(rest) > 4 and stem(rest) in self._stems:
                    return ("not", rest)
        if word in self._known or not word.isalpha() or len(word) < 3 or stem(word) in self._stems:
            return (word,)
        mended = self._nearest(word) or self._run_together(word)
        if len(mended) == 1 and not self._is_slip_for(word, mended[0]):
            return self._run_together(word) or (word,)
        return mended or (word,)

    def _is_slip_for(self, word: str, target: str) -> bool:
        """Neither "photon" nor "photn" is a slip for "proton"."""
        if is_word(word):
            # The word list is full of rare words of three letters, such as "sam".
            return american(word) == american(target) or len(word) == 3 and target.startswith(word)
        affixes = [_AFFIX.findall(each) for each in (word, target)]
        is_acronym = len(re.findall("[aeiouy]", target)) * 4 < len(target) < 7
        is_acronym = is_acronym and sorted(word) != sorted(target) and not is_word(target)
        if is_acronym or len(affixes[0]) == len(affixes[1]) and affixes[0] != affixes[1]:
            return False
        nearer = neighbours(word) if OSA.distance(word, target) > 1 and re.search("[aeiou]", word) else set()
        return not nearer or self._lexicon.stem(target) in map(self._lexicon.stem, nearer)

    def _nearest(self, word: str) -> Phrase:
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=2, limit=8)
        found = [(slips, target) for target, slips, _ in near if _is_slip(word, target, slips)]
        best = [target for slips, target in found if slips == found[0][0]]
        best = [target for target in best if target in self._own] or best
        return (best[0],) if len({self._lexicon.stem(target) for target in best}) == 1 else ()

    def _run_together(self, word: str) -> Phrase:
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 2))
        return next((pair for pair in halves if len(word) > 6 and self._known.issuperset(pair)), ())


def _is_slip(word: str, target: str, slips: float) -> bool:
    if slips > 1:
        is_long = max(len(word), len(target)) >= 8 and word[0] == target[0]
        return is_long or len(word) > 3 and word == re.sub("[aeiou]", "", target)
    if len(target) >= 6:
        return word[0] == target[0] or len(target) >= 7 or sorted(word) == sorted(target)
    # Among short words, a changed letter usually makes another real word.
    is_near = word[0] == target[0] and (len(word) != len(target) or len(word) > 4)
    return is_near or sorted(word) == sorted(target)
