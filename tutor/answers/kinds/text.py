"""Judges a few words against right and wrong examples."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.answers.judgement import CORRECT, DENIED, SEVERAL, Judgement
from tutor.answers.keys import uses_likeness
from tutor.answers.kinds import ValueJudge
from tutor.answers.language.english import SMALL_WORDS
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.language.matching import UNRECOGNISED, Matcher, matched
from tutor.answers.language.meaning import Interpreter
from tutor.answers.language.yes_no import echoes, is_bare, wavers, yes_or_no
from tutor.answers.maths.authoring import is_quantity
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.amounts import read_unit
from tutor.answers.reading.asides import without_asides
from tutor.answers.reading.cuts import Cut, cuts
from tutor.answers.reading.remarks import RemarkDetector, openings
from tutor.answers.reading.reply import Reply, read

if TYPE_CHECKING:
    from tutor.answers.language.likeness import Likeness

_MOST_DETAILS = _MOST_ITEMS = 4
_TOO_MUCH = Judgement("wrong", "extra", "At least one of those does not belong.")

Example = tuple[str, Judgement]


class TextJudge:
    def __init__(
        self,
        right: list[str],
        wrong: list[str],
        values: dict[int, ValueJudge],
        lexicon: Lexicon,
        question: str,
    ) -> None:
        texts = right + wrong
        by_likeness = uses_likeness(right, wrong)
        self._examples = [(text, CORRECT) for text in right] + [(text, matched(text)) for text in wrong]
        self._amounts = [(key, self._examples[index][1]) for index, key in values.items() if key.has_unit]
        self._as_typed: dict[str, list[Judgement]] = {}
        for text, verdict in self._examples:
            self._as_typed.setdefault(as_typed(text), []).append(verdict)
        self._yes_no = _yes_no_verdicts(self._examples[: len(right)], self._examples[len(right) :])
        if self._yes_no:
            texts = [yes_or_no(text)[1] if is_bare(text) else text for text in texts]
        bare = [without_asides(plain_symbols(text)) for text in texts]
        self._interpreter = Interpreter(lexicon, bare, question, may_be_misspelt=by_likeness)
        self._matcher = Matcher(self._interpreter, right + wrong, len(right))
        pairs = zip(self._interpreter.examples, right + wrong, strict=True)
        self._reasons = {meaning.ideas for meaning, text in pairs if is_bare(text)}
        self._remarks = RemarkDetector(self._interpreter)
        self.likeness: Likeness | None = None
        if by_likeness:
            from tutor.answers.language import likeness

            self.likeness = likeness.Likeness(self._interpreter, self._matcher, bare)

    def judge(self, reply: Reply) -> Judgement:
        text = reply.text
        listed = self._as_typed.get(as_typed(reply.typed)) or self._as_typed.get(as_typed(text), [])
        if len({verdict.verdict for verdict in listed}) == 1:
            return listed[0]
        if self.likeness:
            return self.likeness.judge(text)
        result = text if re.search(r"(?i)[a-z]{3}.*=", text) else text.rpartition("=")[2].strip()
        if re.search(r"[*/^]", text) and (as_unit := self._judge_unit(result)):
            return as_unit
        judgement = self._judge_yes_no(reply) if self._yes_no else self._judge_words(text)
        if judgement.verdict != "unclear":
            return judgement
        return self._judge_quantity(reply) or self._judge_unit(text) or self._judge_list(text) or judgement

    def judge_loosely(self, reply: Reply, first: Judgement) -> Judgement | None:
        """Judges an answer that runs on into a remark, after the `first` judgement was unclear."""
        text = reply.text
        if first == DENIED or self._yes_no and yes_or_no(text)[0] is not None:
            return None
        whole = self._interpreter.meaning(text)
        is_list = len(whole.parts) == 1 + sum(word in (",", "and") for word in whole.words) > 1
        if is_list and not whole.denied and (exact := self._matcher.exact(whole)):
            return exact
        longer = None
        for cut in openings(text):
            said = self._interpreter.meaning(cut.head)
            judgement = self._matcher.judge(said)
            if not _is_listed(judgement) or judgement == CORRECT and not self._matcher.is_wholly_right(said):
                continue
            if longer not in (None, judgement.verdict):
                break
            longer = judgement.verdict
            further = self._matcher.exact(self._interpreter.meaning(cut.tail))
            if further and further.verdict != longer:
                break
            others = self._matcher.wrong_only if judgement == CORRECT else self._matcher.right_only
            if self._remarks.is_remark(cut, others):
                return replace(judgement, because=cut.tail)
        return None

    def _judge_list(self, text: str) -> Judgement | None:
        """Unlike "X or Y", "X and Y" asserts both, and so is wrong if one of them is."""
        items = re.split(r"(?i),? (?:and|plus|n) | ?[+&] ?", text)
        if not 1 < len(items) <= _MOST_ITEMS or {"or", "not"} & set(words_of(text)):
            return None
        meanings = [self._interpreter.meaning(item) for item in items]
        judgements = [self._matcher.judge(meaning) for meaning in meanings]
        is_spoilt = any(
            judgement.verdict == "wrong" and self._matcher.is_alternative(meaning)
            for judgement, meaning in zip(judgements, meanings, strict=True)
        )
        opens_wrong = judgements[0].reason == "matched" and not meanings[0].ideas & self._matcher.right_ideas
        return _TOO_MUCH if opens_wrong or is_spoilt and _is_listed(judgements[0]) else None

    def _judge_quantity(self, reply: Reply) -> Judgement | None:
        """An example such as "160 g" may be typed in any way that a number may."""
        judged = [(key.judge(reply), verdict) for key, verdict in self._amounts]
        for judgement, verdict in judged:
            if judgement.verdict == "correct":
                return verdict
        is_new = is_quantity(reply.typed) and set(words_of(reply.typed)[:1]).isdisjoint(
            self._matcher.right_ideas
        )
        others = (j for j, verdict in judged if verdict == CORRECT and j.reason == "wrong_value")
        return next(others, None) if is_new else None

    def _judge_unit(self, text: str) -> Judgement | None:
        """Where the answer is a unit, "N*m" is the joule and "J/s" is not."""
        if not (given := read_unit(text)):
            return None
        listed = [
            (unit, verdict) for text, verdict in self._examples if (unit := read_unit(plain_symbols(text)))
        ]
        otherwise = Judgement("wrong", "other_unit") if len(listed) > 1 and listed[0][1] == CORRECT else None
        return next((verdict for unit, verdict in listed if unit.is_close(given)), otherwise)

    def _judge_yes_no(self, reply: Reply) -> Judgement:
        text, claim, reason = reply.text, reply.claim, reply.reason
        said, rest = yes_or_no(claim)
        if said is None and (opening := yes_or_no(text))[0] is not None:
            # In "no it is squared so always positive", all that follows the "no" is its reason.
            said, rest, reason = opening[0], "", opening[1]
            if wavers(said, reason):
                return SEVERAL
        if said is None:
            judgement = self._judge_words(text)
            echo = echoes(self._interpreter.meaning(reply.comment.head), self._interpreter.question)
            is_open = judgement.verdict in ("unclear", "incomplete")
            return self._yes_no[echo] if is_open and echo is not None else judgement
        if wavers(said, rest):
            return SEVERAL
        verdict = self._yes_no[said]
        if rest and words_of(claim)[0] == "no" and rest.split()[0] not in SMALL_WORDS:
            # The "no" of "no work is done" belongs to the sentence; that of "no gravity acts" may not.
            as_sentence, as_reply = self._judge_phrase(claim), self._judge_phrase(rest)
            if _is_listed(as_sentence) and as_sentence.verdict != verdict.verdict:
                return UNRECOGNISED if _is_listed(as_reply) else as_sentence
            if len(rest.split()) < 3 and not (_is_listed(as_sentence) or _is_listed(as_reply)):
                return UNRECOGNISED
        for meaning in (self._interpreter.meaning(rest), self._interpreter.meaning(reason)):
            further = self._matcher.exact(meaning)
            if further and further.verdict == verdict.verdict:
                return further
            # A true fact does not make up for the wrong reply, unless it is the other reply.
            is_other_reply = further and (verdict == CORRECT or meaning.ideas not in self._reasons)
            if is_other_reply or echoes(meaning, self._interpreter.question) == (not said):
                return SEVERAL
        return replace(verdict, because=reason or rest.strip(" ,"))

    def _judge_words(self, text: str) -> Judgement:
        text = re.sub(r"(?i)^(?:(?:yes|yeah|yep)\b,?|no,) (?=\w)", "", text)
        whole = self._interpreter.meaning(text)
        if exact := self._matcher.exact(whole):
            return exact
        reply = read(text)
        claim, reason, (opening, _, comment) = reply.claim, reply.reason, reply.comment
        if comment and not self._interpreter.meaning(opening).denied - self._matcher.right_ideas:
            claim, reason = opening, f"{comment} {reason}"
        if not claim or not reason:
            return self._judge_phrase(text)
        first, second = self._judge_phrase(claim), self._judge_phrase(reason)
        claimed, given = self._interpreter.meaning(claim), self._interpreter.meaning(reason)
        if first.verdict == "correct":
            return SEVERAL if self._matcher.contradicts(claimed, given) else first
        if first.verdict == "wrong":
            return SEVERAL if second.verdict == "correct" and len(given.ideas) > 1 else first
        # The reason may be the answer, after a claim that only repeats the question: "no work, because ...".
        if second.verdict != "unclear" and claimed.ideas <= self._interpreter.question.ideas:
            return second
        judgement = self._matcher.judge(whole)
        is_idle = first == UNRECOGNISED and not claimed.ideas & self._matcher.wrong_ideas - given.ideas
        explains = second == CORRECT and len(given.ideas) > 1
        return second if is_idle and explains and judgement.verdict == "unclear" else judgement

    def _judge_phrase(self, text: str) -> Judgement:
        """A right answer stays right with some detail after it: "heat from the brakes"."""
        judgement = self._matcher.judge(self._interpreter.meaning(text))
        if judgement not in (UNRECOGNISED, SEVERAL):
            return judgement
        head, _, other = (self._interpreter.meaning(part) for part in text.partition(" than "))
        if (
            other.ideas
            and _is_listed(first := self._matcher.judge(head))
            and self._matcher.is_foil(other, first)
        ):
            return first
        details = [cut for cut in cuts(text) if cut.starts_detail or self._says_whose(cut)]
        for cut in details[:_MOST_DETAILS]:
            head, detail = self._interpreter.meaning(cut.head), self._interpreter.meaning(cut.tail)
            if self._matcher.is_wholly_right(head) and self._matcher.only_adds_detail(head, detail):
                return CORRECT
        return judgement

    def _says_whose(self, cut: Cut) -> bool:
        """After one of the glossary's topics, "of" says only whose it is; after "the top" it says more."""
        topics = self._interpreter.lexicon.topics
        return cut.tail.startswith("of ") and not topics.isdisjoint(
            self._interpreter.meaning(cut.head).order[-1:]
        )


def _is_listed(judgement: Judgement) -> bool:
    return judgement == CORRECT or judgement.reason == "matched"


def _yes_no_verdicts(right: list[Example], wrong: list[Example]) -> dict[bool | None, Judgement]:
    """Empty unless the question is one of yes or no."""
    bare = [text for text, _ in right if is_bare(text)]
    said = {yes_or_no(text)[0] for text in bare}
    if len(said) != 1 or all(len(words_of(text)) > 1 for text in bare):
        return {}
    is_yes = said.pop()
    contrary = (verdict for text, verdict in wrong if yes_or_no(text)[0] == (not is_yes))
    return {is_yes: CORRECT, not is_yes: next(contrary, Judgement("wrong", "opposite"))}
