"""Which option of a choice some words, a number or a formula point to."""

import re

from tutor.answers.kinds import ValueJudge
from tutor.answers.language.english import AUXILIARIES, PRONOUNS
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.language.meaning import Ideas, Interpreter, Meaning, is_subsequence, union
from tutor.answers.language.yes_no import is_bare, wavers, yes_or_no
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.amounts import read_unit
from tutor.answers.reading.remarks import RemarkDetector
from tutor.answers.reading.reply import read

LEAST_SHARE = 1 / 3
"""How much of what sets an option apart must be said, unless its first such word is."""
_UNTELLING = AUXILIARIES | PRONOUNS | {",", "of"}
_NO_FORMULA = re.compile(r"[^*^=]*")


class Options:
    def __init__(
        self, texts: list[str], values: dict[int, ValueJudge], lexicon: Lexicon, question: str
    ) -> None:
        self._texts = texts
        self._typed = [as_typed(text) for text in texts]
        self._interpreter = Interpreter(lexicon, texts, question)
        self._lexicon = lexicon
        self._words = [set(words_of(text)) for text in texts]
        self._maths = values
        self.are_amounts = any(key.is_number for key in self._maths.values())
        self._meanings = {
            index: meaning
            for index, meaning in enumerate(self._interpreter.examples)
            if not (index in values and values[index].has_unit)
        }
        self._ideas = union(meaning.ideas for meaning in self._meanings.values())
        self._common = frozenset.intersection(*(m.ideas for m in self._interpreter.examples))
        self.remarks = RemarkDetector(self._interpreter)
        asked = self._interpreter.question.ideas
        self._idle = lexicon.generic | asked - lexicon.rivals_of(self._ideas)
        self._topics = lexicon.topics - lexicon.rivals_of(self._ideas | asked)

    def uses(self, word: str) -> bool:
        return any(word in words for words in self._words)

    def as_typed(self, text: str) -> int | None:
        if text in self._texts:
            return self._texts.index(text)
        return _only([i for i, typed in enumerate(self._typed) if typed == as_typed(text)])

    def same_ideas(self, text: str) -> int | None:
        answer = self._interpreter.meaning(text)
        if self._is_maths(text) or not answer.ideas:
            return None
        same = [
            i
            for i, option in self._meanings.items()
            if answer.ideas == option.ideas and self._fits(answer, i)
        ]
        in_order = [i for i in same if answer.order == self._meanings[i].order]
        in_words = [i for i in same if answer.words == self._meanings[i].words]
        return None if "or" in answer.words and not in_words else _only(in_words or in_order or same)

    def find(self, text: str) -> int | None:
        finders = (self.as_typed, self._by_value, self.same_ideas, self._by_yes_or_no, self._by_words)
        found = (finder(text) for finder in (*finders, self._by_small_word))
        return next((index for index in found if index is not None), None)

    def only_in_others(self, picked: frozenset[int]) -> Ideas:
        """The ideas that would point away from these options."""
        own = union(self._interpreter.examples[index].ideas for index in picked)
        return self._ideas - own - self._lexicon.generic - self._topics

    def echoes_another(self, text: str, index: int) -> bool:
        others = self.only_in_others(frozenset([index]))
        return self.find(text) not in (None, index) or len(self._interpreter.meaning(text).ideas & others) > 1

    def leaning(self, text: str, index: int) -> int:
        """1 if some words lean to an option, -1 if they go against it or lean to another, and else 0."""
        answer, option = self._interpreter.meaning(text), self._interpreter.examples[index]
        shared = [len(answer.ideas & m.ideas - self._lexicon.generic) for m in self._interpreter.examples]
        own, best_other = shared.pop(index), max(shared, default=0)
        opposed = (answer.ideas - answer.denied - option.ideas) & self._lexicon.rivals_of(option.ideas)
        if own < best_other or opposed & self._ideas or answer.reverses(option):
            return -1
        return int(own > best_other and not answer.disagrees(option))

    def find_several(self, text: str) -> frozenset[int] | None:
        """Options named one after another, with nothing between them: "gravity spring"."""
        answer = self._interpreter.meaning(text)
        owners = [
            [i for i, option in self._meanings.items() if idea in option.ideas]
            for idea in answer.ideas - self._lexicon.generic - (self._topics - self._ideas)
        ]
        picked = frozenset(owner[0] for owner in owners if len(owner) == 1)
        is_plain = not answer.denied and all(picked.intersection(owner) for owner in owners)
        return (
            picked
            if len(picked) > 1 and is_plain and all(self._is_named(answer, i) for i in picked)
            else None
        )

    def _fits(self, answer: Meaning, index: int) -> bool:
        """As well as agreeing, "X and Y" must not be taken for "X to Y" where another option is "Y to X"."""
        option = self._meanings[index]
        has_twin = any(other.reverses(option) for other in self._meanings.values())
        return answer.agrees(option) and not (has_twin and len(answer.parts) > len(option.parts))

    def _is_maths(self, text: str) -> bool:
        return bool(self._maths) and bool(re.search(r"[0-9*/^=+]|\w ?- ?\w", text))

    def _by_value(self, text: str) -> int | None:
        right = [index for index, key in self._maths.items() if _is_accepted(key, text)]
        if not right and (unit := read_unit(text)):
            listed = enumerate(read_unit(plain_symbols(option)) for option in self._texts)
            right = [index for index, other in listed if other and other.is_close(unit)]
        return _only(right)

    def _by_yes_or_no(self, text: str) -> int | None:
        said, rest = yes_or_no(text)
        if said is None or wavers(said, rest):
            return None
        found = _only(
            [i for i, text in enumerate(self._texts) if is_bare(text) and yes_or_no(text)[0] == said]
        )
        opens_sentence = rest and not said and rest[0] != "," and self.uses(rest.split()[0])
        return found if self._by_words(rest) in (None, found) and not opens_sentence else None

    def _by_words(self, text: str) -> int | None:
        """The one option that holds all that the answer says, and is named well enough by it."""
        answer = self._interpreter.meaning(text)
        known = answer.ideas & self._ideas - self._lexicon.generic
        if not known or "or" in answer.words or self._is_maths(text) or answer.denied - self._ideas:
            return None
        if any(not part & self._ideas for part in answer.parts):
            return None
        holding = [
            i for i, option in self._meanings.items() if known <= option.ideas and self._fits(answer, i)
        ]
        whole = [i for i in holding if self._meanings[i].ideas - self._lexicon.generic == known]
        if answer.is_exclusive and len(holding) > 1:
            whole = [i for i in holding if self._is_that_alone(answer, i)] or whole
        elif not whole and known - self._common:
            whole = [i for i in holding if self._meanings[i].ideas - self._common <= answer.ideas]
            whole = [i for i in whole if self._names_each_item(answer, i)]
        strange = answer.ideas - self._ideas - self._idle - (self._topics if whole else frozenset())
        if len(strange) > len(known) // 2 or any(map(self._lexicon.matters, strange)):
            return None
        found = _only(whole or [i for i in holding if answer.ideas <= self._meanings[i].ideas] or holding)
        return found if found is not None and (whole or self._is_named(answer, found)) else None

    def find_loosely(self, text: str) -> int | None:
        found = (finder(text) for finder in (self._by_first_clause, self._by_abridgement, self._by_gist))
        return next((index for index in found if index is not None), None)

    def find_pair(self, text: str) -> frozenset[int] | None:
        """The two options of "both springs"."""
        named = self._interpreter.meaning(text).ideas
        holding = frozenset(i for i, option in self._meanings.items() if named and named <= option.ideas)
        return holding if len(holding) == 2 else None

    def _by_first_clause(self, text: str) -> int | None:
        return _only([i for i, typed in enumerate(self._typed) if typed.startswith(f"{as_typed(text)},")])

    def _by_gist(self, text: str) -> int | None:
        """The one option that a looser paraphrase leans to, if it says nothing that the option rules out."""
        answer = self._interpreter.meaning(text)
        ideas = answer.ideas - self._lexicon.generic
        if "or" in answer.words or answer.denied - self._ideas or not _NO_FORMULA.fullmatch(text):
            return None
        found = _only([i for i in self._meanings if self.leaning(text, i) == 1])
        if found is None or not self._fits(answer, found):
            return None
        option = self._meanings[found]
        shared, rest = ideas & option.ideas, ideas - option.ideas - self._idle
        spoilers = self.only_in_others(frozenset([found])) | self._lexicon.rivals_of(option.ideas)
        is_spoilt = rest & (spoilers | self._lexicon.qualifiers) or any(not i[0].isalpha() for i in rest)
        is_whole = all(part & option.ideas for part in answer.parts) and self._names_each_item(answer, found)
        is_enough = len(shared) > max(1, len(rest), len(option.ideas - ideas - self._idle - self._common))
        has_its_number = any(idea[0].isdigit() and idea not in "01" for idea in shared - self._common)
        is_enough = is_enough or has_its_number and len(shared) > len(rest)
        return found if is_enough and is_whole and not is_spoilt else None

    def _by_small_word(self, text: str) -> int | None:
        """Such as "both", where one option alone has it."""
        holding = [index for index, words in enumerate(self._words) if text.lower() in words]
        return (
            _only(holding)
            if text.lower() in ("both", "neither", "none", "all", "nothing", "together")
            else None
        )

    def _is_that_alone(self, answer: Meaning, index: int) -> bool:
        """As "just the sled" is "the loaded sled alone"."""
        option = self._meanings[index]
        return option.is_exclusive and len(option.ideas - answer.ideas - self._lexicon.generic) <= 1

    def _names_each_item(self, answer: Meaning, index: int) -> bool:
        option = self._meanings[index]
        parts = re.split(r", |\band\b", self._texts[index]) if "and" in option.words else []
        items = [self._interpreter.meaning(part).ideas for part in parts]
        return all(item & answer.ideas for item in items if item)

    def _by_abridgement(self, text: str) -> int | None:
        """An option's own words in its own order, with some left out. Here the small words count too."""
        answer = self._interpreter.meaning(text)
        said = _telling_words(answer)
        listed = {i: _telling_words(option) for i, option in self._meanings.items()}
        in_order = [i for i, words in listed.items() if is_subsequence(said, words)]
        found = _only(in_order or [i for i, words in listed.items() if set(said) <= set(words)])
        if found is None or len(said) < 2 or not answer.ideas or not self._fits(answer, found):
            return None
        is_opening = len(answer.words) > 2 and listed[found][: len(said)] == said
        is_enough = is_opening or "and" in said or 2 * len(said) > len(listed[found])
        is_whole = is_opening and "and" in said or self._names_each_item(answer, found)
        return found if is_enough and is_whole else None

    def _is_named(self, answer: Meaning, index: int) -> bool:
        option = self._meanings[index]
        if not self._names_each_item(answer, index):
            return False
        others = union(other.ideas for i, other in self._meanings.items() if i != index)
        order = [idea for idea in option.order if idea not in self._lexicon.generic]
        own = [idea for idea in order if idea not in others] or order
        said = answer.ideas.intersection(own)
        if not said or own[0] in said:
            return bool(said)
        return len(said) >= LEAST_SHARE * len(own) and not said <= self._lexicon.topics


def _telling_words(meaning: Meaning) -> list[str]:
    return [word for word in meaning.words if word not in _UNTELLING]


def _is_accepted(key: ValueJudge, text: str) -> bool:
    judgement = key.judge(read(text))
    return judgement.verdict == "correct" or judgement.reason == "missing_unit"


def _only(indexes: list[int]) -> int | None:
    return indexes[0] if len(indexes) == 1 else None
