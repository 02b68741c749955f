"""Decides by rule whether a phrase says what a right or a wrong example says."""

import itertools
import re

from tutor.answers.judgement import CORRECT, DENIED, SEVERAL, Judgement, unclear
from tutor.answers.language.meaning import ONE_WAY, Ideas, Interpreter, Meaning, is_subsequence, sides, union

PARTIAL = Judgement("incomplete", "partial", "That is part of it. Can you be more complete?")
UNRECOGNISED = unclear("unrecognised", "I did not follow that. Try it in a few other words.")
SENTENCE = 4  # an example with this many ideas is an explanation, and not a name
_ONE_WAY_VERBS = ("more", "less", "convert", "give", "donate", "take", "exceed")
_ASKS_ORDER = re.compile(r"\b(?:in order|order|sequenc|rank|arrang|respect)\b")


class Matcher:
    def __init__(self, interpreter: Interpreter, wrong: list[str], is_one_sided: bool) -> None:
        """The interpreter's last examples are the `wrong` ones. A one-sided key has too few of them."""
        count = len(interpreter.examples) - len(wrong)
        self.right = interpreter.examples[:count]
        self.wrong = list(zip(interpreter.examples[count:], wrong, strict=True))
        self._is_one_sided = is_one_sided
        self._lexicon = lexicon = interpreter.lexicon
        self._generic, self._rivals = lexicon.generic, lexicon.rivals_of
        self._question, self._asked = interpreter.question, interpreter.question.ideas
        self._is_ordered = bool(_ASKS_ORDER.search(" ".join(self._question.words)))
        self.right_ideas = union(example.ideas for example in self.right)
        self.wrong_ideas = union(example.ideas - example.denied for example, _ in self.wrong)
        self._whole_mistakes = union(e.ideas for e, _ in self.wrong if len(e.ideas - self._generic) == 1)
        # What right and wrong examples alike speak of goes without saying.
        openings = {example.order[0] for example, _ in self.wrong if len(example.order) > 2}
        self._shared_subjects = union(example.subject for example, _ in self.wrong)
        self._shared_subjects |= union(example.subject for example in self.right) & openings
        # So does what the question names, unless it is one of the answers on offer.
        in_key = self.right_ideas | union(example.ideas for example, _ in self.wrong)
        self._understood = self._generic | self._asked - self._rivals(self._asked & in_key)
        self._understood -= lexicon.grades & self.right_ideas
        self._topics = lexicon.topics - self._whole_mistakes - self._rivals(in_key | self._asked)
        self._known = in_key | self._generic | self._asked | self._topics
        self._opposed = self._rivals(in_key) - self._known
        self._common = {i for i in self.right_ideas if wrong[1:] and all(i in e.ideas for e, _ in self.wrong)}
        self._names = {e.words[-2:] for e in self.right} & {e.words[-2:] for e, _ in self.wrong}
        self.wrong_only = self.wrong_ideas - self.right_ideas - self._generic - self._topics
        self.right_only = self.right_ideas - self.wrong_ideas - self._generic - self._topics

    def unread(self, answer: Meaning) -> list[str]:
        """Returns the ideas that the key and the question know nothing of."""
        lacks_count = any(map(_is_count, self.right_ideas - answer.ideas))
        counts = filter(_is_count, answer.ideas if lacks_count else ())
        known = self._known.union(self._opposed, counts)
        return [idea for idea in answer.order if idea not in known]

    def judge(self, answer: Meaning) -> Judgement:
        if (exact := self.exact(answer)) or not answer.ideas:
            return exact or UNRECOGNISED
        said = [example for example in self.right if self._says(answer, example)]
        mistakes = [(example, text) for example, text in self.wrong if self._says(answer, example)]
        mistakes.sort(key=lambda mistake: (-len(mistake[0].ideas & answer.ideas), len(mistake[0].ideas)))
        if said:
            found = union(example.ideas for example in said) & answer.ideas
            if mistakes and found < mistakes[0][0].ideas & answer.ideas and "or" not in answer.words:
                return matched(mistakes[0][1])
            others = any(example.ideas & answer.ideas - found - self._understood for example, _ in mistakes)
            is_several = others or self._offers_others(answer, found)
            return SEVERAL if is_several else self._judge_said(answer, said, found)
        for mistake, text in mistakes[:1]:
            # A wrong example may be only part of what the answer says, or the answer only part of it.
            rest = answer.ideas - answer.denied - mistake.ideas - self._understood
            core, is_whole = answer.ideas & mistake.ideas, mistake.ideas - self._generic <= answer.ideas
            is_open = any(core <= e.ideas and answer.agrees(e) for e in self.right) and (rest or not is_whole)
            if not (is_open or rest & self.right_only):
                return matched(text)
        # A right example that it agrees with, and is as close to, outweighs one that it contradicts.
        within = (e for e in self.right if answer.ideas <= e.ideas | self._understood and answer.agrees(e))
        agreed = max((len(answer.ideas & e.ideas) for e in within), default=0)
        for example in self.right:
            if len(answer.ideas & example.ideas) >= agreed and (how := self._contradiction(answer, example)):
                return Judgement("wrong", how)
        if answer.denied and answer.denied == answer.ideas - self._understood:
            return DENIED
        return self._judge_fragment(answer)

    def exact(self, answer: Meaning) -> Judgement | None:
        """Returns the verdict of the examples that say just the same, if they agree on one."""
        tests = (lambda one, other: one.words == other.words), self._same_ideas
        for same in tests if answer.ideas else [_same_quantifier]:
            right = [example for example in self.right if same(answer, example)]
            mistakes = [(example, text) for example, text in self.wrong if same(answer, example)]
            if right and mistakes:
                right = [example for example in right if example.is_exclusive == answer.is_exclusive]
                mistakes = [mistake for mistake in mistakes if mistake[0].is_exclusive == answer.is_exclusive]
            if right:
                is_choice = "or" in answer.words and not any("or" in example.words for example in right)
                return None if mistakes or is_choice else CORRECT
            if mistakes:
                return matched(mistakes[0][1])
        return None

    def is_wholly_right(self, answer: Meaning) -> bool:
        return self.judge(answer) == CORRECT and any(self._covers(answer, example) for example in self.right)

    def goes_on(self, head: Meaning, tail: Meaning) -> bool:
        """Tells whether a tail names what a right head left unsaid, and so may give it another role."""
        unsaid = union(e.ideas for e in self.right if self._covers(head, e)) - head.ideas
        is_whole = any(e.ideas - self._generic <= head.ideas for e in self.right)
        return not is_whole and bool(tail.ideas & unsaid - self._generic - self._topics)

    def is_harmless(self, detail: Meaning, answer: Meaning) -> bool:
        """Tells whether a phrase after a right answer leaves it right."""
        spoilers = self.wrong_only - self._understood | self._rivals(answer.ideas) - self.right_ideas
        contradicts = (detail.ideas - detail.denied) & spoilers or detail.denied & answer.ideas
        return not (contradicts or "or" in detail.words)

    def _agrees(self, answer: Meaning, example: Meaning) -> bool:
        """A list may come in any order, unless the question asks for one."""
        is_sequence = "then" in example.words and "if" not in example.words
        is_listed = is_sequence or self._is_ordered and len(example.parts) > 1
        shared = [idea for idea in answer.order if idea in example.ideas]
        return answer.agrees(example) and (not is_listed or is_subsequence(shared, example.order))

    def _same_ideas(self, answer: Meaning, example: Meaning) -> bool:
        return answer.ideas == example.ideas and example.ways <= answer.ways and self._agrees(answer, example)

    def _needed(self, answer: Meaning, example: Meaning) -> Ideas:
        if len(example.parts) > 1:
            # Each item of a list is needed, though the question may name it.
            return union(part - self._understood or part for part in example.parts) - self._generic
        implied = example.subject if answer.has_pronoun else example.subject & self._shared_subjects
        if len(example.order) > 2:
            implied |= self._shared_subjects & {example.order[0]}
            if example.subject:
                # Such as the last word of "friction is a contact force".
                implied |= self._topics & self.wrong_ideas & {example.order[-1]}
        if "to" in answer.words and "to" in example.words:
            implied |= self._topics & {example.words[example.words.index("to") - 1]}
        if len(answer.ideas) > 1 or answer.denied:
            implied |= self._common - set(example.order[:1])
            # Such as the last word of "the null hypothesis", a name that right and wrong examples share.
            is_name = example.order[-2:] in self._names and not self._rivals(example.order[-1:])
            implied |= set(example.words[-1:]) if is_name else set()
        if example.words[:1] == ("no",):
            implied &= self._topics
        core = example.ideas - self._generic or example.ideas
        condition = sides(example.words, "if", core)[1] if "if" in example.words[1:] else set()
        return core - (self._understood - condition) - (implied - self._lexicon.qualifiers) or core

    def _covers(self, answer: Meaning, example: Meaning) -> bool:
        return bool(example.ideas & answer.ideas) and self._needed(answer, example) <= answer.ideas

    def _says(self, answer: Meaning, example: Meaning) -> bool:
        """What the question names may be left out or put in, but not swapped for another thing."""
        if not (self._covers(answer, example) and self._agrees(answer, example)):
            return False
        missing, added = example.ideas - answer.ideas, answer.ideas - answer.denied - example.ideas
        # "B is denser" does not say that A is denser than B.
        first, _, second = (side.split() for side in " ".join(example.words).partition(" than "))
        subject = [word for word in first if word in example.ideas and word not in second][:1]
        if answer.ideas & set(second) - set(first) and missing.issuperset(subject):
            return False
        others = added & self._known - self._generic - self._topics
        is_swapped = missing - self._topics and others and added - (self.right_ideas - self._asked)
        return not (self._rivals(missing) & added or is_swapped or example.ways - answer.ways)

    def _offers_others(self, answer: Meaning, found: Ideas) -> bool:
        others = self.wrong_only | self._rivals(found) - self.right_ideas
        topic = self._understood & (answer.subject or self._understood - self._whole_mistakes)
        if (answer.ideas - answer.denied) & others - topic:
            return True
        whole = [example.ideas - self._generic or {""} for example in self.right]
        is_choice = "or" in answer.words and not answer.denied
        return is_choice and not all(any(ideas <= part for ideas in whole) for part in answer.parts)

    def _judge_said(self, answer: Meaning, said: list[Meaning], found: Ideas) -> Judgement:
        """Judges an answer that holds a right example, by what it leaves out and what else it holds."""
        if not any(example.ideas - self._generic <= answer.ideas for example in said):
            # It might as well be the start of a wrong answer.
            if any(found - self._generic <= wrong.ideas and answer.agrees(wrong) for wrong, _ in self.wrong):
                return UNRECOGNISED if answer.subject else PARTIAL
            is_recast = any(e.verbs & answer.ideas and answer.reverses(e) for e in self.right)
            if is_recast or self._is_one_sided and all(_share(answer, e) <= 1 / 2 for e in said):
                return UNRECOGNISED
        nearest = min(said, key=lambda example: len(example.ideas ^ answer.ideas))
        verbs = union(example.verbs for example in self.right)
        added = answer.ideas - nearest.ideas - self._generic - (self._topics - verbs)
        spoilers = self._opposed | self._lexicon.grades - self._asked | set(self._lexicon.ideas(["against"]))
        if added & spoilers - answer.denied or added and self._misuses(answer, nearest, added):
            return UNRECOGNISED
        deniable = (self.wrong_ideas | self._rivals(found)) - self.right_ideas
        deniable |= union(example.denied for example in self.right)
        if not found & answer.denied and answer.denied & self._known - deniable:
            return UNRECOGNISED
        allowed = self.right_ideas | self._generic | answer.denied
        adds_item = any(not part & self.right_ideas and part & self._known - allowed for part in answer.parts)
        return UNRECOGNISED if adds_item else CORRECT

    def _misuses(self, answer: Meaning, example: Meaning, added: Ideas) -> bool:
        """Tells whether the words beside a right example take a role in it, or only play on the question."""
        shared = [idea for idea in answer.order if idea in example.ideas]
        # Beside "it lowers A", the B of "A lowers B" is no mere mention of the question's subject.
        has_object = any(a in example.ideas and b in added for a, b in itertools.pairwise(answer.words))
        if len(shared) > 1 and has_object and answer.order[-1] in added:
            return True
        nearer = (e for e in self.right if len(e.ideas & answer.ideas) > len(shared) or added & e.verbs)
        if any(not answer.agrees(e) or added - e.ideas and e.ideas - answer.ideas for e in nearer):
            return True
        question, pairs = self._question, set(itertools.pairwise(answer.order))
        asked, grades = set(itertools.pairwise(question.order)), self._lexicon.grades
        # To "Where is it faster?", "it is slower at the end" does not say "at the end".
        turned = {(rival, thing) for grade, thing in asked for rival in self._rivals({grade} & grades)}
        is_turned = pairs & turned - asked and grades.isdisjoint(self.right[0].ideas)
        is_repeated = pairs <= asked and "or" not in question.words
        is_converse = "to" in answer.words and len(added) > 1 and answer.reverses(question)
        return bool(is_turned or is_repeated or is_converse)

    def _contradiction(self, answer: Meaning, example: Meaning) -> str:
        """Says how an answer is the contrary of a right example, if it is."""
        extra = answer.ideas - example.ideas - self._understood - self._topics
        is_turned = answer.reverses(example)
        if self._covers(answer, example) and not extra - self.right_ideas:
            if _share(answer, example) < 3 / 4 or answer.disagrees(example) == is_turned:
                return ""
            if not is_turned:
                return "" if self._is_one_sided and len(example.parts) > 1 else "negated"
            one_way = ONE_WAY.union(*(self._lexicon.ideas([verb]) for verb in _ONE_WAY_VERBS))
            one_way |= {"to"} if "from" in example.words else {"is"} if "all" in example.words else set()
            is_exact = answer.ideas - self._generic == example.ideas - self._generic
            is_converse = is_exact and one_way & answer.pivots(example)
            return "reversed" if is_converse else ""
        missing = self._needed(answer, example) - answer.ideas
        if len(missing) == len(extra) == 1 and all(map(_is_count, missing | extra)) and not example.subject:
            return "" if answer.ideas - extra - example.ideas - self._generic or answer.denied else "opposite"
        opposites = self._rivals(missing) & answer.ideas - self.right_ideas
        explained = missing <= self._rivals(opposites) and not extra - opposites - self.wrong_only
        is_plain = not (answer.denied or example.denied or is_turned)
        return "opposite" if opposites and explained and is_plain else ""

    def _judge_fragment(self, answer: Meaning) -> Judgement:
        """Judges less than an example, which is enough only if it holds what tells right from wrong."""
        core = answer.ideas - self._understood
        right = [e for e in self.right if core and core < e.ideas and self._agrees(answer, e)]
        wrong = [e for e, _ in self.wrong if core and core < e.ideas and answer.agrees(e)]
        if not wrong and any(self._decides(answer, e, other) for e in right for other, _ in self.wrong):
            return CORRECT
        # It is incomplete if it lacks an item, or fits a wrong example as well. Else it may only be terse.
        lists = [e for e in right if "and" in e.words and not e.subject and max(map(len, e.parts)) < SENTENCE]
        lacks_item = lists == right and not any(all(map(answer.ideas.intersection, e.parts)) for e in lists)
        return PARTIAL if right and (wrong and not answer.subject or lacks_item) else UNRECOGNISED

    def _decides(self, answer: Meaning, example: Meaning, other: Meaning) -> bool:
        """Tells whether an answer holds the one word by which two examples differ, as their predicate."""
        own, theirs = example.ideas - other.ideas, other.ideas - example.ideas
        is_contrast = len(own) == len(theirs) == len(example.parts) == 1 and own <= self._rivals(theirs)
        is_own = answer.ideas - self._generic - self._topics <= example.ideas
        # Within a name, such as "spring potential energy", one word is only part of it.
        is_sentence = bool(set(example.words) - example.ideas) or example.order[-1] in own
        predicate = answer.ideas - example.subject - self._lexicon.topics
        return is_contrast and is_own and is_sentence and own <= predicate


def matched(text: str) -> Judgement:
    return Judgement("wrong", "matched", matched=text)


def _share(answer: Meaning, example: Meaning) -> float:
    """Returns how much of a long example an answer spells out. A short one may rest on the question."""
    return len(answer.ideas & example.ideas) / len(example.ideas) if len(example.ideas) >= SENTENCE else 1


def _is_count(idea: str) -> bool:
    """Tells whether an idea is a ratio or a label's number, which has no other way to be written."""
    return bool(re.fullmatch(r"[1-9]|[0-9]+(?::[0-9]+)+", idea))


def _same_quantifier(answer: Meaning, example: Meaning) -> bool:
    """Compares phrases made of small words alone, such as "both of them"."""
    said, listed = ({"both", "all", "not", "no", "or"}.intersection(m.words) for m in (answer, example))
    return not example.ideas and bool(said) and said == listed
