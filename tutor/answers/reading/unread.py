"""Enforces that nothing unread is dropped: a line that was not wholly read is neither right nor wrong."""

import re
from collections.abc import Set
from typing import Protocol

from tutor.answers.judgement import Judgement, unclear
from tutor.answers.language.lexicon import words_of
from tutor.answers.reading.reply import Reply, cuts, read
from tutor.answers.strings import is_word

_SHORTEST_CLAUSE = 4
_MOST_CLAIMS = 10
# A condition limits a claim, and a bare name may replace it or be a second answer. Neither is a remark.
_NO_REMARK = re.compile(
    r"(?:, )?(?:(?:(?:but )?only |but )?(?:if|unless|sometimes)\b.*"
    r"|(?:no|with|when|it is|its|they are)(?: (?:,|really|the|an?|it is))* (?P<name>\w+)(?: \w+)?)"
)


class Kind(Protocol):
    has_unit: bool = False

    def judge(self, reply: Reply) -> Judgement:
        """Compares what the reply claims with the key."""

    def unread(self, text: str) -> list[str]:
        """Returns the words of a text that `judge` would pass over without knowing what they do."""
        return []


def if_all_read(judgement: Judgement, reply: Reply, kind: Kind, written: str, known: Set[str]) -> Judgement:
    """Returns a judgement, or asks again if the line holds an unread sign or word that could change it.

    A sign is read if it is plain notation, or is `written` in the key or the question. A word that a kind
    of key leaves `unread` is excused only in a reason, a comment or a detail, after a claim that was wholly
    read and earns the same verdict alone.
    """
    if judgement.verdict in ("unclear", "dont_know"):
        return judgement
    # After a right number, "!" is joy. After a wrong one, it may be a factorial.
    signs = r"[^ -~]|@" + ("|(?<=[0-9])!" if judgement.verdict == "wrong" else "")
    found = [sign for sign in re.findall(signs, reply.typed) if sign not in written]
    if not found and (found := kind.unread(reply.text)):
        claims = [reply.claim, reply.reason]
        for cut in cuts(reply.text if judgement.because else reply.claim):
            is_remark = judgement.because or cut.starts_comment or cut.runs_on
            # A number weighs its own details.
            is_detail = cut.starts_gloss or cut.starts_detail and judgement.value is None
            claims += [cut.head] if is_remark or is_detail and not cut.qualifies else []
        for claim in filter(None, claims[:_MOST_CLAIMS]):
            rest = words_of(reply.text.replace(claim, ""))
            is_english = len(rest) > 1 and all(map(is_plain, set(rest).intersection(found)))
            other = _NO_REMARK.fullmatch(" ".join(rest))
            if other and (not other["name"] or other["name"] in found and other["name"] not in known):
                break
            if found and (is_english or len(rest) >= _SHORTEST_CLAUSE) and not kind.unread(claim):
                found = [] if kind.judge(read(claim)).verdict == judgement.verdict else found
    shown = repr(found[0][:20]) if found and found[0].isprintable() else "all of that"
    return unclear("unread", f"I could not read {shown}. Put it another way.") if found else judgement


def is_plain(word: str) -> bool:
    """Tells whether a word is English or a label, such as "v1" or "pH", and not a mere run of letters."""
    return word[0].isalnum() and (len(word) < 4 or not word.isalpha() or is_word(word))
