"""What a phrase says: its ideas, which of them it denies, and their roles.

Roles count: an answer's ideas must come in an example's order, but for what a known construction moves. Those
that only move words (a passive, a condition, a list) are undone here; `restatements` writes out the others.
"""

import collections
import functools
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tutor.answers.language.english import AUXILIARIES, BREAKS, JOINERS, NEGATORS, PREPOSITIONS, PRONOUNS
from tutor.answers.language.lexicon import GRAMMAR_WORDS, Lexicon, Spelling, words_of
from tutor.answers.strings import pairs, rewriter

_CLAUSE = r"((?:(?!(?:,|and|but|so|if|when|because) )\S+ )+?)"
_in_plain_order = rewriter(
    (rf"\b(?:{'|'.join(AUXILIARIES)}) ", "is "),
    (r"\b(?:(?:is )?caus by|result from|due to|because of|since) ", "because "),
    (r"\b(?:caus|lead to|result in|impli|therefore|only if) (?<!^only if )", "so "),
    (r"\b(?:into|onto|towards?) ", "to "),
    (r"\bnor ", "and not "),
    (r"\beach |\bevery ", "all "),
    (r"(?<=is )(\S+) (to .+ )(by .+)", r"\1 \3\2"),
    (rf"(?<!\S){_CLAUSE}(?:is )?(not )?(\S+) by (?![0-9]){_CLAUSE}(?=, |and |to |$)", r"\4\2\3 \1"),
    (r"^only if (.+)", r"iff \1"),
    (r"^(.+ (?:in|de)creas) as (?=.+creas)", r"\1 when "),
    (r"^(?:if|when|because|as(?= .+creas , )) (.+?) (?:, then|then|,) ", r"\1 so "),
    (r"^(.+?) (?:, )?(?:if|when|because) (.+)", r"\2so \1 "),
    (r"\bto (.+) from (.+)", r"from \2to \1 "),
    flags=0,
)
_LISTING = frozenset([",", "and", "or", "nor", "but", "while", "whereas"])
ONE_WAY = frozenset(["per", "subtract", "than", "so", "from", "befor", "after", "between"])
_RELATING = PREPOSITIONS | ONE_WAY | {"is", "of", "to", "for", "then"}
_CONTRASTS = "and or so from to iff, and is, so is, all only, all can, must can"
_OPPOSITE_WAYS = [{"to", "out"}, {"in", "out"}, {"on", "off"}]
_QUANTIFIERS = frozenset(["all", "some", "part", "most", "only"])
_SAME_LINK = pairs("can:can could:can may:can might:can must:must its:is")

_ALIKE = "equals?|equal to|the same as|times|(?:perpendicular|parallel|opposite|proportional) to"
_GIVES, _TAKES = ("gives", "loses", "donates", "transfers"), ("takes", "gains", "receives", "gets", "accepts")
_FLOWS = ("flows", "moves", "goes", "is transferred")
_CAUSES = ("so", "causes", "leads to", "results in")
_TRANSFER = [
    *(rf"\g<a> {verb} \g<z> to \g<b>" for verb in _GIVES),
    *(rf"\g<b> {verb} \g<z> from \g<a>" for verb in _TAKES),
    *(rf"\g<z> {verb} from \g<a> to \g<b>" for verb in _FLOWS),
    r"\g<a> gives \g<b> \g<z>",
]
_RESTATEMENTS = {
    rf"(?P<a>.+) (?:{'?|'.join(_GIVES)}?) (?P<z>.+) to (?P<b>.+)": _TRANSFER,
    rf"(?P<b>.+) (?:{'?|'.join(_TAKES)}?) (?P<z>.+) from (?P<a>.+)": _TRANSFER,
    rf"(?P<z>.+) (?:go|{'?|'.join(_FLOWS)}) from (?P<a>.+) to (?P<b>.+)": [*_TRANSFER, r"from \2 to \3"],
    r"(.+) (?:gains|accepts|receives) (\w+)": [r"\1 gains \2", r"\1 accepts \2", r"\1 receives \2"],
    r"(.+) (?:causes?|leads? to|results? in) (.+)": [rf"\1 {verb} \2" for verb in _CAUSES],
    r"(.+) (?:equals?|is equal to) (the change .+)": [r"\1 is \2"],
    r"if (.+) then (.+)": [r"\1 implies \2"],
    r"(.+) (?:is|are) (\w+ed) (?:in)?to (.+)": [r"\3 is \2 from \1", r"\3 comes from \1"],
    rf"(.+?) (?:is |are )?({_ALIKE}) (.+)": [r"\3 is \2 \1"],
    r"(.+) (?:is|are) (perpendicular|parallel|opposite|equal) to (.+)": [r"\1 and \3 are \2"],
    r"(.+?) (is |are |has |)(?:more|greater|higher|larger|bigger)(.*) than (.+)": [r"\4 \2less\3 than \1"],
    r"(.+?) (is |are |has |)(?:less|fewer|lower|smaller)(.*) than (.+)": [r"\4 \2more\3 than \1"],
    r"(.+) (?:is|are) faster than (.+)": [r"\2 is slower than \1"],
    r"(.+) (?:is|are) (\w+)er than (.+)": [r"\3 is less \2 than \1", r"\1 is more \2 than \3"],
    r"(.+?) (is |comes |happens |)before (.+)": [r"\3 \2after \1"],
}


def restatements(words: Sequence[str]) -> Iterator[str]:
    """Yields other ways to say the same, with the roles in other places: "B is less than A"."""
    text = " ".join(words)
    for pattern, others in _RESTATEMENTS.items():
        if found := re.fullmatch(pattern, text):
            yield from map(found.expand, others)
            if " than " in pattern:
                return


@functools.lru_cache(maxsize=4096)
def _plain(words: tuple[str, ...]) -> list[str]:
    return _in_plain_order(" ".join(words) + " ").split()


def changes_roles(said: tuple[str, ...], example: tuple[str, ...], ideas: frozenset[str]) -> bool:
    """Tells whether some words use an example's ideas in other roles. `ideas` are those of both phrases."""
    ours, theirs = _plain(said), _plain(example)
    both = ideas.intersection(ours, theirs)
    # What follows the last idea that they share links none of them.
    ends = (max((at + 2 for at, w in enumerate(p) if w in both), default=len(p)) for p in (ours, theirs))
    texts = zip((ours, theirs), ends, (said, example), strict=True)
    small = [{*plain[:end], *map(_SAME_LINK.get, words)} for plain, end, words in texts]
    groups = (set(group.split()) for group in _CONTRASTS.split(","))
    if any(group & small[0] - small[1] and group & small[1] - small[0] for group in groups):
        return True
    denials = {sum(word in NEGATORS for word in words) for words in (ours, theirs)}
    if ideas and len(denials - {0}) > 1 or "other" in set(ours[:2]) - set(theirs) and len(ideas) > 2:
        return True
    for mark in (mark for mark in ONE_WAY - {"so"} if ours.count(mark) == theirs.count(mark) == 1):
        (left, right), (first, second) = (sides(words, mark, ideas) for words in (ours, theirs))
        if left & second - first or right & first - second:
            return True
    # "a part of A" is not "a part of B", and "not enough to stop" is not "enough not to stop".
    for link in [f"{idea} of" for idea in both] + ["not"] * (ours.count("not") == 1):
        tails = (f" {' '.join(words)} ".partition(f" {link} ")[2].split() for words in (ours, theirs))
        own, other = (next((word for word in tail if word in ideas), "") for tail in tails)
        if own != other and own in both and other and (other in both or own in theirs[:1]):
            return True
    mine, its = (set(itertools.pairwise(w for w in words if w != "of")) for words in (ours, theirs))
    # "some A are B" is not "A are some B".
    fronts = [set(itertools.takewhile(lambda w: w not in both - _QUANTIFIERS, p)) for p in (ours, theirs)]
    moved = _QUANTIFIERS & (fronts[0] ^ fronts[1]) & set(ours[:-1])
    if any(mark in moved and idea in both for mark, idea in its - mine):
        return True
    # "to the cell" is not "from the cell", and "moves out" is not "moves in".
    for ours_only, theirs_only in itertools.product(mine - its, its - mine):
        ways = set(ours_only) ^ set(theirs_only)
        if ours_only[1] == theirs_only[1] and ways == {"to", "from"} or ways in _OPPOSITE_WAYS:
            return True
    return bool(_swaps(ours, theirs, ideas))


def sides(words: Sequence[str], word: str, ideas: frozenset[str]) -> tuple[set[str], set[str]]:
    """Returns the ideas that stand before a word and after it, within its clause."""
    at = words.index(word)
    halves = (itertools.takewhile(lambda w: w not in BREAKS, half) for half in (words[at::-1], words[at:]))
    before, after = (set(half) & ideas - {word} for half in halves)
    return before, after


def _swaps(ours: list[str], theirs: list[str], ideas: frozenset[str]) -> list[set[str]]:
    """Returns the words between each two ideas whose change of order no construction accounts for."""
    # Where one phrase says a thing more often than the other, nothing tells which mention is which.
    shared = {idea for idea in ideas if ours.count(idea) == theirs.count(idea)}
    places = [sorted((w, at) for at, w in enumerate(words) if w in shared) for words in (ours, theirs)]
    relating, swaps = _RELATING | ideas - set(ours).intersection(theirs), []
    moves = sorted((there, here) for (_, here), (_, there) in zip(*places, strict=True))
    for (first, now_last), (last, now_first) in itertools.combinations(moves, 2):
        here, there = set(ours[now_first + 1 : now_last]), set(theirs[first + 1 : last])
        # "conservation of energy" is "energy is conserved".
        is_noun = (here | there) & _RELATING <= {"is", "of", "on", "with", "at"}
        is_swap = here & there or not is_noun and here & relating and there & relating
        if here & there & ONE_WAY if here & _LISTING and there & _LISTING or "," in there else is_swap:
            swaps.append(here & there)
    return swaps


Ideas = frozenset[str]
COMMON = 3  # among examples that students typed, a word seen fewer times than this may itself be misspelt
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
        in_each = frozenset.intersection(*other.parts) if other.parts[1:] else frozenset()
        pairs = [shared for part in other.parts if len(shared := part & self.ideas - in_each) > 1]
        are_kept = all(any(pair <= own for own in self.parts) for pair in pairs)
        if len(self.parts) == 1:
            owners = ([pair for pair in pairs if idea in pair] for idea in self.order)
            are_kept = len(list(itertools.groupby(own for own in owners if len(own) == 1))) <= len(pairs)
        if len(pairs) > 1 and not are_kept or any(self._recasts(verb, other) for verb in other.verbs):
            return True
        return changes_roles(self.words, other.words, self.ideas | other.ideas)

    def pivots(self, other: "Meaning") -> set[str]:
        """Returns the words round which two of the other's ideas have changed places."""
        return set().union(*_swaps(_plain(self.words), _plain(other.words), self.ideas))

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
        is_change = verb in ("increas", "decreas") and link not in PRONOUNS | rest & back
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
