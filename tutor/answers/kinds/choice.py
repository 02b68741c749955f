"""Judges a choice among lettered options, made by letter, in words, or by a number or a formula."""

import re
from dataclasses import replace

from tutor.answers.judgement import BadKey, Judgement, unclear
from tutor.answers.keys import ChoiceKey
from tutor.answers.language.english import AUXILIARIES, PRONOUNS
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.language.meaning import Ideas, Interpreter, Meaning, is_subsequence, union
from tutor.answers.language.yes_no import is_bare, wavers, yes_or_no
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.amounts import read_unit
from tutor.answers.reading.directions import asking_sentence
from tutor.answers.reading.remarks import RemarkDetector, openings
from tutor.answers.reading.reply import Cut, Reply, opens_reason, read
from tutor.answers.reading.unread import Kind
from tutor.answers.strings import any_of, rewriter

_UNTELLING = AUXILIARIES | PRONOUNS | {",", "of"}
_RELATIONS = frozenset(["than", "befor", "after", "below", "abov"])
_WAYS, _TURNS = frozenset(["into", "out"]), frozenset(["or", "then", "if"])
# These say little, unless they take the place of "more" or "less".
_LIGHT = "keep make use put mean matter affect depend reach term level once time cause"
_NONE_AT_ALL = re.compile("(?i)(?:none|nothing) (?:at all|of)")
_WHOLE_WORDS = ("both", "neither", "none", "all", "nothing", "together")


class Options:
    def __init__(self, key: ChoiceKey, maths: dict[int, Kind], lexicon: Lexicon, ask: str) -> None:
        self._texts, self._maths, self._lexicon = (texts := key.options), maths, lexicon
        self.interpreter = Interpreter(lexicon, texts, ask)
        self.words = {word for text in texts for word in words_of(text)}
        meanings, asked = self.interpreter.examples, self.interpreter.question.ideas
        self._meanings = {i: m for i, m in enumerate(meanings) if not (i in maths and maths[i].has_unit)}
        self._ideas = union(meaning.ideas for meaning in self._meanings.values())
        self._right = union(meanings[texts.index(text)].ideas for text in key.right)
        self._common = frozenset.intersection(*(meaning.ideas for meaning in meanings))
        self._topics = lexicon.topics - lexicon.rivals_of(self._ideas | asked)
        self._light = frozenset(map(lexicon.stem, _LIGHT.split()))
        self._idle = lexicon.generic | self._topics | asked | self._light - self._ideas
        asking = self.interpreter.meaning(asking_sentence(ask))
        self._given = asked - self._ideas - (asked if PRONOUNS.intersection(asking.words) else asking.ideas)

    def unread(self, text: str) -> list[str]:
        """Returns the words that the options, the question and the glossary know nothing of."""
        if {self._by_value(text), self._by_head(text)} != {None} or not yes_or_no(text)[1]:
            return []
        unknown = self.interpreter.meaning(text).ideas - self._ideas - self._idle - self._lexicon.subject
        return [word for word in words_of(text) if len(word) > 1 and self._lexicon.stem(word) in unknown]

    def as_typed(self, text: str) -> int | None:
        if text in self._texts:
            return self._texts.index(text)
        return _only([i for i, option in enumerate(self._texts) if as_typed(option) == as_typed(text)])

    def find(self, text: str) -> int | None:
        found = (by(text) for by in (self.as_typed, self._by_value, self._by_yes_or_no, self._by_head))
        return next((index for index in found if index is not None), None)

    def in_one(self, text: str) -> bool:
        """Tells whether one option holds all the things that a text lists, so that they pick no others."""
        known = self.interpreter.meaning(text).ideas & self._ideas - self._idle
        return len(known) > 1 and any(known <= option.ideas for option in self._meanings.values())

    def others(self, index: int) -> Ideas:
        """Returns the ideas that would point away from an option."""
        return self._ideas - self.interpreter.examples[index].ideas - self._lexicon.generic - self._topics

    def is_turned(self, text: str, index: int) -> bool:
        """Tells whether a text holds an option's ideas in other roles, though a part of it may fit."""
        answer, option = self.interpreter.meaning(text), self.interpreter.examples[index]
        # To "The volume rises. What of the pressure?", "the volume falls" is about another thing.
        if option.has_pronoun and answer.words[1:] and answer.words[0] in self._given:
            return answer.ideas - option.ideas <= self._given
        return index not in self._maths and option.ideas == answer.ideas and answer.reverses(option)

    def goes_on(self, cut: Cut, index: int) -> bool:
        """Tells whether a tail is more of the answer: it fills a gap in the option, or leads to another."""
        head, tail = self.interpreter.meaning(cut.head), self.interpreter.meaning(cut.tail)
        alike = (other.ideas for other in self._meanings.values() if head.ideas & self._ideas <= other.ideas)
        if tail.ideas & (self._common - head.ideas - self._idle | union(alike) & self.others(index)):
            return True
        is_object = re.match("(?:the|an?) ", cut.tail) or _RELATIONS & {*head.words[-1:], *tail.words[:2]}
        is_gap = (is_object or cut.starts_detail) and self._unsaid(head, index)
        shares = [len(other.ideas & (head.ideas | tail.ideas)) for other in self.interpreter.examples]
        is_nearer = max(shares) > shares[index] and not (cut.runs_on or head.ideas <= self._lexicon.grades)
        is_more = is_nearer or is_gap and tail.ideas - (self._idle - self._ideas)
        return bool(is_more) and not (cut.mark or opens_reason(cut.tail))

    def goes_against(self, text: str, index: int) -> bool:
        """Tells whether some words deny an option, turn it round, or name its opposite."""
        answer, option = self.interpreter.meaning(text), self.interpreter.examples[index]
        opposed = (answer.ideas - answer.denied) & self._lexicon.rivals_of(option.ideas) & self._ideas
        return bool(opposed - option.ideas) or answer.disagrees(option) or self.is_turned(text, index)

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

    def _by_head(self, text: str) -> int | None:
        """Finds an option by all of a text, or by what comes before a detail: "the foot of the ramp"."""
        if (index := self._by_words(text)) is not None:
            return index
        for cut in (cut for cut in openings(text) if cut.starts_detail or cut.tail.startswith("of ")):
            if (index := self._by_words(cut.head)) is not None and not self.goes_on(cut, index):
                tail = self.interpreter.meaning(cut.tail)
                is_unread = not cut.starts_detail and tail.ideas - self._idle - self._ideas
                is_more = cut.qualifies or tail.parts[1:] or "no" in tail.words[1:]
                return None if is_unread or is_more or self._changes(tail, index) else index
        return None

    def _by_words(self, text: str) -> int | None:
        """Finds the one option that holds the most of what an answer says, fits it, and is named by it."""
        answer, options, generic = self.interpreter.meaning(text), self._meanings, self._lexicon.generic
        # To "Which forces act?", "no force does" is "none of them".
        if re.match(r"no \w|.*\bnot .*any\b", " ".join(answer.words)) and answer.ideas <= self._idle:
            for option in filter(_NONE_AT_ALL.match, self._texts):
                return self._texts.index(option)
        is_maths = self._maths and re.search(r"[*/^=+]|\w ?- ?\w|^[0-9.]+ ?\w*$", text)
        if is_maths or not (answer.ideas or text in _WHOLE_WORDS or answer.ways):
            return None
        known = answer.ideas & self._ideas - generic
        most = max((len(known & option.ideas) for option in options.values()), default=0)
        nearest = [i for i, option in options.items() if len(known & option.ideas) == most]
        holding = [i for i in nearest if self._fits(answer, i, is_alone=len(nearest) == 1)]
        said = [word for word in answer.words if word not in _UNTELLING]
        naming = [
            [i for i in holding if answer.ideas in options[i].parts[:1] and "and" not in options[i].words],
            [i for i in holding if answer.is_exclusive and options[i].is_exclusive and len(holding) > 1],
            [i for i in holding if known and options[i].ideas - generic - options[i].denied <= known],
        ]
        quoting = [i for i in holding if len(said) > bool(known) and is_subsequence(said, options[i].words)]
        telling = [i for i in holding if known - self._common and options[i].ideas - self._common <= known]
        # Each test narrows the field, unless it would empty it.
        for passing in (*naming, telling, quoting):
            holding = [i for i in holding if i in passing] or holding
        if (found := _only(holding)) is None or any(found in passing for passing in naming):
            return found
        is_opening = found in quoting and (not known or len(said) > 2 and options[found].words[0] == said[0])
        return found if is_opening or self._is_named(answer, found, is_alone=len(nearest) == 1) else None

    def _fits(self, answer: Meaning, index: int, is_alone: bool) -> bool:
        """Tells whether an answer leaves words out of an option or adds idle ones, but swaps none."""
        option, lexicon = self._meanings[index], self._lexicon
        is_whole = all(part & (option.ideas | self._ideas & lexicon.generic) for part in answer.parts)
        # "it stops at T4" is no shorter way to say "it stops before T4".
        said = [at for at, word in enumerate(option.words) if word in answer.ideas] or [0]
        dropped = set(option.words[said[0] : said[-1]]) - set(answer.words) - {"same"}
        strange = set(answer.words) - set(option.words)
        is_bent = dropped & (_RELATIONS | lexicon.grades) or strange & (self.words & _WAYS | _TURNS)
        is_bent = is_bent or dropped & self._light and strange & self._light
        if is_bent or not (is_whole and answer.agrees(option)) or self._changes(answer, index):
            return False
        added = self._added(answer, index) - self._idle - ({"after"} if "when" in option.words else set())
        # Not even a thing that the question names may take the place of the option's subject.
        subjects = {*answer.order[:1], *option.order[:1]} - (answer.ideas & option.ideas) - self._topics
        if len(subjects - lexicon.generic - self._light - _RELATIONS) > 1 and not option.has_pronoun:
            added |= answer.ideas & subjects
        # Beside "exactly half", "half" is not "less than half".
        if self._unsaid(answer, index) & lexicon.grades and (added or strange & self._light or not is_alone):
            return False
        # One other word does not make a wrong option right, unless it is a right option's.
        is_near = is_alone and len(added) == 1 and len(answer.ideas & option.ideas - lexicon.generic) > 1
        return not added or is_near and not (option.ideas <= self._right or added & self._right)

    def _changes(self, answer: Meaning, index: int) -> bool:
        """Tells whether an answer adds to an option an amount, a qualifier or an opposite."""
        lexicon, option, added = self._lexicon, self.interpreter.examples[index], self._added(answer, index)
        unasked = added - self.interpreter.question.ideas
        is_qualified = unasked & (lexicon.grades | lexicon.qualifiers) or not all(map(str.isalpha, unasked))
        rivals = lexicon.rivals_of(option.ideas) & (added | option.ideas)
        is_opposed = any(answer.words.count(idea) > option.words.count(idea) for idea in rivals)
        return bool(is_qualified or is_opposed)

    def _added(self, answer: Meaning, index: int) -> Ideas:
        """Returns what an answer adds to an option, but for the rest of a name: "gravitational" is "GPE"."""
        own = self.interpreter.examples[index].ideas
        names = union(name for name in self._lexicon.names if name <= answer.ideas and name & own)
        names -= self._ideas | self._lexicon.rivals_of(own - answer.ideas)
        return answer.ideas - own - self._lexicon.generic - names

    def _unsaid(self, answer: Meaning, index: int) -> Ideas:
        """Returns what an answer leaves out of those clauses of an option that it draws on."""
        parts = self.interpreter.examples[index].parts
        return union(part for part in parts if part & answer.ideas) - answer.ideas - self._idle

    def _is_named(self, answer: Meaning, index: int, is_alone: bool = False) -> bool:
        """Tells whether an answer names each item of an option, and enough of what sets the option apart."""
        option, meaning = self._meanings[index], self.interpreter.meaning
        items = re.split(r", |\band\b(?! is)", self._texts[index]) if "and" in option.words else []
        items += option.subject - self._idle - self._common if answer.ideas <= self._lexicon.grades else []
        if not all(map(answer.ideas.intersection, filter(None, (meaning(item).ideas for item in items)))):
            return False
        others = union(other.ideas for i, other in self._meanings.items() if i != index)
        order = [idea for idea in option.order if idea not in self._lexicon.generic]
        own = [idea for idea in order if idea not in others] or order
        said, shared = answer.ideas.intersection(own), answer.ideas & option.ideas - self._idle
        is_enough = 3 * len(said) >= len(own) and not said <= self._lexicon.topics | self._common
        is_telling = is_alone and len(shared) > (option.ideas <= self._right)
        return is_telling or bool(said) and (own[0] in said or is_enough)


def _only(indexes: list[int]) -> int | None:
    return indexes[0] if len(indexes) == 1 else None


_LEADS = any_of("""
    it'?s | it is | it | that'?s | that is | they'?re | they are | is | (?:must|has to|should|would|gotta) be
    just | only | yes | yeah | both(?= .* and ) | options? | choices? | letters? | number | the | say
""")
_TAILS = "only|too|as well|also|again|(?:is|are|seems?) (?:right|correct|true|it)|one|option|choice"
_bare = rewriter((rf"^(?:{_LEADS}\b[ ,:]*)*|(?: (?:{_TAILS}))+$", ""))
_SEPARATOR = re.compile(r"(?i)[,;&+]|(?<=[a-z]{3})/|\b(?:and|plus|also|as well as)\b| (?=[b-h]\b\)? \w{3})")
_BUT = r"(?<=all )but|(?<=thing )but|(?<=, )no(?= \w+$)"
_EXCEPT = re.compile(rf"(?i)\b(?:but not|and not|not|except(?: for)?|apart from|other than|{_BUT})\b")
_OF_THEM = "(?: (?:of|them|the|these|those|above|options|three|four|five|[345]))*"
_ALL = re.compile(rf"(?:all|every(?:thing| ?one)?|each){_OF_THEM}")
_NONE = re.compile(rf"(?:none(?= )|neither){_OF_THEM}")
_OPENS_COMMENT = re.compile(r".[).:]|.\W+(?:its?|they|there|that|s?he)\b")
_LABELLED = re.compile(r"(?i)\(?([a-z])(?:[).:,]| ?[-=]| )\s*(.+)")
_DOUBTS = re.compile(r"(?i)\b(?:or|wrong|false)\b|^(?:(?:is|can?) ?n[o']?t|not)\b|\b[b-h]\b(?! ?=)|\ba\W*$")
_ORDINALS = ("first 1st 1", "second 2nd 2", "third 3rd 3", "fourth 4th 4", "fifth 5th 5", "sixth 6th 6")
# "the first one" may be the first in the list, and not the option with "first" in it.
_PLACE = re.compile(r"^(?:the )?(?:first|second|third) (?:one|option|choice)(?: you \w+| listed)?$")
_NO_OPTION = unclear("no_option", "I could not tell which you mean.")
_SEVERAL = unclear("several_answers", "I could not tell which of those you mean.")

Picked = frozenset[int]


class _Undecided(Exception):
    """The answer points two ways."""


class ChoiceJudge(Kind):
    def __init__(self, key: ChoiceKey, maths: dict[int, Kind], lexicon: Lexicon, question: str) -> None:
        self._key, self._texts, self._letters = key, key.options, list(key.letters)
        if len(set(self._texts)) != len(self._texts) or len(self._texts) > len(self._letters):
            raise BadKey("A choice key needs at most 26 options, all different.")
        for text in set(key.right) - set(self._texts):
            raise BadKey(f"The right answer {text!r} is not among the options. Repeat its text exactly.")
        self._wants_several = len(set(key.right)) > 1
        self._options = Options(key, maths, lexicon, question)
        self._remarks = RemarkDetector(self._options.interpreter)
        listed = " ".join(map(plain_symbols, self._texts))
        self._most_parts = len(self._texts) + len(_SEPARATOR.findall(listed)) + 6
        # In "T3", "flag 3" and "the third flag", the 3 labels a thing and is not an option's place.
        ordinals = {n[-1]: n.split()[0] for n in _ORDINALS if n.split()[0] in self._options.words}
        self._labels = {found[1]: found[0] for found in re.finditer(r"\b[A-Za-z]([0-9])\b", listed)}
        self._labels = self._labels or (ordinals if len(ordinals) > 1 else {})
        self._has_digits = bool(self._labels or re.search(r"(?<![0-9^])[0-9]", listed))

    def judge(self, reply: Reply) -> Judgement:
        if len(_SEPARATOR.findall(reply.typed)) > self._most_parts:
            return _NO_OPTION
        try:
            picked = self._read(reply)
        except _Undecided:
            return _SEVERAL
        return _NO_OPTION if picked is None else self._verdict(picked, reply)

    def unread(self, text: str) -> list[str]:
        text = self._with_labels(text)
        return [] if self._by_letters(re.sub(" or |/", " ", text)) else self._options.unread(text)

    def judge_loosely(self, reply: Reply, first: Judgement) -> Judgement | None:
        """Judges an answer that runs on into a remark, after the `first` judgement was unclear."""
        for cut in () if self._wants_several or first == _SEVERAL else openings(reply.text):
            if (found := self._options.find(cut.head)) is None or self._options.goes_on(cut, found):
                continue
            is_alone = self._options.find(cut.tail) in (None, found)
            if is_alone and self._remarks.is_remark(cut, self._options.others(found)):
                return replace(self._verdict(frozenset([found]), reply), because=cut.tail)
        return None

    def _verdict(self, picked: Picked, reply: Reply) -> Judgement:
        """Marks the options, and says which they are unless the line plainly does."""
        if any(self._options.is_turned(reply.text, index) for index in picked):
            return _NO_OPTION
        judgement = self._key.pick(picked)
        by_letter = not re.search(r"[0-9]|[a-z]{2}", re.sub(r"\band\b", "", reply.claim.lower()))
        is_plain = by_letter or self._options.as_typed(reply.typed) is not None
        return judgement if is_plain else replace(judgement, reading="; ".join(judgement.chosen))

    def _read(self, reply: Reply) -> Picked | None:
        text, claim = reply.text, reply.claim
        for whole in (reply.typed, text):
            if (typed := self._options.as_typed(whole)) is not None:
                return frozenset([typed])
        if (labelled := self._with_labels(claim)) != claim:
            return self._by_parts(labelled)
        # "none, as it acts across the motion" may need its reason to be told from another option.
        is_premise = reply.reason and text.startswith(reply.reason)
        whole = text if is_premise else f"{claim}, {reply.reason}".strip(", ")
        if claim != text and not _LABELLED.match(claim) and (found := self._options.find(whole)) is not None:
            return frozenset([found])
        # In "A, so B", either may be the choice.
        picked = self._by_parts(claim or whole)
        premise = self._options.find(reply.reason) if is_premise else None
        return picked if premise is None or picked == {premise} else None

    def _with_labels(self, claim: str) -> str:
        """Turns "1 and 3" into "T1 and T3", where the options number things."""
        digits, labels = re.findall("[0-9]", claim), self._labels
        if not re.fullmatch(r"[0-9](?:(?:[ ,&+]|and|to)+[0-9])*", claim) or not labels.keys() >= set(digits):
            return claim
        # A lone digit may as well be the place of an option that only mentions the label.
        is_named = any(re.search(rf"^{labels[claim[0]]}\b|\({labels[claim[0]]}\)$", t) for t in self._texts)
        return " and ".join(labels[digit] for digit in digits) if len(digits) > 1 or is_named else claim

    def _by_letters(self, text: str) -> Picked | None:
        text = re.sub(r"\b(?:options?|choices?|letters?|the|one|as well as|then)\b", " ", _bare(text).lower())
        text = re.sub(r"\bfirst (?:two|2)\b", "a b", text)
        if self._wants_several and (span := re.fullmatch(r"([a-z]) ?(?:to|through|thru|-) ?([a-z])", text)):
            text = " ".join(chr(code) for code in range(ord(span[1]), ord(span[2]) + 1))
        words = [word for word in re.split(r"[\s,;&+/().'#]+", text) if word not in ("", "and", "n", "plus")]
        # The word "ad" picks two options, but "bad" is a word.
        if len(words) == 1 and set(run := list(words[0])) <= set(self._letters):
            is_run = len(set(run)) == 1 or self._wants_several and (len(run) == 2 or run == sorted(set(run)))
            words = run if is_run and words[0] not in self._options.words else words
        indexes = [self._index(word) for word in words if word != "or"]
        picked = frozenset(index for index in indexes if index is not None)
        if not indexes or None in indexes:
            return None
        if len(picked) > 1 and ("or" in words or "/" in text and not self._wants_several):
            raise _Undecided
        return picked

    def _index(self, word: str) -> int | None:
        if word in self._letters:
            return self._letters.index(word)
        if word in self._options.words or word.isdigit() and self._has_digits:
            return None
        if word == "last" or word == "middle" and len(self._texts) == 3:
            return len(self._texts) - 1 if word == "last" else 1
        places = enumerate(_ORDINALS[: len(self._texts)])
        return next((index for index, names in places if word in names.split()), None)

    def _by_parts(self, text: str) -> Picked | None:
        """Reads "gravity and d", "all but friction", "b, not c"."""
        if (picked := self._one_part(text)) is not None:
            return picked
        if re.search(r"(?i)\bor\b", text):
            raise _Undecided
        kept, *dropped = _EXCEPT.split(text, maxsplit=1)
        if dropped and not _bare(kept).strip(" ,"):
            *dropped, kept = re.split(r",|\bbut\b", dropped[0])
        picked, excluded = self._listed(kept), self._listed(dropped[0]) if dropped else frozenset()
        if picked is None or excluded is None or picked & excluded and len(picked) < len(self._texts):
            return None
        return picked - excluded if dropped or kept == text else None

    def _listed(self, text: str) -> Picked | None:
        if (picked := self._one_part(text.strip(" ,"))) is not None:
            return picked
        parts = [self._one_part(part.strip()) for part in _SEPARATOR.split(text) if part.strip()]
        is_list = self._wants_several or not (self._options.in_one(text) or read(text).comment.tail)
        if len(parts) > 1 and None not in parts and is_list:
            return frozenset().union(*filter(None, parts))
        return self._options.find_several(text) if self._wants_several else None

    def _one_part(self, text: str) -> Picked | None:
        bare = _bare(text).lower()
        if (letters := self._by_letters(text)) is not None:
            return letters
        if _PLACE.search(bare) and not self._labels:
            raise _Undecided
        if (found := self._options.find(text)) is not None:
            return frozenset([found])
        is_all = _ALL.fullmatch(bare) and (self._wants_several or "and" not in self._options.words)
        if is_all or bare == "both" and len(self._texts) == 2:
            return frozenset(range(len(self._texts)))
        if bare.startswith("both ") and self._wants_several and not _SEPARATOR.search(bare):
            return self._options.find_several(bare)
        return frozenset() if _NONE.fullmatch(bare) else self._labelled(bare)

    def _labelled(self, text: str) -> Picked | None:
        """Reads "b) gravity" or "gravity (b)". The letter counts unless the words go against it."""
        found = _LABELLED.fullmatch(re.sub(r"^(.+?)(?: \(|, | - )([a-z])\)?$", r"\2) \1", text))
        if not found or found[1] not in self._letters or _SEPARATOR.match(found[2]):
            return None
        index, words, named = self._letters.index(found[1]), found[2], self._options.find(found[2])
        if named == index or as_typed(self._texts[index]).startswith(words):
            return frozenset([index])
        if re.match(r"a (?![-=(]|its?\b)", found[0]) or named is not None and found[0][1] == ",":
            return None
        if named is not None:
            raise _Undecided
        is_comment = _OPENS_COMMENT.match(found[0]) or " " in words and not self._wants_several
        is_doubted = _DOUBTS.search(words) or not is_comment or self._wants_several and " and " in words
        return None if is_doubted or self._options.goes_against(words, index) else frozenset([index])
