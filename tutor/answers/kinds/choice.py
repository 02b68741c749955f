"""Judges a choice among lettered options, made by letter or in words."""

import re
import string
from dataclasses import replace

from tutor.answers.judgement import BadKey, Judgement, unclear
from tutor.answers.keys import ChoiceKey
from tutor.answers.kinds import ValueJudge
from tutor.answers.kinds.options import Options
from tutor.answers.language.english import NEGATORS
from tutor.answers.language.lexicon import Lexicon, words_of
from tutor.answers.maths.notation import as_typed, plain_symbols
from tutor.answers.reading.cuts import Cut
from tutor.answers.reading.remarks import openings
from tutor.answers.reading.reply import Reply
from tutor.answers.strings import any_of

_LEADS = any_of("""
    it'?s | it is | it | that'?s | that is | they'?re | they are | is | (?:must|has to|should|would|gotta) be
    just | only | yes | yeah | both(?= .* and ) | options? | choices? | letters? | number | the | say
""")
_LEAD_IN = re.compile(rf"(?:{_LEADS}\b[ ,:]*)*", re.IGNORECASE)
_TAIL = re.compile(
    r"(?: (?:only|too|as well|also|again|(?:is|are|seems?) (?:right|correct|true|it)|one|option|choice))+$",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[,;&+]|\b(?:and|plus|also|as well as)\b| (?=[b-h]\b\)? \w{3})", re.IGNORECASE)
_EXCEPT = re.compile(r"\b(?:but not|and not|but|not|except(?: for)?|apart from|other than)\b", re.IGNORECASE)
_OF_THEM = "(?: (?:of|them|the|these|those|above|options|three|four|five|[345]))*"
_ALL = re.compile(rf"(?:all|every(?:thing| ?one)?|each){_OF_THEM}")
_NONE = re.compile(rf"(?:none(?= )|neither){_OF_THEM}")
_LABELLED = re.compile(r"\(?([a-z])(?:[).:,]| ?[-=]| )\s*(.+)", re.IGNORECASE)
_DOUBTS = re.compile(
    r"\b(?:or|and|wrong|false)\b|^(?:is ?n[o']?t|not)\b|\b[b-h]\b(?! ?=)|\ba\W*$", re.IGNORECASE
)
_OTHER_LETTER = re.compile(r"\bor\b|^(?:is ?n[o']?t|not|is wrong)\b|\b[b-h]\b(?! ?=)|\ba\W*$", re.IGNORECASE)
_LONGEST_HEAD = 4
_ROOM_FOR_REMARKS = 200
_ORDINALS = ("first 1st 1", "second 2nd 2", "third 3rd 3", "fourth 4th 4", "fifth 5th 5", "sixth 6th 6")
_NO_OPTION = unclear("no_option", "I could not tell which you mean. Type the letter of your choice.")
_SEVERAL = unclear(
    "several_answers", "I could not tell which of those you mean. Type just the letter or letters."
)

Picked = frozenset[int]


class _Undecided(Exception):
    """The answer points two ways."""


class ChoiceJudge:
    def __init__(
        self,
        key: ChoiceKey,
        values: dict[int, ValueJudge],
        lexicon: Lexicon,
        question: str,
    ) -> None:
        self._key, options, right = key, key.options, key.right
        if len(options) > len(string.ascii_lowercase) or len(set(options)) < len(options):
            raise BadKey("A choice key needs at most 26 options, all different.")
        for text in set(right) - set(options):
            raise BadKey(
                f"The right answer {text!r} is not among the options. Repeat the option's text exactly."
            )
        self._texts = options
        self._right = frozenset(map(options.index, right))
        self._letters = string.ascii_lowercase[: len(options)]
        self._options = Options(options, values, lexicon, question)
        self._longest = _ROOM_FOR_REMARKS + sum(map(len, options))
        self._most_parts = len(options) + len(_SEPARATOR.findall(" ".join(options))) + 6
        listed = " ".join(map(plain_symbols, options))
        self._has_digits = bool(re.search(r"(?<![0-9^])[0-9]", listed))
        # In "T3", "flag 3" and "the third flag", the 3 labels a thing and is not an option's place.
        self._labels = {found[1]: found[0] for found in re.finditer(r"\b[A-Za-z]([0-9])\b", listed)}
        ordinals = {names.split()[2]: names.split()[0] for names in _ORDINALS}
        self._ordinals = {
            digit: word for digit, word in ordinals.items() if re.search(rf"(?i)\b{word}\b", listed)
        }

    def judge(self, reply: Reply) -> Judgement:
        answer = reply.typed
        if len(answer) > self._longest or len(_SEPARATOR.findall(answer)) > self._most_parts:
            return _NO_OPTION
        try:
            picked, by_letter = self._read(reply)
        except _Undecided:
            return _SEVERAL
        if picked is None:
            return _NO_OPTION
        return self._verdict(picked, by_letter or self._options.as_typed(answer) is not None)

    def judge_loosely(self, reply: Reply, first: Judgement) -> Judgement | None:
        """Judges a loose paraphrase, or a run-on remark, after the `first` judgement was unclear."""
        text = reply.text
        if len(text) > self._longest or len(self._right) > 1 or first != _NO_OPTION:
            return None
        if (gist := self._options.find_loosely(text)) is not None and not re.match(r"(?i)[b-h]\b", text):
            return self._verdict(frozenset([gist]), is_plain=False)
        for cut in openings(text):
            if len(cut.head.split()) <= _LONGEST_HEAD and (found := self._options.find(cut.head)) is not None:
                picked = frozenset([found])
                is_remark = self._options.remarks.is_remark(cut, self._options.only_in_others(picked))
                if is_remark and not self._options.echoes_another(cut.tail, found):
                    return replace(self._verdict(picked, is_plain=False), because=cut.tail)
        return None

    def _verdict(self, picked: Picked, is_plain: bool) -> Judgement:
        judgement = self._key.pick(picked)
        return judgement if is_plain else replace(judgement, reading="; ".join(judgement.chosen))

    def _read(self, reply: Reply) -> tuple[Picked | None, bool]:
        """The options picked, and whether that was by letter alone."""
        text, claim = reply.text, reply.claim
        for whole in (reply.typed, text):
            typed = self._options.as_typed(whole)
            if typed is not None and not (
                len(whole) == 1 and whole in self._letters and whole not in self._texts
            ):
                return frozenset([typed]), False
        if (labelled := self._with_labels(claim)) != claim:
            return self._by_parts(labelled), False
        letters = self._by_letters(claim)
        if letters is not None and (len(claim) == 1 or self._options.same_ideas(claim) is None):
            return letters, not re.search(r"[0-9]|[a-z]{2}", re.sub(r"\band\b", "", claim.lower()))
        if (same := self._options.same_ideas(text)) is not None:
            return frozenset([same]), False
        # "none, as it acts across the motion" may need its reason to be told from another option.
        if claim != text and not _LABELLED.match(claim) and (fitting := self._options.find(text)) is not None:
            return frozenset([fitting]), False
        picked = self._by_parts(claim or text)
        return self._before_comment(reply.comment) if picked is None else picked, False

    def _with_labels(self, claim: str) -> str:
        """Turns "1 and 3" into "T1 and T3", where the options number things."""
        digits = re.findall("[0-9]", claim)
        labels = self._labels or (self._ordinals if len(self._ordinals) > 1 else {})
        if not re.fullmatch(r"[0-9](?:(?:[ ,&+]|and|to)+[0-9])*", claim) or not labels.keys() >= set(digits):
            return claim
        # A lone digit may as well be the place of an option that only mentions the label.
        is_named = any(
            re.search(rf"^{labels[digits[0]]}\b|\({labels[digits[0]]}\)$", text) for text in self._texts
        )
        return (
            re.sub("[0-9]", lambda digit: labels[digit[0]], claim) if len(digits) > 1 or is_named else claim
        )

    def _before_comment(self, cut: Cut) -> Picked | None:
        """As in "negative, it opposes the motion", unless the comment names another option."""
        opening, comment = cut.head, cut.tail.rstrip(")")
        adds = r"\b(?:too|also|as well)\b" + (r"|\b(?:and|[b-h])\b" if len(self._right) > 1 else "")
        picked = self._by_parts(opening) if comment and not re.search(adds, comment, re.IGNORECASE) else None
        if picked is not None and self._options.find(comment) not in (None, *picked):
            raise _Undecided
        return picked

    def _by_letters(self, text: str) -> Picked | None:
        text = re.sub(r"\b(?:options?|choices?|letters?|the|one|as well as|then)\b", " ", _bare(text).lower())
        text = re.sub(r"\bfirst (?:two|2)\b", "a b", text)
        span = re.fullmatch(r"([a-z]) ?(?:to|through|thru|-) ?([a-z])", text)
        if span and len(self._right) > 1:
            text = " ".join(chr(code) for code in range(ord(span[1]), ord(span[2]) + 1))
        words = [word for word in re.split(r"[\s,;&+/().'#]+", text) if word not in ("", "and", "n", "plus")]
        if len(words) == 1 and self._is_run_of_letters(words[0]):
            words = list(words[0])
        indexes = [self._index(word) for word in words if word != "or"]
        if not indexes or None in indexes:
            return None
        picked = frozenset(index for index in indexes if index is not None)
        if len(picked) > 1 and ("or" in words or "/" in text and len(self._right) == 1):
            raise _Undecided
        return picked

    def _is_run_of_letters(self, word: str) -> bool:
        """The word "ad" picks two options, but "bad" is a word."""
        if not set(word) <= set(self._letters):
            return False
        return (
            len(set(word)) == 1
            or len(self._right) > 1
            and (len(word) == 2 or list(word) == sorted(set(word)))
        )

    def _index(self, word: str) -> int | None:
        if len(word) == 1 and word in self._letters:
            return self._letters.index(word)
        if (
            self._options.uses(word)
            or word.isdigit()
            and (self._has_digits or len(self._ordinals) > 1 or self._options.are_amounts)
        ):
            return None
        if word == "last" or word == "middle" and len(self._texts) == 3:
            return len(self._texts) - 1 if word == "last" else 1
        return next(
            (i for i, names in enumerate(_ORDINALS[: len(self._texts)]) if word in names.split()), None
        )

    def _by_parts(self, text: str) -> Picked | None:
        """As in "gravity and d", "all but friction", "b, not c"."""
        if (picked := self._one_part(text)) is not None:
            return picked
        if re.search(r"\bor\b", text, re.IGNORECASE):
            raise _Undecided
        kept, *dropped = _EXCEPT.split(text, maxsplit=1)
        if dropped and not _bare(kept).strip(" ,"):
            *dropped, kept = re.split(r",|\bbut\b", dropped[0])
        if dropped:
            picked, excluded = self._listed(kept), self._listed(dropped[0])
            if picked is None or excluded is None or picked & excluded and len(picked) < len(self._texts):
                return None
            return picked - excluded
        return self._listed(text)

    def _listed(self, text: str) -> Picked | None:
        if (picked := self._one_part(text.strip(" ,"))) is not None:
            return picked
        parts = [self._one_part(part.strip()) for part in _SEPARATOR.split(text) if part.strip()]
        if len(parts) > 1 and None not in parts:
            return frozenset().union(*filter(None, parts))
        return self._options.find_several(text) if len(self._right) > 1 else None

    def _one_part(self, text: str) -> Picked | None:
        bare = _bare(text)
        if (letters := self._by_letters(text)) is not None:
            return letters
        if (found := self._options.find(text)) is not None:
            return frozenset([found])
        if _ALL.fullmatch(bare.lower()) or bare.lower() == "both" and len(self._texts) == 2:
            return frozenset(range(len(self._texts)))
        if (both := re.fullmatch(r"(?i)(?:both|the (?:two|2)) (?:the )?(\w+s)", bare)) and len(
            self._right
        ) > 1:
            return self._options.find_pair(both[1])
        if _NONE.fullmatch(bare.lower()):
            return frozenset()
        return self._labelled(bare)

    def _labelled(self, text: str) -> Picked | None:
        """In "b) gravity" or "gravity (b)", the letter counts unless the words name another option."""
        if after := re.fullmatch(r"(.+?)(?: \(|, | - )([a-z])\)?", text, re.IGNORECASE):
            text = f"{after[2]}) {after[1]}"
        found = _LABELLED.fullmatch(text)
        if not found or found[1].lower() not in self._letters:
            return None
        index, words = self._letters.index(found[1].lower()), found[2]
        if _SEPARATOR.match(words):
            return None
        named = self._options.find(words)
        if named == index or as_typed(self._texts[index]).startswith(as_typed(words)):
            return frozenset([index])
        leaning = self._options.leaning(words, index) if len(self._right) == 1 else 0
        if leaning == 1 and named is None and text[:2].lower() != "a " and not _OTHER_LETTER.search(words):
            return frozenset([index])
        is_article = text[:2].lower() == "a " and not re.match(r"(?i)[-=(]|it\b|its\b", text[2:])
        if is_article or named is not None and text[1] == ",":
            return None
        if named is not None:
            raise _Undecided
        is_comment = re.match(r"(?i)(?:it|its|they|the|there|that|she|he)\b", words) or text[1] in ").:"
        is_plain = len(words.split()) > 1 and NEGATORS.isdisjoint(words_of(words))
        is_comment = is_comment or len(self._right) == 1 and leaning == 0 and is_plain
        return frozenset([index]) if is_comment and not _DOUBTS.search(words) else None


def _bare(text: str) -> str:
    text = plain_symbols(text)
    lead_in = _LEAD_IN.match(text)
    return _TAIL.sub("", text[lead_in.end() if lead_in else 0 :])
