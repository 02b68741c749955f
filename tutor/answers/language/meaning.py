"""What a phrase says: its ideas, which of them it denies, and how they are arranged."""

import collections
import functools
import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.answers.language.english import AUXILIARIES, BREAKS, JOINERS, NEGATORS, PREPOSITIONS, PRONOUNS
from tutor.answers.language.lexicon import GRAMMAR_WORDS, Lexicon, Spelling, words_of
from tutor.answers.language.roles import changes_roles, sides

Ideas = frozenset[str]
COMMON = 3
"""Among examples that students typed, a word seen fewer times than this may itself be misspelt."""
_SMALL = rf"(?:{'|'.join(sorted(GRAMMAR_WORDS - {'it', 'they'}))}) "
# Either a verb or its subject ends in "s".
_ENDS_IN_S = r"\w+[^\Wsui]s "
_SUBJECT = rf"(?<!\S)(?!{_SMALL})(?:\w+ (?={_ENDS_IN_S})|{_ENDS_IN_S}|they )"
_MUTUAL = "cancel|balanc|equal|meet|touch|match|attract|repel|oppos"
_VERB = re.compile(rf"{_SUBJECT}(?!{_MUTUAL})(\w+) (?=(?:from|the|an?|(?!{_SMALL})\w+)\b)")
_PASSIVE = re.compile(r"\b\w+(?:ed|en|ion|ment|lost|lt|ss)\b")


@dataclass(frozen=True)
class Meaning:
    words: tuple[str, ...]  # the ideas and the small words between them
    order: tuple[str, ...]
    ideas: Ideas
    denied: Ideas  # ideas that appear only after a "not"
    parts: tuple[Ideas, ...]  # the ideas between one "and", "or" or comma and the next
    verbs: Ideas  # ideas typed as a verb between its subject and its object
    passive: Ideas  # ideas typed as a participle or a noun, whose object may come first

    @functools.cached_property
    def subject(self) -> Ideas:
        """The ideas before the verb of "X is Y"."""
        verb = next((i for i, word in enumerate(self.words) if word in AUXILIARIES), 0)
        return frozenset(self.words[:verb]) & self.ideas

    @property
    def ways(self) -> Ideas:
        """The small words that are too telling to leave out."""
        return frozenset({"out", "off", "between"}.intersection(self.words))

    @property
    def is_exclusive(self) -> bool:
        """All that tells "only X" from "X as well"."""
        return not {"only", "just", "alone", "itself"}.isdisjoint(self.words)

    @property
    def has_pronoun(self) -> bool:
        return bool(self.words) and self.words[0] in PRONOUNS

    def agrees(self, other: "Meaning") -> bool:
        """Does it say of the ideas that they share what the other says?"""
        return not (self.disagrees(other) or self.reverses(other))

    def disagrees(self, other: "Meaning") -> bool:
        """Does just one of the two deny what they share, in some part?"""
        parts = other.parts if min(len(self.parts), len(other.parts)) > 1 else [other.ideas]
        shared = map(self.ideas.intersection, parts)
        return any(bool(ideas & self.denied) != bool(ideas & other.denied) for ideas in shared)

    def reverses(self, other: "Meaning") -> bool:
        """Does it give the other's ideas other roles, or pair them differently: "X up and Y down"?"""
        pairs = [shared for part in other.parts if len(shared := part & self.ideas) > 1]
        are_kept = all(any(pair <= own for own in self.parts) for pair in pairs)
        if len(self.parts) == 1:
            owners = ([pair for pair in pairs if idea in pair] for idea in self.order)
            are_kept = len(list(itertools.groupby(own for own in owners if len(own) == 1))) <= len(pairs)
        if len(pairs) > 1 and not are_kept or any(self._recasts(verb, other) for verb in other.verbs):
            return True
        return changes_roles(self.words, other.words, self.ideas | other.ideas)

    def _recasts(self, verb: str, other: "Meaning") -> bool:
        """Does it give the other's verb another subject or object, even if it leaves one of them out?"""
        if not self.words.count(verb) == other.words.count(verb) == 1:
            return False
        (front, back), (doer, rest) = (sides(m.words, verb, m.ideas) for m in (self, other))
        doer, rest = doer - rest, rest - doer
        link, own_link = ([*m.words, ""][m.words.index(verb) + 1] for m in (self, other))
        if verb in self.passive:
            return bool(front & doer and not front & rest and link != "of" or link == "by" and back <= rest)
        # "it lowers the price" may be "the price falls", but "wolves eat deer" is not "deer eat".
        is_change = verb in ("increas", "decreas") and link not in PRONOUNS
        is_parted = own_link in rest & back and link in PREPOSITIONS | BREAKS | {"for", "like"}
        return bool(back & doer or front & rest and not is_change or is_parted)


def _arranged(words: list[str], verbs: Ideas, passive: Ideas) -> Meaning:
    said: list[tuple[str, bool]] = []
    parts: list[set[str]] = [set()]
    denying, clause_start, waiting = False, 0, False
    for previous, word in itertools.pairwise(["", *words, ","]):
        if word in BREAKS or word in JOINERS:
            if waiting:
                # In "gravity does not", the denial falls on what came before.
                said[clause_start:] = [(idea, True) for idea, _ in said[clause_start:]]
            parts.append(set())
            denying = word == "nor" or denying and word == "or"
            clause_start, waiting = len(said), False
        elif word in NEGATORS:
            # "none no gravity" denies twice over; "not without" cancels out.
            denying = waiting = not denying or word == "no" and previous != "not" or previous in JOINERS
        elif word in ("it", "its") and denying and (not waiting or previous == "no"):
            # "it is not X it is Y" and "no it is Y" need no comma.
            denying = waiting = False
        elif word not in GRAMMAR_WORDS:
            said.append((word, denying))
            parts[-1].add(word)
            waiting = False
    order = tuple(idea for idea, _ in itertools.groupby(idea for idea, _ in said))
    asserted = {idea for idea, denied in said if not denied}
    ideas = frozenset(order)
    filled = tuple(map(frozenset, filter(None, parts)))
    return Meaning(tuple(words), order, ideas, ideas - asserted, filled, verbs & ideas, passive)


class Interpreter:
    """Gives the meaning of a phrase, in the light of one key's examples and its question."""

    def __init__(self, lexicon: Lexicon, examples: list[str], question: str, misspelt: bool = False) -> None:
        self.lexicon, self._is_sample = lexicon, misspelt
        counts = collections.Counter(word for example in examples for word in words_of(example))
        least = COMMON if misspelt else 1
        own_words = [word for word, count in counts.items() if count >= least]
        self._spelling = Spelling(lexicon, [*own_words, *words_of(question)])
        self._preferred: Ideas = frozenset()
        # Two words that the key sets apart must not join into a glossary phrase for want of a comma.
        gaps = re.findall(r"(\w+)[,;] (?=(\w+))", "" if misspelt else " | ".join(examples).lower())
        self._apart = [pair for pair in gaps if tuple(map(lexicon.stem, pair)) in lexicon.senses]
        self.examples = [self._meaning(example) for example in examples]
        self.question = self._meaning(question)
        self._preferred = union(example.ideas for example in self.examples)
        self.meaning = functools.lru_cache(maxsize=32)(self._meaning)

    def _meaning(self, text: str) -> Meaning:
        for first, second in self._apart:
            text = re.sub(rf"(?i)\b{first} (?={second})", f"{first}, ", text)
        words = list(self._spelling.mend(words_of(text)))
        found = (form.findall("" if self._is_sample else " ".join(words)) for form in (_VERB, _PASSIVE))
        ideas, verbs, passive = (self.lexicon.ideas(each, self._preferred) for each in (words, *found))
        return _arranged(ideas, frozenset(verbs), frozenset(passive))


def is_subsequence(part: Iterable[str], whole: Iterable[str]) -> bool:
    remaining = iter(whole)
    return all(word in remaining for word in part)


def union(sets: Iterable[Ideas]) -> Ideas:
    return frozenset().union(*sets)
