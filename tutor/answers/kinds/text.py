"""Judges a few words against right and wrong examples."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.answers.judgement import CORRECT, DENIED, SEVERAL, Judgement
from tutor.answers.keys import TextKey, is_sample
from tutor.answers.language.english import SMALL_WORDS
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.language.matching import UNRECOGNISED, Matcher, matched
from tutor.answers.language.meaning import Interpreter, restatements
from tutor.answers.language.yes_no import echoes, is_bare, wavers, yes_or_no
from tutor.answers.maths.authoring import is_quantity
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.amounts import read_unit
from tutor.answers.reading.asides import without_asides
from tutor.answers.reading.remarks import RemarkDetector, openings
from tutor.answers.reading.reply import Reply, read
from tutor.answers.reading.unread import Kind

if TYPE_CHECKING:
    from tutor.answers.language.likeness import Likeness

_MOST_ITEMS = 6
_TOO_MUCH = Judgement("wrong", "extra", "At least one of those does not belong.")

Example = tuple[str, Judgement]


class TextJudge(Kind):
    def __init__(self, key: TextKey, values: dict[int, Kind], lexicon: Lexicon, question: str) -> None:
        right, wrong, by_likeness = key.right, key.wrong, key.uses_likeness
        texts = right + wrong
        self._examples = [(text, CORRECT) for text in right] + [(text, matched(text)) for text in wrong]
        self._amounts = [(value, self._examples[at][1]) for at, value in values.items() if value.has_unit]
        self._as_typed: dict[str, list[Judgement]] = {}
        for text, verdict in self._examples:
            self._as_typed.setdefault(as_typed(text), []).append(verdict)
        self._yes_no = _yes_no_verdicts(self._examples[: len(right)], self._examples[len(right) :])
        if self._yes_no:
            texts = [yes_or_no(text)[1] if is_bare(text) else text for text in texts]
        bare = [without_asides(plain_symbols(text)) for text in texts]
        restated = [other for text in bare[: len(right)] for other in restatements(words_of(text))]
        bare[len(right) : len(right)] = [] if is_sample(right) else restated
        self._interpreter = Interpreter(lexicon, bare, question, misspelt=by_likeness)
        self._matcher = Matcher(self._interpreter, wrong, not wrong or is_sample(right) and not by_likeness)
        reasons = (yes_or_no(text)[1] for text in right + wrong if is_bare(text))
        self._reasons = {self._interpreter.meaning(reason).ideas for reason in reasons}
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

    def unread(self, text: str) -> list[str]:
        as_unit = self._judge_unit(text.rpartition("=")[2].strip())
        if self.likeness or as_unit or self._judge_quantity(read(text)) or self._judge_list(text):
            return []
        said, rest = yes_or_no(text) if self._yes_no else (None, text)
        meaning = self._interpreter.meaning(text if said is None else rest)
        unread = self._matcher.unread(meaning)
        return [word for word in words_of(text) if self._interpreter.lexicon.stem(word) in unread] or unread

    def is_example(self, text: str) -> bool:
        """Tells whether a text says just what one example says."""
        meaning = self._interpreter.meaning(text)
        return set(map(meaning.words.count, meaning.ideas)) <= {1} and bool(self._matcher.exact(meaning))

    def judge_loosely(self, reply: Reply, first: Judgement) -> Judgement | None:
        """Judges an answer that runs on into a remark, after the `first` judgement was unclear."""
        text = reply.text
        if first == DENIED or self._yes_no and yes_or_no(text)[0] is not None:
            return None
        for cut in openings(text):
            said, tail = self._interpreter.meaning(cut.head), self._interpreter.meaning(cut.tail)
            judgement = self._matcher.judge(said)
            if self._matcher.unread(said) or not (judgement.matched or self._matcher.is_wholly_right(said)):
                continue
            is_detail = cut.starts_detail and not cut.qualifies and judgement == CORRECT
            is_detail = is_detail and self._matcher.is_harmless(tail, said)
            further = None if is_detail else self._matcher.exact(tail)
            if further and further.verdict != judgement.verdict or self._matcher.goes_on(said, tail):
                break
            others = self._matcher.wrong_only if judgement == CORRECT else self._matcher.right_only
            if is_detail or self._remarks.is_remark(cut, others):
                return replace(judgement, because=cut.tail)
        return None

    def _judge_list(self, text: str) -> Judgement | None:
        """Unlike "X or Y", "X and Y" asserts both, and so is wrong if one of them is."""
        items = re.split(r"(?i),? (?:and|plus|n) | ?[+&] ?|, (?=.* and )", text)
        if not 1 < len(items) <= _MOST_ITEMS or {"or", "not"} & set(words_of(text)):
            return None
        meanings = [self._interpreter.meaning(item) for item in items]
        if any(len(meaning.ideas) > 3 or meaning.subject for meaning in meanings):
            return None
        wrong, topics = self._matcher.wrong_only, self._interpreter.lexicon.topics
        listed = [part - topics for example, _ in self._matcher.wrong for part in example.parts]
        spoilers = [item for item in meanings if item.ideas & wrong and item.ideas - topics in listed]
        found = (self._matcher.exact(meaning) for meaning in spoilers)
        return replace(_TOO_MUCH, matched=next((j.matched for j in found if j), "")) if spoilers else None

    def _judge_quantity(self, reply: Reply) -> Judgement | None:
        """An example such as "160 g" may be typed in any way that a number may."""
        judged = [(key.judge(reply), verdict) for key, verdict in self._amounts]
        for judgement, verdict in judged:
            if judgement.verdict == "correct":
                return verdict
        is_new = is_quantity(reply.typed) and self._matcher.right_ideas.isdisjoint(words_of(reply.typed)[:1])
        others = (j for j, verdict in judged if verdict == CORRECT and j.reason == "wrong_value")
        return next(others, None) if is_new else None

    def _judge_unit(self, text: str) -> Judgement | None:
        """Where the answer is a unit, "N*m" is the joule and "J/s" is not."""
        if not (given := read_unit(text)):
            return None
        units = ((read_unit(plain_symbols(text)), verdict) for text, verdict in self._examples)
        listed = [(unit, verdict) for unit, verdict in units if unit]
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
            as_sentence, as_reply = self._judge_words(claim), self._judge_words(rest)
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
        """Judges the whole text or, if that is in doubt, the claim apart from its reason."""
        reply = read(re.sub(r"(?i)^(?:(?:yes|yeah|yep)\b,?|no,) (?=\w)", "", text))
        meaning, matcher = self._interpreter.meaning, self._matcher
        if exact := matcher.exact(meaning(reply.text)):
            return exact
        claim, reason = reply.comment.head, f"{reply.comment.tail} {reply.reason}".strip()
        if claim and reason:
            first, second = matcher.judge(meaning(claim)), matcher.exact(meaning(reason))
            if first.verdict in ("correct", "wrong"):
                is_other = second and second.verdict != first.verdict and len(meaning(reason).ideas) > 1
                return SEVERAL if is_other else first
            # The reason may be the answer, after a claim that only repeats the question.
            if meaning(claim).ideas <= self._interpreter.question.ideas:
                return matcher.judge(meaning(reason))
        return matcher.judge(meaning(reply.text))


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
