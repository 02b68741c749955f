"""Judges a choice among lettered options, made by letter or in words."""

import re
from dataclasses import replace

from tutor.answers.judgement import BadKey, Judgement, unclear
from tutor.answers.keys import ChoiceKey
from tutor.answers.kinds import ValueJudge
from tutor.answers.kinds.options import Options
from tutor.answers.language.lexicon import Lexicon
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.remarks import RemarkDetector, openings
from tutor.answers.reading.reply import Reply
from tutor.answers.strings import any_of

_LEADS = any_of("""
    it'?s | it is | it | that'?s | that is | they'?re | they are | is | (?:must|has to|should|would|gotta) be
    just | only | yes | yeah | both(?= .* and ) | options? | choices? | letters? | number | the | say
""")
_TAILS = "only|too|as well|also|again|(?:is|are|seems?) (?:right|correct|true|it)|one|option|choice"
_AROUND = re.compile(rf"(?i)^(?:{_LEADS}\b[ ,:]*)*|(?: (?:{_TAILS}))+$")
_SEPARATOR = re.compile(r"(?i)[,;&+]|(?<=[a-z]{3})/|\b(?:and|plus|also|as well as)\b| (?=[b-h]\b\)? \w{3})")
_EXCEPT = re.compile(r"(?i)\b(?:but not|and not|but|not|except(?: for)?|apart from|other than)\b")
_OF_THEM = "(?: (?:of|them|the|these|those|above|options|three|four|five|[345]))*"
_ALL = re.compile(rf"(?:all|every(?:thing| ?one)?|each){_OF_THEM}")
_NONE = re.compile(rf"(?:none(?= )|neither){_OF_THEM}")
_OPENS_COMMENT = re.compile(r".[).:]|.\W+(?:its?|they|there|that|s?he)\b")
_LABELLED = re.compile(r"(?i)\(?([a-z])(?:[).:,]| ?[-=]| )\s*(.+)")
_DOUBTS = re.compile(r"(?i)\b(?:or|wrong|false)\b|^(?:(?:is|can?) ?n[o']?t|not)\b|\b[b-h]\b(?! ?=)|\ba\W*$")
_LONGEST_HEAD = 4
_ROOM_FOR_REMARKS = 200
_ORDINALS = ("first 1st 1", "second 2nd 2", "third 3rd 3", "fourth 4th 4", "fifth 5th 5", "sixth 6th 6")
_NO_OPTION = unclear("no_option", "I could not tell which you mean.")
_SEVERAL = unclear("several_answers", "I could not tell which of those you mean.")

Picked = frozenset[int]


class _Undecided(Exception):
    """The answer points two ways."""


class ChoiceJudge:
    def __init__(self, key: ChoiceKey, maths: dict[int, ValueJudge], lexicon: Lexicon, question: str) -> None:
        self._key, self._texts, self._letters = key, key.options, list(key.letters)
        if len(set(self._texts)) != len(self._texts) or len(self._texts) > len(self._letters):
            raise BadKey("A choice key needs at most 26 options, all different.")
        for text in set(key.right) - set(self._texts):
            raise BadKey(f"The right answer {text!r} is not among the options. Repeat its text exactly.")
        self._wants_several = len(set(key.right)) > 1
        self._options = Options(self._texts, maths, lexicon, question)
        self._remarks = RemarkDetector(self._options.interpreter)
        listed = " ".join(map(plain_symbols, self._texts))
        self._longest = _ROOM_FOR_REMARKS + len(listed)
        self._most_parts = len(self._texts) + len(_SEPARATOR.findall(listed)) + 6
        # In "T3", "flag 3" and "the third flag", the 3 labels a thing and is not an option's place.
        ordinals = {n[-1]: n.split()[0] for n in _ORDINALS if n.split()[0] in self._options.words}
        self._labels = {found[1]: found[0] for found in re.finditer(r"\b[A-Za-z]([0-9])\b", listed)}
        self._labels = self._labels or (ordinals if len(ordinals) > 1 else {})
        self._has_digits = bool(self._labels or re.search(r"(?<![0-9^])[0-9]", listed))

    def judge(self, reply: Reply) -> Judgement:
        if len(reply.typed) > self._longest or len(_SEPARATOR.findall(reply.typed)) > self._most_parts:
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
        is_open = len(reply.text) <= self._longest and not self._wants_several and first != _SEVERAL
        for cut in openings(reply.text) if is_open else ():
            found = self._options.find(cut.head) if len(cut.head.split()) <= _LONGEST_HEAD else None
            is_alone = found is not None and not self._options.goes_on(cut, found)
            if found is not None and is_alone and self._remarks.is_remark(cut, self._options.others(found)):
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
        if claim != text and not _LABELLED.match(claim) and (fitting := self._options.find(text)) is not None:
            return frozenset([fitting])
        return self._by_parts(claim or text)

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
        if len(parts) > 1 and None not in parts:
            return frozenset().union(*filter(None, parts))
        return self._options.find_several(text) if self._wants_several else None

    def _one_part(self, text: str) -> Picked | None:
        bare = _bare(text).lower()
        if (letters := self._by_letters(text)) is not None:
            return letters
        if (found := self._options.find(text)) is not None:
            return frozenset([found])
        if _ALL.fullmatch(bare) or bare == "both" and len(self._texts) == 2:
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


def _bare(text: str) -> str:
    return _AROUND.sub("", text)
