"""Mends slips of the keyboard."""

import functools
import re
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.answers.language.lexicon import Lexicon, Phrase
from tutor.answers.strings import american, is_word, neighbours

_NEGATING_PREFIXES = ("non", "un", "in", "dis", "im", "anti")
# Technical words that differ only in these are different words, though the word list may hold neither.
_AFFIX = re.compile(
    r"^(?:hyper|hypo|inter|intra|endo|ecto|exo|micro|macro)|(?:[aey]ne|[ai]te|ide|[ao]se|[ao]l|ic|ous)$"
)
_ENDINGS = ("ation", "ion", "ing", "ed", "al")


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
        mended = self._nearest(word) or self._run_together(word) or self._other_ending(word)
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
        nearer = neighbours(word) if OSA.distance(word, target) > 1 else set()
        return not nearer or self._lexicon.stem(target) in map(self._lexicon.stem, nearer)

    def _nearest(self, word: str) -> Phrase:
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=2, limit=8)
        found = [(slips, target) for target, slips, _ in near if _is_slip(word, target, slips)]
        best = [target for slips, target in found if slips == found[0][0]]
        best = [target for target in best if target in self._own] or best
        return (best[0],) if len({self._lexicon.stem(target) for target in best}) == 1 else ()

    def _other_ending(self, word: str) -> Phrase:
        """A slip in a form that nobody listed: "conservaton", where only "conserve" is known."""
        # Short stems are left out, since their forms lie close to other real words: "stated" and "started".
        stems = {stem for stem in self._stems if len(stem) > 5 and stem[:2] == word[:2]}
        forms = sorted(stem + ending for stem in stems for ending in _ENDINGS)
        near = [form for form in forms if OSA.distance(word, form) == 1 and self._lexicon.stem(form) in stems]
        return (near[0],) if len(set(map(self._lexicon.stem, near))) == 1 else ()

    def _run_together(self, word: str) -> Phrase:
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 2))
        return next((pair for pair in halves if len(word) > 6 and self._known.issuperset(pair)), ())


def _is_slip(word: str, target: str, slips: float) -> bool:
    if slips > 1:
        return max(len(word), len(target)) >= 8 and word[0] == target[0]
    if len(target) >= 6:
        return word[0] == target[0] or len(target) >= 7 or sorted(word) == sorted(target)
    # Among short words, a changed letter usually makes another real word.
    is_near = word[0] == target[0] and (len(word) != len(target) or len(word) > 4)
    return is_near or sorted(word) == sorted(target)
