"""Finds the stretches of mathematics in a sentence, such as the 40 J in "so it has 40 J left"."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.answers.maths.grammar import FUNCTIONS, NUMBER
from tutor.answers.maths.numerals import plain_digits, signs_for_words
from tutor.answers.maths.unit_spelling import joined_units, spellings
from tutor.answers.strings import rewriter

_OPERATORS = frozenset("+-*/^")
_NUMBER = re.compile(rf"{NUMBER}|pi$")
_TOKEN = re.compile(rf"{NUMBER}|(?:{'|'.join(FUNCTIONS)})(?![a-z])|[A-Za-z_][A-Za-z0-9_']*|!=|[<>]=?|\S")
_PRECISION = r"(?:s\.? ?f\b\.?|d\.? ?p\b\.?|sig\w*\.? ?(?:fig|dig)\w*|decimal(?:s| places?))"
_without_prose = rewriter(
    (r"(?<=[a-z]) - (?=[a-z]{2})|(?<=[a-z]{2})-(?=zero)", ", "),
    (r"^\(?[a-z]\) (?=\S)", ""),
    (rf"\(?\b(?:to )?[0-9] ?{_PRECISION}\)?", " "),
    (r"\b(this|that|the|which|\w{3,}er|first|second|last) one\b(?![ -](?:half|hundred|thousand))", r"\1"),
    (r"\bnon,? ?zero\b", "not 0"),
    (r"\ban (?=hour\b,? (?:and )?[0-9])", "1 "),
    (r"(?<=[0-9])( ?(?:ft|f[eo]+t),? ?[0-9.]+) ?in\b", r"\1 inches"),
    (r"^o(?= ?[a-z]$)", "0"),
    # Without its bracket, a "log" is as likely made of wood.
    (r"\blog\b(?! ?\()", "logs"),
    (r"(?<![\w.])(?<![0-9] )e ?\^ ?(?:\(([^()]*)\)|(-?[0-9.]+))", r"exp(\1\2)"),
    (r"\b0x(?=[0-9a-f]{2})", "hex"),
)
_with_plain_units = rewriter(
    (r"(?i)\b(?:square|sq\.?) ([a-z]+)", r"\1^2"),
    (r"(?i)\bcubic ([a-z]+)", r"\1^3"),
    (r"(?<=[a-z]) (?:an?|each|every) (?=(?:sec|second|minute|hour)\b)", "/"),
    (r"(?<=[A-Za-z]) [xX] (?=[0-9(]|m\b)", "*"),
    (r"(?<![A-Za-z=])((?:kg|[kcd]|[A-Z])?m?[ms]|[A-Z]?kg)(-[123]|[23])(?![0-9.A-Za-rt-z]| ?=)", r"\1^\2 "),
    # A power that was pasted from a page has dropped to the line: "9.8 m / s 2", "( 3 m / s ) 2".
    (r"(?:(?<= [ms] )|(?<= [ck]m )|(?<= \) ))(-? ?[1-3])(?= [-+*/)=]|$)(?<![0-9]{2})(?<!- [0-9])", r"^\1"),
    (r"(?<= )(K|mol|degC)-1\b", r"\1^-1"),
    (r"(?<![A-Za-z])s-?(?<=s-)([12])\b", r"s^-\1"),
    (r"(?<=[0-9]) ?\.(?=[A-Za-z])|(?<=[0-9A-Za-z])-?ish\b|(?<=[a-z]{4})'s\b", " "),
    (r"(?i)\b(?:time|at|point|step|position|state) [0-9]\b(?![.,][0-9]| ?[a-z/]{1,3}\b(?<!is)(?<!it))", " "),
    (r"\* (?=(?:the|its|what|that|them|those)\b)|\* ?$", " "),
    (r"(?<=[A-Za-z]{2})-(?=[A-Za-z]{2})", " "),
    flags=0,
)
_NEGATIONS = re.compile(
    r"not|never|neither|nor|except|!=|\w+n'?t(?<!ent)(?<!int)(?<!ant)(?<!unt)|cant|cannot"
)
_LINKS = frozenset(["be", "is", "it", "it's", "its", "that", "the", "equal", "to", "=", "exactly", "just"])
_BOUNDS = frozenset(
    ["than", "least", "most", "under", "over", "below", "above", "between", "outside", "<", ">", "<=", ">="]
)


@dataclass(frozen=True)
class Mention:
    tokens: tuple[str, ...]
    before: tuple[str, ...]  # the words and signs since the stretch before
    after: tuple[str, ...] = ()  # for the last stretch, the rest of the sentence

    @property
    def is_denied(self) -> bool:
        last = next((word for word in reversed(self.before) if word not in _LINKS), "")
        return bool(_NEGATIONS.fullmatch(last)) or self.after[:1] == ("!=",)

    @property
    def is_bound(self) -> bool:
        return not _BOUNDS.isdisjoint(self.before[-1:]) or self.before[-2:] == ("up", "to")

    @property
    def is_symbolic(self) -> bool:
        return any(_is_word(token) and not _is_known(token) for token in self.tokens)


@functools.lru_cache(maxsize=256)
def mentions(text: str) -> list[Mention]:
    text = _with_plain_units(joined_units(plain_digits(signs_for_words(_without_prose(text)))))
    found: list[Mention] = []
    words: list[str] = []
    for run in _runs(text):
        trimmed = _without_stray_brackets(run)
        if any(map(_NUMBER.match, trimmed)):
            found.append(Mention(tuple(trimmed), tuple(words)))
            words = []
        else:
            words += [token.lower() for token in run]
    return [*found[:-1], replace(found[-1], after=tuple(words))] if found else []


def _runs(text: str) -> Iterator[list[str]]:
    run: list[str] = []
    in_number = in_unit = False
    tokens = list(_TOKEN.finditer(text))
    for index, found in enumerate(tokens):
        token = found[0]
        following = tokens[index + 1][0] if index + 1 < len(tokens) else ""
        touches = index > 0 and tokens[index - 1].end() == found.start()
        if run and not _continues(run[-1], token, following, touches, in_number, in_unit):
            yield run
            run, in_number, in_unit = [], False, False
        run.append(token)
        in_number = in_number or bool(_NUMBER.match(token))
        in_unit = in_unit or _is_word(token) and bool(spellings(token))
    yield run


def _continues(last: str, token: str, following: str, touches: bool, in_number: bool, in_unit: bool) -> bool:
    if not (_is_maths(last) and _is_maths(token)):
        return False
    if last in _OPERATORS or last in FUNCTIONS or last == "(":
        return True
    if _is_word(last) and not (in_number and _is_known(last)):
        # After a word of the sentence, "-" starts a negative number: "it is -40 J".
        return token in "*/^" or touches and token != "-" or token in "+-" and _looks_symbolic(last)
    if token == "(":
        return touches or not in_unit and (not following or not _is_word(following) or _is_known(following))
    if _is_word(token):
        return _is_known(token) or touches or following in ("*", "/", "^")
    return True


def _is_maths(token: str) -> bool:
    return token in _OPERATORS or token in "()" or token[-1].isalnum() or token[-1] == "." != token


def _looks_symbolic(word: str) -> bool:
    """Such as "v1", "KE" or, having no vowel, "xyz"."""
    is_odd = len(word) > 1 and (word.isupper() or not re.search("[aeiou]|.y$|^[A-Z]", word))
    return word[-1].isdigit() or word == "x" or is_odd


def _without_stray_brackets(run: list[str]) -> list[str]:
    start, end, unclosed = 0, len(run), run.count("(") - run.count(")")
    while start < end and run[start] == "(" and unclosed > 0:
        start, unclosed = start + 1, unclosed - 1
    while start < end and (run[end - 1] == "(" or run[end - 1] == ")" and unclosed < 0):
        unclosed += 1 if run[end - 1] == ")" else -1
        end -= 1
    return run[start:end]


def _is_word(token: str) -> bool:
    return token[0].isalpha() or token[0] == "_"


def _is_known(word: str) -> bool:
    return word in FUNCTIONS or word == "pi" or bool(spellings(word))
