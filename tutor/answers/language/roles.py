"""Enforces that roles count: a key's words in other roles are never right.

The ideas of an answer must come in an example's order, but for what a known construction moves. Those that
only move words (a passive, a condition, a list) are undone here; `restatements` writes out the others.
"""

import functools
import itertools
import re
from collections.abc import Iterator, Sequence

from tutor.answers.language.english import AUXILIARIES, BREAKS, NEGATORS, PREPOSITIONS
from tutor.answers.strings import rewriter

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
_CONTRASTS = "and or so from to iff, and is, so is, all only, in out, to out, on off, all can, must can"
_QUANTIFIERS = ("all", "some", "part", "most", "only")
_MODALS = {"can": "can", "could": "can", "may": "can", "might": "can", "must": "must"}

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
    small = [{*plain, *map(_MODALS.get, words)} for plain, words in ((ours, said), (theirs, example))]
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
    # "to the cell" is not "from the cell", and "some A are B" is not "A are some B".
    pairs = [set(itertools.pairwise(words)) for words in (ours, theirs)]
    for mark, idea in pairs[1] - pairs[0]:
        is_moved = mark in _QUANTIFIERS and mark in ours and idea in ideas and idea in ours
        if is_moved or ({"to": "from", "from": "to"}.get(mark), idea) in pairs[0] - pairs[1]:
            return True
    return bool(_swaps(ours, theirs, ideas))


def sides(words: Sequence[str], word: str, ideas: frozenset[str]) -> tuple[set[str], set[str]]:
    """Returns the ideas that stand before a word and after it, within its clause."""
    at = words.index(word)
    halves = (itertools.takewhile(lambda w: w not in BREAKS, half) for half in (words[at::-1], words[at:]))
    before, after = (set(half) & ideas - {word} for half in halves)
    return before, after


def pivots(said: tuple[str, ...], example: tuple[str, ...], ideas: frozenset[str]) -> set[str]:
    """Returns the words round which two ideas have changed places."""
    return set().union(*_swaps(_plain(said), _plain(example), ideas))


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
        is_noun = sorted(" ".join(side & _RELATING) for side in (here, there)) in (["is", "of"], ["is", "on"])
        is_swap = here & there or not is_noun and here & relating and there & relating
        if here & there & ONE_WAY if here & _LISTING and there & _LISTING else is_swap:
            swaps.append(here & there)
    return swaps
