"""Splits what a student typed, such as "1/2mv1^2", into a key's symbols."""

import collections
import functools
import itertools
import re
from collections.abc import Container, Mapping
from dataclasses import dataclass

from tutor.answers.maths.equations import CONSTANTS
from tutor.answers.maths.grammar import FUNCTIONS, NUMBER

MAX_READINGS = 12
MAX_WORD = 40
WORD = r"[A-Za-z][A-Za-z0-9_']*"
_EXACT, _OTHER_CASE, _LOOSE = 1, 2, 4
"""What each kind of piece costs. The cheapest split of a word is the likeliest."""
_EARLIEST = ("i", "initial", "init", "start", "before")
_LATEST = ("f", "final", "end", "after")


class UnknownSymbol(Exception):
    """Its argument is the word that no symbols spell."""


@dataclass(frozen=True)
class Reading:
    text: str  # in the grammar, with the key's own symbols
    vague: tuple[str, ...] = ()  # what was typed without the subscript that would tell two symbols apart
    is_literal: bool = True


@dataclass(frozen=True)
class _Piece:
    symbol: str
    cost: int
    vague: str = ""


class SymbolTable:
    def __init__(self, symbols: list[str], aliases: Mapping[str, list[str]], used: Container[str]) -> None:
        """`used` holds the names, of functions too, that the key's own formulas use."""
        # Where l and n are symbols, "ln" is their product.
        functions = [name for name in FUNCTIONS if not set(name) <= set(symbols) or name in used]
        self.exact = {_squashed(symbol): symbol for symbol in (*functions, *CONSTANTS, *symbols)}
        self._folded: dict[str, list[str]] = {}
        for name, symbol in self.exact.items():
            self._folded.setdefault(name.lower(), []).append(symbol)
        self._folded.setdefault("degrees", ["deg"])
        self._loose: dict[str, list[str]] = {}
        self._phrases: set[str] = set()
        families = collections.defaultdict(list)
        for symbol in sorted(symbols, key=lambda symbol: (not symbol.endswith("_i"), symbol)):
            families[_squashed(re.sub(r"(?<=.)(?:_[A-Za-z]+|[0-9]+)$", "", symbol))].append(symbol)
        for stem, family in families.items():
            others = aliases.get(stem, [])
            self._phrases |= {other for other in others if " " in other}
            for name in dict.fromkeys(_squashed(name).lower() for name in (stem, *others)):
                self._add_loosely(name, stem, family)
        self._splits = functools.lru_cache(maxsize=256)(self._split)

    def _add_loosely(self, name: str, stem: str, family: list[str]) -> None:
        """`family` holds the symbols that differ only in their subscript, such as v1 and v2."""
        numbers = [_squashed(symbol)[len(stem) :] for symbol in family]
        if name.startswith("delta") and name != stem.lower() and len(family) > 1:
            return
        forms = [(name + end, s) for s, number in zip(family, numbers, strict=True) for end in {"", number}]
        if all(re.fullmatch("[0-9]+|i|f", number) for number in numbers):
            if len(family) > 1 or numbers[0] in "01i":
                forms += [(name + end, family[0]) for end in _EARLIEST]
            if numbers[-1] not in "01i" or len(family) > 1:
                forms += [(name + end, family[-1]) for end in _LATEST]
            if len(family) == 2:
                forms.append((f"delta{name}", f"( {family[1]} - {family[0]} )"))
        for form, symbol in dict.fromkeys(forms):
            self._loose.setdefault(form.lower(), []).append(symbol)

    def knows(self, word: str) -> bool:
        return bool(self._splits(_squashed(word)))

    def has(self, symbol: str) -> bool:
        """Is it one of the key's own, in either case and with any number?"""
        return any(name.rstrip("0123456789") == symbol for name in self._folded)

    def readings(self, text: str) -> list[Reading]:
        """Likeliest first."""
        for phrase in sorted(self._phrases, key=len, reverse=True):
            text = re.sub(rf"\b{re.escape(phrase)}\b", _squashed(phrase), text, flags=re.IGNORECASE)
        text = re.sub(r"(?i)(?<=\w) (double )?prime\b", lambda found: "''" if found[1] else "'", text)
        text = re.sub(r"('+)(_?[0-9]+)", r"\2\1", text)
        text = re.sub(r"(?i)(delta|\bchange in)[ _]?(?=[a-z])", self._delta, text)
        text = re.sub(r"(?i)\b(initial|final) ([a-z]+)\b", r"\2\1", text)
        text = re.sub(r"\b([A-Za-z]+)(?:\(([0-9])\)| ([0-9])\b(?![./]))", self._joined, text)
        named = r"(?<![A-Za-z])([A-Za-z]+) ?\(?\b((?i:net|ext|tot|total|initial|final))\b\)?"
        text = re.sub(named, self._joined, text)
        choices = []
        for token in re.findall(rf"{NUMBER}|{WORD}|\S", text):
            splits = self._splits(_squashed(token)) if token[0].isalpha() else [(_Piece(token, 0),)]
            if not splits:
                raise UnknownSymbol(token)
            choices.append(splits)
        readings: list[Reading] = []
        for splits_taken in itertools.islice(itertools.product(*choices), MAX_READINGS):
            pieces = list(itertools.chain(*splits_taken))
            vague = tuple(piece.vague for piece in pieces if piece.vague)
            is_literal = not readings and all(piece.cost < _LOOSE for piece in pieces)
            readings.append(Reading(" ".join(piece.symbol for piece in pieces), vague, is_literal))
        return readings

    def _delta(self, found: re.Match[str]) -> str:
        """It joins the symbol after it, unless it is a symbol itself."""
        return found[0] if "delta" in self._folded else "delta"

    def _joined(self, spaced: re.Match[str]) -> str:
        joined = "".join(filter(None, spaced.groups()))
        return joined if self.knows(joined) else spaced[0]

    def _split(self, word: str) -> list[tuple[_Piece, ...]]:
        if len(word) > MAX_WORD:
            return []
        from_here: list[list[tuple[_Piece, ...]]] = [[] for _ in word] + [[()]]
        for start in reversed(range(len(word))):
            splits = [
                (piece, *rest)
                for end in range(start + 1, len(word) + 1)
                if from_here[end]
                for piece in self._pieces(word[start:end], word[:start])
                for rest in from_here[end]
            ]
            from_here[start] = sorted(splits, key=_cost)[:4]
        return [split for split in from_here[0] if _cost(split) < _cost(from_here[0][0]) + _LOOSE]

    def _pieces(self, text: str, before: str) -> list[_Piece]:
        if text in self.exact:
            return [_Piece(self.exact[text], _EXACT)]
        if text.isdigit():
            # Digits after a symbol could be a subscript, a power or a factor; only "cos30" is plain.
            return [_Piece(text, _EXACT)] if before.lower().endswith(FUNCTIONS) else []
        lower = text.lower()
        symbols = self._folded.get(lower) or self._loose.get(lower, [])
        cost = _OTHER_CASE if lower in self._folded else _LOOSE
        return [_Piece(symbol, cost, text if len(symbols) > 1 else "") for symbol in symbols]


def _cost(split: tuple[_Piece, ...]) -> int:
    return sum(piece.cost for piece in split)


def _squashed(name: str) -> str:
    return name.replace("_", "").replace(" ", "")
