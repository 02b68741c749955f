"""Decides by rule whether a phrase says what a right or a wrong example says."""

import itertools

from tutor.answers.judgement import CORRECT, DENIED, SEVERAL, Judgement, unclear
from tutor.answers.keys import is_sample, uses_likeness
from tutor.answers.language.comparisons import comparison_in
from tutor.answers.language.meaning import Ideas, Interpreter, Meaning, is_subsequence, union

PARTIAL = Judgement("incomplete", "partial", "That is part of it. Can you be more complete?")
UNRECOGNISED = unclear("unrecognised", "I did not follow that. Try it in a few other words.")

MOST = 0.75
SENTENCE = 4
"""An example with this many ideas is an explanation, and not a name."""

Mistake = tuple[Meaning, str]
"""A wrong example, and its text."""


class Matcher:
    def __init__(self, interpreter: Interpreter, texts: list[str], right_count: int) -> None:
        """`texts` are the interpreter's examples, the right ones first."""
        self.right = interpreter.examples[:right_count]
        self.wrong = list(zip(interpreter.examples[right_count:], texts[right_count:], strict=True))
        # Without wrong examples to match its right ones, a key does not show what matters in a sentence.
        right, wrong = texts[:right_count], texts[right_count:]
        self._is_sample = is_sample(right) and not uses_likeness(right, wrong)
        self._is_one_sided = not self.wrong or self._is_sample
        self._lexicon = lexicon = interpreter.lexicon
        self._generic = lexicon.generic
        self._rivals = lexicon.rivals_of
        self._question = interpreter.question
        self._asked = interpreter.question.ideas
        self.right_ideas = union(example.ideas for example in self.right)
        self.wrong_ideas = union(example.ideas - example.denied for example, _ in self.wrong)
        self._whole_mistakes = union(e.ideas for e, _ in self.wrong if len(e.ideas - self._generic) == 1)
        # What right and wrong examples alike speak of goes without saying.
        openings = {example.order[0] for example, _ in self.wrong if len(example.order) > 2}
        self._shared_subjects = union(example.subject for example, _ in self.wrong)
        self._shared_subjects |= union(example.subject for example in self.right) & openings
        # So does what the question names, unless it is one of the answers on offer.
        in_key = self.right_ideas | self.wrong_ideas
        self._understood = self._generic | self._asked - self._rivals(self._asked & in_key)
        self._understood -= lexicon.grades & self.right_ideas
        self._comparisons = list(filter(None, (comparison_in(example, lexicon) for example in self.right)))
        self._topics = lexicon.topics - self._whole_mistakes - self._rivals(in_key | self._asked)
        self.wrong_only = self.wrong_ideas - self.right_ideas - self._generic - self._topics
        self.right_only = self.right_ideas - self.wrong_ideas - self._generic - self._topics

    def judge(self, answer: Meaning) -> Judgement:
        if (exact := self.exact(answer)) or not answer.ideas:
            return exact or UNRECOGNISED
        if compared := self._judge_comparison(answer):
            return compared
        if shortened := self._judge_shortened(answer):
            return shortened
        said = [example for example in self.right if self._says(answer, example)]
        mistakes = [(example, text) for example, text in self.wrong if self._says(answer, example)]
        mistakes.sort(key=lambda mistake: (-len(mistake[0].ideas & answer.ideas), len(mistake[0].ideas)))
        if said:
            return self._judge_right_ideas(answer, said, mistakes)
        if mistakes and not self._could_be_right(answer, mistakes[0][0]):
            return matched(mistakes[0][1])
        # A right example that it agrees with, and is as close to, outweighs one that it contradicts.
        agreed = max(
            (
                len(answer.ideas & e.ideas)
                for e in self.right
                if answer.agrees(e) and answer.ideas <= e.ideas | self._understood
            ),
            default=0,
        )
        for example in self.right:
            if len(answer.ideas & example.ideas) < agreed:
                continue
            if contradiction := self._contradiction(answer, example):
                return Judgement("wrong", contradiction)
        if answer.denied and answer.denied == answer.ideas - self._understood:
            return DENIED
        return self._judge_fragment(answer)

    def exact(self, answer: Meaning) -> Judgement | None:
        """The verdict of the examples that say just the same, if they agree on one."""
        for same in (_same_words, _same_order, _same_ideas) if answer.ideas else (_same_quantifier,):
            right = [example for example in self.right if same(answer, example)]
            mistakes = [(example, text) for example, text in self.wrong if same(answer, example)]
            if right and mistakes:
                right = [example for example in right if example.is_exclusive == answer.is_exclusive]
                mistakes = [mistake for mistake in mistakes if mistake[0].is_exclusive == answer.is_exclusive]
            wrong = [text for _, text in mistakes]
            if right or wrong:
                is_choice = "or" in answer.words and not any("or" in example.words for example in right)
                return None if right and (wrong or is_choice) else CORRECT if right else matched(wrong[0])
        return None

    def is_wholly_right(self, answer: Meaning) -> bool:
        return self.judge(answer) == CORRECT and any(self._covers(answer, example) for example in self.right)

    def is_foil(self, other: Meaning, judgement: Judgement) -> bool:
        """Is what follows "than" just the other of the things compared, so that what precedes it decides?"""
        rival = self.judge(other)
        if rival == CORRECT or rival.reason == "matched":
            return rival.verdict != judgement.verdict and other.ideas <= self._asked
        return False

    def is_alternative(self, answer: Meaning) -> bool:
        """Does it name something in place of the right answer, and not just its cause or its setting?"""
        return bool(answer.ideas & self._rivals(self.right_ideas) - self.right_ideas)

    def only_adds_detail(self, answer: Meaning, detail: Meaning) -> bool:
        """Does a phrase after a right answer leave it standing?"""
        spoilers = self.wrong_only - self._understood | self._lexicon.qualifiers
        spoilers |= self._rivals(answer.ideas) - self.right_ideas
        has_number = any(not idea[0].isalpha() for idea in detail.ideas - self.right_ideas - self._asked)
        contradicts = (detail.ideas - detail.denied) & spoilers or detail.denied & answer.ideas
        return not (contradicts or has_number or "or" in detail.words)

    def contradicts(self, answer: Meaning, reason: Meaning) -> bool:
        """Is a right answer's reason just another answer?"""
        judgement = self.judge(reason)
        if judgement.reason != "matched":
            return judgement.verdict == "wrong"
        is_whole_answer = len(reason.ideas) > 1 or reason.ideas <= self._rivals(answer.ideas)
        return is_whole_answer and self.exact(reason) is not None

    def _judge_comparison(self, answer: Meaning) -> Judgement | None:
        """Of the same two things as a right example, a comparison is right or wrong in whichever order."""
        given = comparison_in(answer, self._lexicon) if self._comparisons else None
        if not given:
            return None
        if not (given.first or given.second or given.sign or given.quality):
            # "they are equal" speaks of the things that the question names.
            is_right = any(
                not c.sign and c.second and c.first | c.second <= self._asked for c in self._comparisons
            )
            return CORRECT if is_right else None
        truths = {given.holds(comparison) for comparison in self._comparisons} - {None}
        if truths == {False}:
            mistakes = (text for example, text in self.wrong if self._says(answer, example))
            return next(map(matched, mistakes), Judgement("wrong", "reversed"))
        return CORRECT if truths == {True} else None

    def _judge_shortened(self, answer: Meaning) -> Judgement | None:
        """Such as "the heavier one has more", which drops only what a right and a wrong sentence share."""
        right = [e for e in self.right if is_subsequence(answer.order, e.order)]
        wrong = [(e, text) for e, text in self.wrong if is_subsequence(answer.order, e.order)]
        if bool(right) == bool(wrong):
            return None
        example = right[0] if right else wrong[0][0]
        contrasts = [other for other, _ in self.wrong] if right else self.right
        is_same_frame = (
            len(other.order) == len(example.order) and example.ideas - answer.ideas <= other.ideas
            for other in contrasts
            if other.subject != example.subject
        )
        if answer.subject and example.subject and answer.agrees(example) and any(is_same_frame):
            return CORRECT if right else matched(wrong[0][1])
        return None

    def _needed(self, answer: Meaning, example: Meaning) -> Ideas:
        if len(example.parts) > 1:
            # Each item of a list is needed, though the question may name it.
            return union(part - self._understood or part for part in example.parts) - self._generic
        implied = example.subject if answer.has_pronoun else example.subject & self._shared_subjects
        if len(example.order) > 2:
            opening = frozenset(example.order[:1])
            implied |= (
                opening if answer.words[:2] == ("it", example.order[1]) else opening & self._shared_subjects
            )
            if example.subject and example.words[-2:] == example.order[-2:]:
                # Such as the last word of "friction is a contact force".
                implied |= self._topics & self.wrong_ideas & self.right_ideas & {example.order[-1]}
        if any(answer.direction) and self._is_conversion(example):
            implied |= example.verb_of_direction
        if example.words[:1] == ("no",):
            implied &= self._topics
        core = example.ideas - self._generic or example.ideas
        return core - self._understood - implied or core

    def _is_conversion(self, example: Meaning) -> bool:
        """In "X turns to Y", unlike "X is parallel to Y", X and Y are two of a kind, and order matters."""
        source, target = example.direction
        return bool(self._rivals(source) & target)

    def _covers(self, answer: Meaning, example: Meaning) -> bool:
        return bool(example.ideas & answer.ideas) and self._needed(answer, example) <= answer.ideas

    def _says(self, answer: Meaning, example: Meaning) -> bool:
        return (
            self._covers(answer, example) and answer.agrees(example) and not self._replaces(answer, example)
        )

    def _replaces(self, answer: Meaning, example: Meaning) -> bool:
        """What the question names may be left out, but not swapped for its opposite or another subject."""
        missing, added = example.ideas - answer.ideas, answer.ideas - answer.denied - example.ideas
        if self._rivals(missing & self._lexicon.grades) & added:
            return True
        own, theirs = (meaning.subject - self._generic - self._topics for meaning in (answer, example))
        return bool(own & added & self._asked and theirs & missing & self._asked)

    def _judge_right_ideas(self, answer: Meaning, said: list[Meaning], mistakes: list[Mistake]) -> Judgement:
        """The answer holds a right example. It is right unless what else it holds spoils it."""
        found = union(example.ideas for example in said) & answer.ideas
        for example, text in mistakes:
            if found < example.ideas & answer.ideas and "or" not in answer.words:
                return matched(text)
        if self._offers_others(answer, found, mistakes):
            return SEVERAL
        if all(self._only_borrows_words(answer, example) for example in said):
            return UNRECOGNISED
        if not any(example.ideas - self._generic <= answer.ideas for example in said):
            # It leaves something unsaid, and so might as well be the start of a wrong answer.
            core = found - self._generic
            if any(core <= wrong.ideas and answer.agrees(wrong) for wrong, _ in self.wrong):
                return PARTIAL
        if self._is_sample and all(answer.ideas - example.ideas - self._understood for example in said):
            return UNRECOGNISED
        if self._is_one_sided and all(_share(answer, example) <= 1 / 2 for example in said):
            return UNRECOGNISED
        if not any(answer.direction) and len(answer.parts) > 1 and all(map(self._is_conversion, said)):
            return PARTIAL
        return (
            CORRECT if self._is_harmless(answer, found) and not self._turns_question(answer) else UNRECOGNISED
        )

    def _turns_question(self, answer: Meaning) -> bool:
        """To "Where is it faster?", "it is slower at the end" does not say "at the end"."""
        asked = {pair for pair in itertools.pairwise(self._question.order) if pair[0] in self._lexicon.grades}
        turned = {(rival, quality) for grade, quality in asked for rival in self._rivals([grade])}
        turned -= asked.union(*(itertools.pairwise(example.order) for example in self.right))
        is_about_grade = not self._lexicon.grades.isdisjoint(self.right[0].ideas)
        return not is_about_grade and not turned.isdisjoint(itertools.pairwise(answer.order))

    def _only_borrows_words(self, answer: Meaning, example: Meaning) -> bool:
        """Not every claim about work and energy names "the work-energy theorem"."""
        name = example.ideas - self._generic
        is_title = len(name) > 1 and name <= self._lexicon.topics and example.order[-1] in self._generic
        claimed = answer.ideas & self.right_ideas - name - self._understood - self._topics
        if not (is_title and claimed and answer.ideas.isdisjoint(self._generic)):
            return False
        # It may state the theorem instead, with "is" for "equals" or without the "net" of "net work".
        said = answer.ideas.union(self._lexicon.ideas(["equal"]))
        statements = (e for e in self.right if claimed <= e.ideas and answer.agrees(e))
        return not any(said.issuperset(statement.order[1:]) for statement in statements)

    def _offers_others(self, answer: Meaning, found: Ideas, mistakes: list[Mistake]) -> bool:
        others = self.wrong_only | self._rivals(found) - self.right_ideas
        topic = self._understood & (answer.subject or self._understood - self._whole_mistakes)
        if (answer.ideas - answer.denied) & others - topic:
            return True
        if "or" in answer.words and not answer.denied:
            whole = [example.ideas - self._generic or {""} for example in self.right]
            if not all(any(ideas <= part for ideas in whole) for part in answer.parts):
                return True
        rest = answer.ideas - found - self._understood
        return any(not example.ideas <= found and example.ideas & rest for example, _ in mistakes)

    def _is_harmless(self, answer: Meaning, found: Ideas) -> bool:
        """May the rest of the answer be passed over?"""
        denies_by_example = bool(found & answer.denied)
        deniable = (self.wrong_ideas | self._rivals(found)) - self.right_ideas
        deniable |= union(example.denied for example in self.right)
        if answer.denied - found - self._generic - deniable and not denies_by_example:
            return False
        if answer.denied and answer.denied <= self._generic - found:
            return False
        allowed = self.right_ideas | self._generic | (frozenset() if denies_by_example else answer.denied)
        if any(not part & self.right_ideas and part - allowed for part in answer.parts):
            return False
        extra = answer.ideas - allowed - self._asked - self._topics
        return len(extra) <= len(found - self._generic) // 2 and not any(map(self._lexicon.matters, extra))

    def _could_be_right(self, answer: Meaning, mistake: Meaning) -> bool:
        """A wrong example inside a longer answer may be only part of what it says."""
        core = answer.ideas & mistake.ideas
        rest = answer.ideas - mistake.ideas - self._understood - (answer.denied & self.right_ideas)
        if rest & self.right_only or len(rest - self.wrong_ideas) > (len(core) + 1) // 2:
            return True
        if rest and core <= self.right_ideas or rest & self._rivals(mistake.ideas - core):
            return True
        is_fragment = not mistake.ideas - self._generic <= answer.ideas
        return is_fragment and any(core <= example.ideas and answer.agrees(example) for example in self.right)

    def _contradiction(self, answer: Meaning, example: Meaning) -> str:
        """How the answer says the contrary of a right example, if it does."""
        extra = answer.ideas - example.ideas - self._understood - self._topics
        if self._covers(answer, example) and not extra - self.right_ideas:
            flips = [answer.disagrees(example), answer.reverses(example)]
            is_ordered = (
                self._is_conversion(example) or "than" in example.words or len(example.ideas) < SENTENCE
            )
            if _share(answer, example) < MOST or flips[1] and not is_ordered:
                return ""
            return "" if sum(flips) != 1 else "negated" if flips[0] else "reversed"
        missing = self._needed(answer, example) - answer.ideas
        opposites = self._rivals(missing) & answer.ideas - self.right_ideas
        explained = missing <= self._rivals(opposites) and not extra - opposites - self.wrong_only
        turned = answer.denied or example.denied or answer.reverses(example)
        return "opposite" if opposites and explained and not turned else ""

    def _judge_fragment(self, answer: Meaning) -> Judgement:
        """Less than an example: enough only if it holds the one word that tells right from wrong."""
        core = answer.ideas - self._understood
        right = [e for e in self.right if core and core < e.ideas and answer.agrees(e)]
        wrong = [(e, text) for e, text in self.wrong if core and core < e.ideas and answer.agrees(e)]
        if wrong and not right:
            return (
                matched(wrong[0][1])
                if any(self._decides(core, wrong[0][0], e) for e in self.right)
                else UNRECOGNISED
            )
        if not right and any(_denies_predicate(answer, example) for example in self.right):
            return Judgement("wrong", "negated")
        # Within a name, such as "spring potential energy", one word is only part of it.
        sentences = [e for e in right if set(e.words) - e.ideas or e.order[-1] in core]
        if not wrong and any(
            self._decides(core, example, other) for example in sentences for other, _ in self.wrong
        ):
            return CORRECT
        is_little = all(
            len(e.ideas) < SENTENCE or 3 * len(answer.ideas & e.ideas) <= len(e.ideas) for e in right
        )
        return (
            PARTIAL
            if right and (not self._is_one_sided or is_little and not answer.has_pronoun)
            else UNRECOGNISED
        )

    def _decides(self, said: Ideas, example: Meaning, other: Meaning) -> bool:
        own, theirs = example.ideas - other.ideas, other.ideas - example.ideas
        is_contrast = len(own) == len(theirs) == 1 and own <= self._rivals(theirs) and len(example.parts) == 1
        return is_contrast and own <= said - example.subject - self._lexicon.topics


def matched(text: str) -> Judgement:
    return Judgement("wrong", "matched", matched=text)


def _share(answer: Meaning, example: Meaning) -> float:
    """How much of a long example an answer spells out. A short one may rest on the question."""
    return len(answer.ideas & example.ideas) / len(example.ideas) if len(example.ideas) >= SENTENCE else 1


def _denies_predicate(answer: Meaning, example: Meaning) -> bool:
    """As "energy is not conserved" does of "mechanical energy is conserved"."""
    is_plain = len(answer.parts) == len(example.parts) == 1 and not example.denied
    is_same_subject = bool(answer.subject) and answer.subject <= example.subject
    return is_plain and is_same_subject and answer.denied == example.ideas - example.subject != frozenset()


def _same_quantifier(answer: Meaning, example: Meaning) -> bool:
    """For phrases made of small words alone, such as "both of them"."""
    said, listed = ({"both", "all", "not", "no", "or"}.intersection(m.words) for m in (answer, example))
    return not example.ideas and bool(said) and said == listed


def _same_words(answer: Meaning, example: Meaning) -> bool:
    return answer.words == example.words


def _same_order(answer: Meaning, example: Meaning) -> bool:
    same_shape = len(answer.parts) == len(example.parts) and not answer.reverses(example)
    return answer.order == example.order and answer.denied == example.denied and same_shape


def _same_ideas(answer: Meaning, example: Meaning) -> bool:
    return (
        answer.ideas == example.ideas and len(answer.parts) == len(example.parts) and answer.agrees(example)
    )
