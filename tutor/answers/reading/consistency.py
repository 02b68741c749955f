"""Catches an answer that contradicts itself, or gives a known mistake as its reason."""

import re
from collections.abc import Callable, Iterable

from tutor.answers.judgement import DENIED, SEVERAL, Judgement
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.language.meaning import Interpreter
from tutor.answers.language.yes_no import is_bare, yes_or_no
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.reply import Reply, read

MAX_JOINTS = 8
_JOINT = re.compile(r"[,;]? \b(or|and|but|because)\b |[,;] | / |(?<=[a-z]{2})/(?=[a-z]{2})", re.IGNORECASE)
_DENIAL = re.compile(r"not (?!any ?(?:more|longer)|really|at all|quite\W*$)(?:it'?s |it is )?", re.IGNORECASE)


def quotes_both(reply: Reply, listed: Iterable[str], judge: Callable[[Reply], Judgement]) -> bool:
    """Does it hold a right and a wrong entry of the key, word for word and side by side?"""
    text, verdicts = as_typed(reply.typed), set()
    quoted = [entry for entry in listed if entry in text and entry.count(" ") >= 2]
    for entry in sorted(quoted, key=lambda entry: (-len(entry), entry)):
        text, count = re.subn(rf"(?<!not )(?<!than )(?<!\w){re.escape(entry)}(?!\w)", "|", text)
        if count:
            verdicts.add(judge(read(entry)).verdict)
    return verdicts >= {"correct", "wrong"}


def conflict_in(reply: Reply, judge: Callable[[Reply], Judgement]) -> Judgement | None:
    """Says why an answer that `judge` accepts whole cannot stand, going by its verdicts on the halves."""
    text = re.sub(r"(?i)^either ", "", reply.text)
    denial = _DENIAL.match(text)
    if denial and judge(read(text[denial.end() :])).verdict == "correct":
        return DENIED
    joints = list(_JOINT.finditer(text))
    if len(joints) > MAX_JOINTS:
        return SEVERAL
    for joint in joints:
        before, after = text[: joint.start()], text[joint.end() :]
        first, second = judge(read(before)).verdict, judge(read(read(after).claim or after)).verdict
        if (joint[1] or "").lower() == "or" and "wrong" in (first, second):
            return SEVERAL
        if first == "wrong" and (second == "correct" or _DENIAL.match(after)):
            return SEVERAL
        is_remark = joint[1] == "because" or not joint[1] and after.lower().startswith(("from ", "due to "))
        if (first, second) == ("correct", "wrong") and not is_remark:
            return SEVERAL
    return None


def mistake_in(reason: str, statements: list[str], lexicon: Lexicon, question: str) -> str:
    """Returns the wrong statement that a reason repeats, if any.

    A name, such as a wrong answer of one or two words, states nothing. It may be a sound reason, as
    a cause is for its effect.
    """
    claims = {claim: statement for statement in statements for claim in _claims(statement)}
    interpreter = Interpreter(lexicon, list(claims), question)
    given = interpreter.meaning(reason)
    understood = lexicon.generic | interpreter.question.ideas
    for claim, statement in zip(interpreter.examples, claims.values(), strict=True):
        ideas = claim.ideas - lexicon.generic or claim.ideas
        if len(ideas) == 1:
            if ideas == (given.ideas - lexicon.generic or given.ideas) and given.agrees(claim):
                return statement
            continue
        if given.has_pronoun:
            ideas = ideas - claim.subject or ideas
        needed = ideas - understood or ideas
        extra = given.ideas - claim.ideas - understood - lexicon.topics
        is_all_said = needed <= given.ideas and len(given.ideas & ideas) >= min(2, len(ideas)) > 0
        is_spoilt = len(extra) > 1 or any(map(lexicon.matters, extra)) or given.denied - claim.ideas
        if is_all_said and given.agrees(claim) and not is_spoilt:
            return statement
    return ""


def _claims(statement: str) -> list[str]:
    """The grounds that a statement gives ("no, it is too heavy"), or else all of it, if it is a clause."""
    reply = read(plain_symbols(statement))
    grounds = reply.reason or (yes_or_no(reply.text)[1] if is_bare(reply.text) else reply.comment.tail)
    if grounds.strip(" ,"):
        return [grounds.strip(" ,")]
    words = [word for word in words_of(reply.text) if word not in ("the", "a", "an", "of", "and")]
    return [reply.text] if len(words) > 2 else []
