"""Weighs what follows a claim: a harmless remark, more of the answer, a contradiction or a known mistake."""

import re
from collections.abc import Callable, Iterator

from tutor.answers.judgement import SEVERAL, Judgement
from tutor.answers.language.english import AUXILIARIES, GRADES, NEGATORS, PRONOUNS
from tutor.answers.language.lexicon import GRAMMAR_WORDS, Lexicon, words_of
from tutor.answers.language.meaning import Ideas, Interpreter, Meaning
from tutor.answers.language.yes_no import is_bare, yes_or_no
from tutor.answers.maths.notation import plain_symbols
from tutor.answers.reading.reply import Cut, Reply, cuts, opens_reason, read
from tutor.answers.strings import any_of

LONGEST_OPENING = 9
_GOES_ON = any_of("""
    and | or | nor | plus | also | then | than | to | into | of | if | unless | until | except | minus | times
    per | not | no(?! \\w+ \\w) | only (?:if|when|at|on|in|for|while) | (?:but|though)(?! \\w+ \\w) | besides
""")
_CONTINUES = re.compile(rf"\W*{_GOES_ON}\b|[-+*/&]\S", re.IGNORECASE)
_OPENS_CLAUSE = re.compile(
    r"(?i)(?:(?:again|still|now) )?(?:(?:it|she|he|they|we|you|there|that)(?:'?(?:s|re|ll))?|u|ur|i|i'?m"
    r"|(?:the|its|her|his) \w+ \w.*|so|when|where|like) \w"
)
_UNDECIDED = frozenset(["or", "then", "unless", "until", "either"])
_MAY_END = frozenset(["both", "alone", "itself", "none", "nothing", "neither"])
_OF_A_CLAUSE = PRONOUNS | NEGATORS | GRADES | {"only", "just", "both", "all", "always", "again", "against"}
_ADDING = frozenset(["also", "too", "well", "but", "with"])


def openings(text: str) -> Iterator[Cut]:
    """Yields the cuts whose head could be a whole answer, the longest head first."""
    for cut in reversed(cuts(text)[:LONGEST_OPENING]):
        words = words_of(cut.head)
        ends_well = words and (cut.mark or words[-1] not in GRAMMAR_WORDS - _MAY_END)
        if ends_well and {",", "or"}.isdisjoint(words) and not (words[1:] and words[-1] in "+-"):
            yield cut


class RemarkDetector:
    """Tells a remark, which leaves an answer standing, from more of the answer."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._lexicon = lexicon = interpreter.lexicon
        self._grades = lexicon.grades
        self._same = frozenset(lexicon.ideas(["same"]))
        self._other_things = lexicon.subject - interpreter.question.ideas - lexicon.topics - self._grades

    def is_remark(self, cut: Cut, others: Ideas) -> bool:
        """Does the tail leave the head standing? `others` are the ideas that belong only to other answers."""
        head, tail, is_marked = cut.head, cut.tail, bool(cut.mark)
        answer, remark = self._interpreter.meaning(head), self._interpreter.meaning(tail)
        # Unlike the name of a thing, "more" or "negative" is a whole answer, whatever comes next.
        is_grade = bool(self._grades & answer.ideas)
        is_reason = opens_reason(tail)
        if _CONTINUES.match(tail) or _UNDECIDED.intersection(remark.words):
            return False
        if not (is_reason or self._is_clause(tail, is_marked, is_grade)):
            return False
        if remark.denied & answer.ideas - answer.denied - self._lexicon.topics:
            return False
        if remark.ideas & self._lexicon.qualifiers - self._interpreter.question.ideas and not is_reason:
            return False
        asserted = remark.ideas - remark.denied - answer.ideas
        numbers = {idea for idea in asserted if not idea[0].isalpha()} - self._interpreter.question.ideas
        if remark.words[:1] == ("still",) and answer.ideas & self._same:
            numbers = set()
        if is_grade:
            rivals = asserted & self._lexicon.rivals_of(answer.ideas & self._grades) | numbers
            return all(self._is_of_another_thing(idea, remark, answer) for idea in rivals)
        if _ADDING.intersection(remark.words):
            return False
        spoilers = asserted & (others - self._grades | self._lexicon.rivals_of(answer.ideas))
        if remark.denied:
            # "the spring is not touching it" rules the spring out.
            spoilers -= remark.subject
        return not spoilers or is_reason and bool(asserted - spoilers)

    def _is_clause(self, tail: str, is_marked: bool, is_grade: bool) -> bool:
        words = [word for word in words_of(tail) if word != ","]
        if len(words) < 2:
            return False
        if _OPENS_CLAUSE.match(tail):
            return True
        if not is_grade:
            if len(words) > 3 and words[1] in AUXILIARIES and words[0] not in GRAMMAR_WORDS:
                return True
            has_grade = not self._grades.isdisjoint(self._interpreter.meaning(tail).ideas)
            is_verb = words[0].endswith("ing") and len(words[0]) > 6
            return is_verb or is_marked and (len(words) > 2 or has_grade)
        if words[0] in AUXILIARIES:
            return words[1] == "not" and len(words) > 2 and PRONOUNS.isdisjoint(words[2:3])
        # A bare name, as in "more potential energy", is what the grade speaks of.
        verbs = [word in AUXILIARIES or bool(re.search(r"\w{3}(?:[^s]s|ed|ing)$", word)) for word in words]
        if is_marked or "=" in tail:
            return True
        if self._interpreter.meaning(words[0]).ideas & self._other_things:
            return any(verbs[1:3]) and not {"but", "so"} & set(words[1:3])
        return any(verbs) or not _OF_A_CLAUSE.isdisjoint(words)

    def _is_of_another_thing(self, idea: str, remark: Meaning, answer: Meaning) -> bool:
        """As the "less" of "same energy, just less compression" is."""
        order = [word for word in remark.order if word == idea or word not in self._lexicon.topics]
        at = order.index(idea)
        beside = set(order[max(at - 1, 0) : at + 2]) - {idea}
        before, things = remark.words[: remark.words.index(idea)][-2:], self._other_things - answer.ideas
        is_thing = any(it in things or len(it) == 1 and it.isalpha() for it in beside)
        # In "it depends on the drop", the word is itself a thing.
        return before[-1:] in (("on",), ("of",)) or is_thing and PRONOUNS.isdisjoint(before)


MAX_JOINTS = 8
_CONDITION = re.compile(r"(?i)\b(?:when|whenever|if|as) ([^,;.?]+)")
_JOINT = re.compile(r"[,;]? \b(or|and|but|because)\b |[,;] | / |(?<=[a-z]{2})/(?=[a-z]{2})", re.IGNORECASE)


def conflict_in(reply: Reply, judge: Callable[[Reply], Judgement]) -> Judgement | None:
    """Says why an answer that `judge` accepts whole cannot stand, going by its verdicts on the halves."""
    joints = list(_JOINT.finditer(text := reply.text))
    if len(joints) > MAX_JOINTS:
        return SEVERAL
    for joint in joints:
        before, word, after = text[: joint.start()], (joint[1] or "").lower(), text[joint.end() :]
        first, second = judge(read(before)).verdict, judge(read(read(after).claim or after)).verdict
        if word == "or" and "wrong" in (first, second) or first == "wrong" and after[:4].lower() == "not ":
            return SEVERAL
        is_remark = word == "because" or not word and after.lower().startswith(("from ", "due to "))
        if {first, second} == {"correct", "wrong"} and not (is_remark and first == "correct"):
            return SEVERAL
    return None


def turns_premise(text: str, question: str, lexicon: Lexicon) -> bool:
    """Tells whether a text answers "when it grows" with "when it shrinks"."""
    said, asked = ({*lexicon.ideas(words_of(" ".join(_CONDITION.findall(t))))} for t in (text, question))
    return bool(said & asked and said & lexicon.rivals_of(asked - said) - asked)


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
