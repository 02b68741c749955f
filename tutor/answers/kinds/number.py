"""Judges a number with its unit."""

import functools
import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.answers.judgement import DENIED, SEVERAL, BadKey, ExpressionError, Judgement, unclear
from tutor.answers.keys import DEFAULT_TOLERANCE, NumberKey
from tutor.answers.language.english import MODIFIERS, PREPOSITIONS, PRONOUNS, SMALL_WORDS
from tutor.answers.language.glossary import Glossary
from tutor.answers.language.lexicon import lexicon_of, words_of
from tutor.answers.maths.authoring import NUMBER, split_quantity, unit_size
from tutor.answers.maths.notation import plain_temperatures
from tutor.answers.maths.spelling import digits_for_words, spellings
from tutor.answers.maths.units import DIMENSIONLESS, TEMPERATURE, ZEROS, Quantity
from tutor.answers.reading import amounts, directions
from tutor.answers.reading.amounts import Amount, Mention, mentions, read_amount, read_unit
from tutor.answers.reading.directions import CHANGE, DIRECTIONS, LEVELS, TURNS
from tutor.answers.reading.reply import Reply, cuts, read
from tutor.answers.reading.unread import Kind, is_plain
from tutor.answers.strings import rewriter

MAX_AMOUNTS = 12
_ROUNDOFF = 1e-9
_ALTERNATIVES = frozenset(["or", "else", "unless", "otherwise"])
_LISTING = frozenset([",", ";", "and", "to"])
_NEUTRAL = """
    , ; : . ' = ( ) ~ answer result value total about around roughly exactly calculated found work equal give
    chance probability ratio odds factor times unit dollar euro pound buck per left remain need take move
    than become before earlier make there by compared original same constant climb reach travel cover
    produce generated stored use taken spent net ish rounded
"""
_LINK = frozenset(["is", "are", "was", "be", "has", "have", "=", ":"])
_OPENS_PHRASE = PREPOSITIONS | LEVELS | {"of", "for", "to", "along", "against", "using", "ignoring"}
_OPERATION = re.compile(r"^(?:(?:for )?each|every|(?:more|less) than|too|on top|is not)\b")
_RATIO = r"(?<![\w.:])([0-9.]+) ?(?::|to) ?([0-9.]+)(?![\w.:])"
# If a wrong answer would not be wrong when read in one of these ways, the student is asked again.
_DOUBTS = {
    "lost_exponent": rewriter((r"(?<=[0-9])( ?[*x] ?10) ?(?=[1-9][0-9]?\b(?![.,][0-9]))", r"\1^")),
    "ambiguous_comma": rewriter((r"(?<=[0-9])(?<!\b0)[,.](?=[0-9]{3}\b)", lambda f: "." * (f[0] == ","))),
    "percent": rewriter((" ?percent$", "")),
    "other_unit": rewriter((r"(?<=[0-9]) ?(m?)m$", r" \1M")),
}
_PLAINLY = "I can read that two ways. Check its powers (^), its decimal point and its unit."
_NAMED_UNIT = re.compile(r"\bin ([\w/^*]+(?: per \w+)?) ?[?.,]|\b[Hh]ow many (\w+(?: per \w+)?)")
_CHANGE = re.compile(r"\b(?:change|difference|delta ?t|by how m\w+|how much \w+er)\b")
_ASKS_SIZE = re.compile(
    r"\b(?:how (?:far|fast|high|low|long|deep|big|large|hard|strong|quickly)"
    r"|size|magnitude|angle|speed|distance|length|depth)\b"
)
_LATER_CLAUSE = re.compile(r"([0-9].*?) (?:it|s?he|they|when|while|after|before|as)\b.*")
_DENIAL = re.compile(r"(?i)(?:\b(?:no|not|non|never|without)|n't|(?:es|id|is|wo|do)nt)\b(?! ?[-0-9.,]|$)")
_DEGREES = r"(?i)(?<![a-z])deg(?:ree)?s?\b"
_WHICH_WAY = unclear("direction_in_words", "Give it as one number, with a sign in place of the words.")
_MISSING_UNIT = Judgement("incomplete", "missing_unit", "The number needs its unit.")


class NumberJudge(Kind):
    def __init__(self, key: NumberKey, glossary: Glossary, question: str, slack: float = 0) -> None:
        """`slack`, in SI units, replaces the key's tolerance."""
        value, unit = split_quantity(str(key["number"]), f"{NUMBER}(?:/{NUMBER})?")
        tolerance, axis = key.tolerance, str(key.get("axis") or "")
        self._unit = unit_size(unit)
        self._key = Quantity(value) * self._unit
        self.has_unit = bool(unit)
        self._is_percentage = unit == "percent"
        self._slack = slack or tolerance * abs(self._key.value)
        # Rounding may move an end of an interval only a little.
        self._most_rounding = 0 if tolerance < DEFAULT_TOLERANCE else 3 * slack or abs(self._key.value) / 10
        self._is_pure = self._key.dimension == DIMENSIONLESS
        self._glossary, self._lexicon = glossary, lexicon_of(glossary)
        names = (found[1] or found[2] for found in _NAMED_UNIT.finditer(question if unit else ""))
        self._asked_unit = next((n for n in names if (u := read_unit(n)) and u.is_close(self._unit)), "")
        self._zero = ZEROS.get(unit, 0.0)
        self._question, self._asked = question, directions.asking_clause(question)
        named = directions.directions_in(axis)
        if axis and len(named) != 1:
            raise BadKey(f"The axis {axis!r} must be one direction, such as up, left, forward or north.")
        self._axis = DIRECTIONS[named[0]] if axis else None

    def judge(self, reply: Reply) -> Judgement:
        text = self._plain(reply.text)
        if self._key.dimension == TEMPERATURE and re.search(_DEGREES, text):
            return unclear("other_unit", "Say which scale those degrees are on.")
        judgement = self._judge_sentence(text)
        gloss = next((cut for cut in cuts(text) if cut.starts_gloss), None) if judgement == SEVERAL else None
        if gloss and self._judge_sentence(gloss.tail[:-1]).reason == "wrong_dimension":
            return self._judge_sentence(gloss.head)
        if judgement.verdict != "wrong" and judgement.reason != "wrong_dimension":
            return judgement
        for other in self._rereadings(text):
            if other != text and (reread := self._judge_sentence(other)).verdict in ("correct", "incomplete"):
                return replace(reread, reading=other)
        for doubt, rewrite in _DOUBTS.items():
            other = rewrite(text) if doubt != "percent" or not self.has_unit else text
            if other != text and self._judge_sentence(other).verdict in ("correct", "incomplete"):
                return unclear(doubt, _PLAINLY)
        return judgement

    def _rereadings(self, text: str) -> Iterator[str]:
        """Yields the text with a lost power, with a bracket as a gloss, and without the question's unit."""
        yield re.sub(r"(?<=[0-9])( ?[*xX] ?10) ?- ?(?=[1-9][0-9]?\b(?![.,][0-9]))", r"\1^-", text)
        yield re.sub(r"(?<=[0-9]) \(([^()]*)\)$", r" or \1", text)
        if not self.has_unit and (after := re.search(r"(?<=[0-9]) ?([a-z]+)", text, re.IGNORECASE)):
            asked = words_of(self._question.replace("percentage", "percent"))
            unit = read_unit(after[1])
            if any(word.rstrip("s") == after[1] or unit and unit == read_unit(word) for word in asked):
                yield text[: after.start()] + text[after.end() :]

    def unread(self, text: str) -> list[str]:
        """Returns the unknown words round the amounts, and any word beside one that would change it."""
        unread = []
        for mention in (found := self._mentions(self._plain(read(text).claim))[0]):
            before, after = mention.before, mention.after
            # What an amount is said of need only be English, as in "the slope is 2" and "2 g of salt".
            link = max((at for at, w in enumerate(before) if w in _LINK or CHANGE.match(w)), default=0)
            is_other = len(found) == 1 and self._names_other(before[:link]) and before[link] == "is"
            link = 0 if is_other or PRONOUNS.intersection(before[:link]) else link
            link = len(before) if mention != found[0] and _OPENS_PHRASE.intersection(before[:2]) else link
            # So need a phrase after it, where a unit says what was measured.
            is_remark = len(after) > 3 and any(map(spellings, mention.tokens))
            opening = (at for at, word in enumerate(after) if word in _OPENS_PHRASE or is_remark)
            end = next(opening, len(after)) if self.has_unit or {"by", "using"} & {*after[:1]} else len(after)
            odd = [word for word in before[:link] + after[end:] if not (is_plain(word) or word in "*/^+")]
            unread += [word for word in (*odd, *before[link:], *after[:end]) if not self._knows(word, text)]
            near = before if self.has_unit and after[:-1] == (",",) else before + after
            changes = [*filter(self._modifies, near), *_OPERATION.findall(" ".join(after))]
            unread += [word for word in changes if word not in self._asked]
        return unread

    def _names_other(self, subject: tuple[str, ...]) -> bool:
        """To "What is the median?", "the mode is 5" speaks of something else."""
        named = set(subject) - SMALL_WORDS - {","}
        is_asked = not named or any(self._knows(word, "") or len(word) < 4 for word in named)
        return not is_asked and self._asked.startswith(("what is the", "find the", "calculate the"))

    def _modifies(self, word: str) -> bool:
        is_comparative = word.endswith("er") and self._lexicon.grades & {*self._lexicon.ideas([word])}
        if word in ("opposite", "other", "against"):
            return not (_ASKS_SIZE.search(self._asked) or word == "against" and self.has_unit)
        return word in MODIFIERS or bool(is_comparative) and not CHANGE.match(word)

    def _knows(self, word: str, text: str) -> bool:
        """Tells whether a word is a small one, the course's or the question's, or a label such as NaCl."""
        is_label = re.search(rf"(?=\w+[A-Z0-9_]|[A-Z][a-z]?\b)(?i:\b{re.escape(word)}\b)", text)
        if is_label and word[0].isalpha() and len(word) < 6 or word in SMALL_WORDS or word in DIRECTIONS:
            return True
        stems = map(self._lexicon.stem, words_of(word) or [word])
        return bool(CHANGE.match(word) or spellings(word)) or self._stems.issuperset(stems)

    @functools.cached_property
    def _stems(self) -> frozenset[str]:
        words = [*self._lexicon.words, *words_of(self._question), *_NEUTRAL.split()]
        return frozenset(map(self._lexicon.stem, words))

    def _plain(self, text: str) -> str:
        """Where a temperature is wanted, "20 C" is no charge, and "20 degrees" is on the key's own scale."""
        text = directions.with_signed_way(text)
        if self._key.dimension != TEMPERATURE:
            return text
        text = re.sub(r"(?i)(?<=[0-9]) ?([CF])\b", lambda f: f" deg{f[1].upper()}", plain_temperatures(text))
        return re.sub(_DEGREES, next((name for name in ZEROS if ZEROS[name] == self._zero), r"\g<0>"), text)

    def _mentions(self, text: str) -> tuple[list[Mention], str]:
        """Returns the amounts in a text's claim, or else in all of it, and the part that held them."""
        heads = (cut.head for cut in cuts(text) if (cut.runs_on or cut.mark == ",") and not cut.qualifies)
        head = next(heads, read(text).comment.head)
        named = amounts.named_amount(head.removesuffix(" yet"), self._glossary, self._key.dimension)
        for part in (named or read(text).claim, text):
            if self._is_pure and re.search("ratio|odds", f"{self._question} {text}"):
                is_chance = "odds" in text and "odds" not in self._question
                part = re.sub(_RATIO, r"(\1/(\1+\2))" if is_chance else r"(\1/\2)", digits_for_words(part))
            if found := mentions(amounts.with_factors(part, self._key.dimension)):
                break
        return found, part

    def _judge_sentence(self, text: str) -> Judgement:
        found, part = self._mentions(text)
        if not found:
            return unclear("no_number", f"I need a number{'' if self._is_pure else ' and its unit'} here.")
        head = read(part).comment.head
        # The chance that it does not rain is another number.
        if self._is_pure and self._key.value and _DENIAL.search(head) and not _DENIAL.search(self._question):
            return DENIED
        terms = re.search(r"ratio of (\w+) .*?\bto (\w+)", self._asked)
        if terms and terms[2] in words_of(head.partition(terms[1])[0]) and terms[2] not in SMALL_WORDS:
            return unclear("unread", "Give the ratio in the order that the question asks for.")
        words = directions.directions_in(head)
        # Only a quantity with one power of length, such as a velocity or a force, points anywhere.
        points = words and (self._axis or self._key.dimension[1] == 1 or TURNS.intersection(words))
        way = self._way(words) if points else self._change(_LATER_CLAUSE.sub(r"\1", head))
        try:
            judgement = self._judge_mentions(found, is_backwards=way == -1)
        except ExpressionError as error:
            return unclear("unreadable", f"I could not work that out: {error}. Try giving just the result.")
        is_factor = not self.has_unit and "times" in head and judgement.verdict == "wrong"
        if way is None and (judgement.verdict == "correct" or judgement.reason == "wrong_sign" or is_factor):
            return _WHICH_WAY if judgement.value else judgement
        if not judgement.reading and judgement.verdict != "unclear" and re.search(r"[0-9],[0-9]", part):
            judgement = replace(judgement, reading=amounts.compact(" ".join(found[-1].tokens)))
        return judgement

    def _change(self, text: str) -> int | None:
        """Returns the sign that "it fell" or "a rise of" gives a number, or None if that is in doubt."""
        said, asked = directions.changes_in(text), directions.changes_in(self._asked)
        is_level = said and re.search(r"^[^0-9]*\bto [-0-9]", text) and "by " in self._question.lower()
        if self._is_percentage and (is_level or re.search(r"[0-9] times", text)):
            return None
        if not said or re.search(r"\bto [-0-9]", text) and not (asked or "change" in self._asked):
            return 1
        if len(said) > 1 or re.search(r"\bto [-0-9]|times|[0-9]x", text) and -1 in said:
            return None
        if len(asked) == 1:
            return 1 if said == asked else -1
        is_signed = "change" in self._asked or self._is_pure and self._key.value < 0
        return said.pop() if 1 in said or is_signed else None

    def _way(self, words: list[str]) -> int | None:
        """Returns the sign that words of direction give to a number, or None if the axis is not known."""
        named, asked = {DIRECTIONS[word] for word in words}, directions.asking_sentence(self._question)
        axis = self._axis or directions.stated_axis(self._question)
        measured = {DIRECTIONS[word] for word in directions.directions_in(asked)}
        if not axis and self._key.value >= 0 and (_ASKS_SIZE.search(asked) or named <= measured):
            return 1
        axis = axis or (DIRECTIONS["up"] if LEVELS.issuperset(words) else None)
        signs = {way.sign * axis.sign for way in named if way.axis == axis.axis} if axis else set()
        return signs.pop() if len(signs) == 1 else None

    def _judge_mentions(self, found: list[Mention], is_backwards: bool) -> Judgement:
        if len(found) > MAX_AMOUNTS or not _ALTERNATIVES.isdisjoint(found[-1].after):
            return SEVERAL
        if any(mention.is_bound or "or" in mention.before and mention.is_denied for mention in found):
            return unclear("not_exact", "Give one value, not a range or a limit.")
        chains: list[list[Mention]] = []
        for mention in found:
            if chains and mention.before == ("=",):
                chains[-1].append(mention)
            elif not mention.is_denied:
                chains.append([mention])
        if not chains:
            return DENIED
        # Of "the mean is 6 and the median is 5", one is asked for.
        labels = [set(chain[0].before[-2:-1]) - SMALL_WORDS for chain in chains]
        is_labelled = all(labels) and all(chain[0].before[-1] in _LINK for chain in chains)
        if is_labelled and not any(_ALTERNATIVES.intersection(mention.before) for mention in found):
            asked = [label.intersection(words_of(self._asked)) for label in labels]
            chains = list(itertools.compress(chains, asked)) or chains
        stated = [amount for chain in chains for amount in self._results(chain)]
        if not stated:
            return unclear("no_number", "Put the numbers in, and give me the value that results.")
        # "The 2 kg block has 40 J" has one amount of the right kind; "40 J or 80" has two.
        if not _lists_candidates(chains):
            fitting = [amount for amount in stated if amount.quantity.dimension == self._key.dimension]
            stated = fitting or [amount for amount in stated if amount.unit is None] or stated
        if is_backwards:
            stated = [_backwards(amount) for amount in stated]
        judgements = [self._judge_on_scale(amount) for amount in stated]
        best = min(judgements, key=lambda judgement: judgement.verdict != "correct")
        return best if all(j.verdict == "correct" or _agree(j, best) for j in judgements) else SEVERAL

    def _results(self, chain: list[Mention]) -> list[Amount]:
        """Of "working = working = result", the result, and any other finished value in the chain."""
        numeric = [mention for mention in chain if not mention.is_symbolic]
        if not numeric:
            return []
        stated = [read_amount(numeric[-1], self._key.dimension)]
        for mention in numeric[:-1]:
            try:
                earlier = read_amount(mention, self._key.dimension)
            except ExpressionError:
                continue
            if earlier.literal and earlier.unit and earlier.quantity.dimension == self._key.dimension:
                stated.append(earlier)
        return stated

    def _judge_on_scale(self, amount: Amount) -> Judgement:
        """Judges an amount. 20 degC is 293.15 K, or 20 K if the question asks for a change."""
        shift = amount.zero - self._zero if amount.unit and amount.quantity.dimension == TEMPERATURE else 0
        as_change = self._judge_amount(amount)
        if not shift:
            return as_change
        shifted = replace(amount, quantity=amount.quantity + Quantity(shift, TEMPERATURE))
        meant, other = self._judge_amount(shifted), as_change
        if _CHANGE.search(directions.asking_sentence(self._question)) or directions.changes_in(self._asked):
            meant, other = other, meant
        is_mixed_up = other.verdict == "correct" != meant.verdict
        return unclear("other_unit", "Give it on the question's own scale.") if is_mixed_up else meant

    def _judge_amount(self, amount: Amount) -> Judgement:
        value = amount.quantity.value
        if amount.unit is None and not (self._is_percentage and self._fits(value, amount)):
            value *= self._unit.value
        shown = amount.reading or ("" if amount.literal or amount.unit else f"{amount.quantity.value:g}")
        wrong = Judgement("wrong", "wrong_value", reading=shown, value=value)
        if amount.unit is not None and amount.quantity.dimension != self._key.dimension:
            if self._is_pure and (self._is_percentage or not self.has_unit):
                return unclear("wrong_dimension", "This is a pure number. Give it with no unit.")
            feedback = "Check the unit: that one measures a different kind of quantity."
            return replace(wrong, reason="wrong_dimension", feedback=feedback)
        needs_unit = amount.unit is None and not (self._is_pure or self._asked_unit) and value != 0
        if self._fits(value, amount):
            # The step may be the conversion itself.
            is_other_unit = amount.unit and amount.literal and not self._unit.is_close(amount.unit)
            if self._asked_unit and value and is_other_unit:
                return unclear("other_unit", f"Give it in {self._asked_unit}.")
            return replace(_MISSING_UNIT if needs_unit else Judgement("correct"), reading=shown, value=value)
        if self._fits(-value, amount):
            return replace(wrong, reason="wrong_sign", feedback="Check the sign.")
        if needs_unit and self._fits(amount.quantity.value, amount):
            return replace(_MISSING_UNIT, value=amount.quantity.value)
        size = self._unit.value
        return replace(wrong, diagnosis=_diagnosis(value / size, self._key.value / size))

    def _fits(self, value: float, amount: Amount) -> bool:
        key = self._key.value
        if abs(value - key) <= self._slack + _ROUNDOFF * abs(key):
            return True
        if not key or abs(value - key) > self._most_rounding:
            return False
        # Rounding is in the student's own unit: 28 mph for 12.4 m/s.
        unit = (amount.unit or self._unit).value
        return _is_rounding(value / unit, key / unit, amount.literal)


def _diagnosis(given: float, key: float) -> str:
    """Says how a wrong value is off, without the factor that would give the key away."""
    if not (given and key and 1e-99 < abs(given / key) < 1e99):
        return ""
    ratio, direction = abs(given / key), " Check the sign too." if given * key < 0 else ""
    if abs(ratio - 1) < 0.05:
        return f"Its size is close. Check your arithmetic, and keep more digits until the end.{direction}"
    slips = {
        "It is off by a power of ten. Check the units.": [10.0 ** round(math.log10(ratio))],
        "It is off by a simple factor. Look for a 2 or a half, missing or extra.": [2, 4, 1 / 2, 1 / 4],
        "A square or a square root is missing, or should not be there.": [abs(key), abs(key) ** -0.5],
        "A fraction is upside down. Check what is divided by what.": [1 / key / key],
    }
    found = (said for said, ratios in slips.items() if any(abs(each / ratio - 1) < 0.015 for each in ratios))
    return next(found, f"Its size is too {'large' if ratio > 1 else 'small'}.") + direction


def _backwards(amount: Amount) -> Amount:
    """A minus sign and "to the left" say the same thing twice; they do not cancel."""
    size = abs(amount.quantity.value)
    reading = amount.literal and f"-{amount.reading.lstrip('-') or amount.literal}"
    return replace(amount, quantity=Quantity(-size, amount.quantity.dimension), reading=reading)


def _lists_candidates(chains: list[list[Mention]]) -> bool:
    """As "40 J or 80", "30 to 40 J" and "40 J, 80 N" do; but "v = 4, 40 J" shows its working."""
    for first, second in itertools.pairwise(chains):
        are_bare = len(first + second) == 2 and max(len(first[0].tokens), len(second[0].tokens)) <= 2
        is_listed = are_bare and "=" not in first[0].before and _LISTING.issuperset(second[0].before)
        if is_listed or _ALTERNATIVES.intersection(second[0].before):
            return True
    return False


def _agree(first: Judgement, second: Judgement) -> bool:
    same_kind = (first.reason == "wrong_dimension") == (second.reason == "wrong_dimension")
    return same_kind and math.isclose(first.value or 0, second.value or 0, rel_tol=_ROUNDOFF)


def _is_rounding(given: float, exact: float, literal: str) -> bool:
    """Is `given` the exact value to two or more significant figures, and to as many as it shows?"""
    mantissa = literal.lower().partition("e")[0]
    shown = len(mantissa.replace(".", "").lstrip("0")) if "." in mantissa.rstrip(".") else 0
    step = 10.0 ** (math.floor(math.log10(abs(exact))) + 1 - max(2, min(shown, 15)))
    is_whole_steps = math.isclose(given / step, round(given / step), rel_tol=_ROUNDOFF)
    return is_whole_steps and abs(given - exact) <= step * (0.5 + _ROUNDOFF)
