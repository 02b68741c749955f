"""Finds the option of a choice that some words, a number or a formula point to."""

import re

from tutor.answers.kinds import ValueJudge
from tutor.answers.language.english import AUXILIARIES, PRONOUNS
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.language.meaning import Ideas, Interpreter, Meaning, is_subsequence, union
from tutor.answers.language.yes_no import is_bare, wavers, yes_or_no
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.amounts import read_unit
from tutor.answers.reading.cuts import Cut
from tutor.answers.reading.directions import asking_sentence
from tutor.answers.reading.reply import read

_UNTELLING = AUXILIARIES | PRONOUNS | {",", "of"}
_WHOLE_WORDS = ("both", "neither", "none", "all", "nothing", "together")


class Options:
    def __init__(self, texts: list[str], maths: dict[int, ValueJudge], lexicon: Lexicon, ask: str) -> None:
        self._texts, self._maths, self._lexicon = texts, maths, lexicon
        self.interpreter = Interpreter(lexicon, texts, ask)
        self.words = {word for text in texts for word in words_of(text)}
        meanings, asked = self.interpreter.examples, self.interpreter.question.ideas
        self._meanings = {i: m for i, m in enumerate(meanings) if not (i in maths and maths[i].has_unit)}
        self._ideas = union(meaning.ideas for meaning in self._meanings.values())
        self._common = frozenset.intersection(*(meaning.ideas for meaning in meanings))
        self._topics = lexicon.topics - lexicon.rivals_of(self._ideas | asked)
        asking = self.interpreter.meaning(asking_sentence(ask))
        self._given = asked - self._ideas - (asked if PRONOUNS.intersection(asking.words) else asking.ideas)
        self._idle = lexicon.generic | self._topics | asked - lexicon.rivals_of(self._ideas)

    def unread(self, text: str) -> list[str]:
        """Returns the words that the options, the question and the glossary know nothing of."""
        if self._by_value(text) is not None or yes_or_no(text) in ((True, ""), (False, "")):
            return []
        unknown = self.interpreter.meaning(text).ideas - self._ideas - self._idle - self._lexicon.subject
        return [word for word in words_of(text) if len(word) > 1 and self._lexicon.stem(word) in unknown]

    def as_typed(self, text: str) -> int | None:
        if text in self._texts:
            return self._texts.index(text)
        return _only([i for i, option in enumerate(self._texts) if as_typed(option) == as_typed(text)])

    def find(self, text: str) -> int | None:
        found = (by(text) for by in (self.as_typed, self._by_value, self._by_yes_or_no, self._by_words))
        return next((index for index in found if index is not None), None)

    def others(self, index: int) -> Ideas:
        """Returns the ideas that would point away from an option."""
        return self._ideas - self.interpreter.examples[index].ideas - self._lexicon.generic - self._topics

    def is_turned(self, text: str, index: int) -> bool:
        """Tells whether a text holds an option's ideas in other roles, though a part of it may fit."""
        answer, option = self.interpreter.meaning(text), self.interpreter.examples[index]
        # To "The volume rises. What of the pressure?", "the volume falls" is about another thing.
        if option.has_pronoun and answer.words[:1] and answer.words[0] in self._given:
            return answer.ideas - option.ideas <= self._given
        return index not in self._maths and option.ideas == answer.ideas and answer.reverses(option)

    def goes_on(self, cut: Cut, index: int) -> bool:
        """Tells whether a tail names more of the option that its head names, or another option."""
        head, tail = self.interpreter.meaning(cut.head), self.interpreter.meaning(cut.tail)
        unsaid = self.interpreter.examples[index].ideas - head.ideas - self._idle
        return bool(tail.ideas & unsaid & self._common) or self.find(cut.tail) not in (None, index)

    def goes_against(self, text: str, index: int) -> bool:
        """Tells whether some words have more to do with another option, or deny this one."""
        answer, option = self.interpreter.meaning(text), self.interpreter.examples[index]
        opposed = (answer.ideas - answer.denied) & self._lexicon.rivals_of(option.ideas) & self._ideas
        most = max(len(answer.ideas & other.ideas - self._idle) for other in self.interpreter.examples)
        is_nearest = len(answer.ideas & option.ideas - self._idle) == most
        return bool(opposed - option.ideas) or not (is_nearest and answer.agrees(option))

    def find_several(self, text: str) -> frozenset[int] | None:
        """Finds options named one after another, as in "gravity spring", or the two of "both springs"."""
        answer = self.interpreter.meaning(text)
        named = answer.ideas - self._lexicon.generic - (self._topics - self._ideas)
        owners = [[i for i, option in self._meanings.items() if idea in option.ideas] for idea in named]
        if answer.words[:1] == ("both",) and len(owners) == 1 and len(owners[0]) == 2:
            return frozenset(owners[0])
        picked = frozenset(owner[0] for owner in owners if len(owner) == 1)
        is_plain = len(picked) > 1 and not answer.denied and all(map(picked.intersection, owners))
        return picked if is_plain and all(self._is_named(answer, index) for index in picked) else None

    def _by_value(self, text: str) -> int | None:
        judged = ((index, key.judge(read(text))) for index, key in self._maths.items())
        right = [index for index, j in judged if j.verdict == "correct" or j.reason == "missing_unit"]
        if not right and (unit := read_unit(text)):
            listed = enumerate(read_unit(plain_symbols(option)) for option in self._texts)
            right = [index for index, other in listed if other and other.is_close(unit)]
        return _only(right)

    def _by_yes_or_no(self, text: str) -> int | None:
        said, rest = yes_or_no(text)
        opens_sentence = not said and self.words.intersection(rest.split()[:1]) - {","}
        if said is None or wavers(said, rest) or opens_sentence:
            return None
        found = _only([i for i, t in enumerate(self._texts) if is_bare(t) and yes_or_no(t)[0] == said])
        return found if self._by_words(rest) in (None, found) else None

    def _by_words(self, text: str) -> int | None:
        """Finds the one option that holds all that the answer says, and is named well enough by it."""
        answer, options, generic = self.interpreter.meaning(text), self._meanings, self._lexicon.generic
        known, strange = answer.ideas & self._ideas - generic, answer.ideas - self._ideas - self._idle
        is_maths = self._maths and re.search(r"[*/^=+]|\w ?- ?\w|^[0-9.]+ ?\w*$", text)
        if is_maths or any(map(self._lexicon.matters, strange)) or answer.denied - self._ideas:
            return None
        is_whole = text in _WHOLE_WORDS or answer.ways
        if not (all(map(self._ideas.intersection, answer.parts)) and (answer.ideas or is_whole)):
            return None
        holding = [i for i, option in options.items() if known <= option.ideas and answer.agrees(option)]
        holding = [i for i in holding if "or" not in answer.words or "or" in options[i].words]
        said = [word for word in answer.words if word not in _UNTELLING]
        is_phrase = len(said) > bool(answer.ideas)
        naming = [
            [i for i in holding if options[i].words == answer.words],
            [i for i in holding if as_typed(self._texts[i]).startswith(f"{as_typed(text)},")],
            [i for i in holding if answer.is_exclusive and options[i].is_exclusive and len(holding) > 1],
            [i for i in holding if known and options[i].ideas - generic == known],
        ]
        quoting = [i for i in holding if is_phrase and is_subsequence(said, options[i].words)]
        telling = [i for i in holding if known - self._common and options[i].ideas - self._common <= known]
        # Each test narrows the field, unless it would empty it.
        for passing in (*naming, telling, [i for i in holding if answer.ideas <= options[i].ideas], quoting):
            holding = [i for i in holding if i in passing] or holding
        if (found := _only(holding)) is None or any(found in passing for passing in naming):
            return found
        is_opening = found in quoting and (not known or len(said) > 2 and options[found].words[0] == said[0])
        return found if is_opening or self._is_named(answer, found) else None

    def _is_named(self, answer: Meaning, index: int) -> bool:
        """Tells whether an answer names each item of an option, and a third of what sets the option apart."""
        option, meaning = self._meanings[index], self.interpreter.meaning
        items = re.split(r", |\band\b", self._texts[index]) if "and" in option.words else []
        if not all(map(answer.ideas.intersection, filter(None, (meaning(item).ideas for item in items)))):
            return False
        others = union(other.ideas for i, other in self._meanings.items() if i != index)
        order = [idea for idea in option.order if idea not in self._lexicon.generic]
        own = [idea for idea in order if idea not in others] or order
        said = answer.ideas.intersection(own)
        is_enough = 3 * len(said) >= len(own) and not said <= self._lexicon.topics
        return bool(said) and (own[0] in said or is_enough)


def _only(indexes: list[int]) -> int | None:
    return indexes[0] if len(indexes) == 1 else None
