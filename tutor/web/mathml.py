"""Finds the formulas in plain sentences and sets them as MathML. What is not clearly one stays text."""

import re
from collections.abc import Collection
from html import escape
from typing import NamedTuple

from markupsafe import Markup

LONGEST = 2000  # characters; a longer sentence is left as it is
DEEPEST = 8  # brackets within brackets
LONGEST_UNBROKEN = 22  # characters; a browser never breaks a line inside <math>

GREEK = {
    "alpha": "α",
    "beta": "β",
    "gamma": "γ",
    "Delta": "Δ",
    "theta": "θ",
    "lambda": "λ",
    "mu": "μ",
    "pi": "π",
    "rho": "ρ",
    "sigma": "σ",
    "tau": "τ",
    "phi": "φ",
    "omega": "ω",
}
SIGNS = {"-": "−", "<=": "≤", ">=": "≥"}

_END = r"(?![\w^]|\.\d)"
_UNIT = r"(?:[kcm]?m|k?g|[kM]?[JN]|kW|W|s|h|L)(?:\^-?\d)?"
_UNITS = re.compile(rf" ({_UNIT}(?:[*/]{_UNIT})*|degrees|deg){_END}")
# With no number before it, m*g is a weight and m/s is a unit.
_BARE_UNITS = re.compile(rf"(?=kg|[kcm]m|k?[JN][*/]|m(?:\^\d)?/s\b){_UNIT}(?:[*/]{_UNIT})*{_END}")
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e-?\d+)?(?!\w|\.\d)")
_FUNCTION = re.compile(r"(sqrt|(?:arc|a)?(?:sin|cos|tan)|ln|log|exp|abs)(?:\^(-?\d))?(?!\w)")
_NAME = re.compile(r"([^\W\d]\w*)('{1,2}(?!\w))?")
_SYMBOL = re.compile(rf"({'|'.join(GREEK)}|[A-Z]{{2,4}}|[^\W\d_])_?(\w*)")
_SHORT = re.compile(r"(?!If|In|Is|So|At|As)[A-Z][a-z]")
_SUM = re.compile(r" ?(<=|>=|[=<>+]) ?| (-) ")
_INNER_SUM = re.compile(r" ?(<=|>=|[-=<>+]) ?")
_PRODUCT = re.compile(r" ?([*/]) ?")
_START = re.compile(r"(?<![\w^])(?<!\w[.'-])[\w(|-]")
_PUNCTUATION = re.compile(r"[.,;:?!)\"]*")


class _Piece(NamedTuple):
    mathml: str  # one element
    end: int  # where it ends in the text
    plain: bool = False  # would read the same as text
    inside: str = ""  # of brackets, without them


def typeset(text: str, symbols: Collection[str] = (), stacked: bool = False) -> Markup:
    """Gives a line as HTML. `symbols` are names such as Wnet; `stacked` sets each division as a fraction."""
    reader, html, done, at = _Reader(text, symbols, stacked), [], 0, 0
    while len(text) <= LONGEST and (start := _START.search(text, at)):
        terms = reader.terms(start.start(), 0)
        if len(terms) < 2 and all(term.plain for term in terms):
            at = terms[0].end if terms and not terms[0].inside else start.end()
            continue
        html.append(escape(text[done : start.start()]))
        *lines, last = _breakable(text, start.start(), terms)
        mark = _PUNCTUATION.match(text, terms[-1].end)
        assert mark
        html += [f'<span translate="no">{"".join(lines)}</span>'] if lines else []
        html.append(f'<span class="whole" translate="no">{last}{escape(mark[0])}</span>')
        done = at = mark.end()
    return Markup("".join(html) + escape(text[done:]))


def _breakable(text: str, start: int, terms: list[_Piece]) -> list[str]:
    """Sets a long equation as several <math> elements, so that a line can end between two of its terms."""
    runs: list[list[_Piece]] = [[]]
    starts = [start]
    for term in terms:
        if runs[-1] and term.end - starts[-1] > LONGEST_UNBROKEN:
            starts.append(runs[-1][-1].end)
            runs.append([])
        runs[-1].append(term)
    return [
        f'<math alttext="{escape(text[begin : run[-1].end])}">{_joined(run)}</math>'
        for begin, run in zip(starts, runs, strict=True)
    ]


class _Reader:
    """Each method reads the longest piece of its kind that starts at `at`, if there is one."""

    def __init__(self, text: str, symbols: Collection[str], stacked: bool) -> None:
        self._text, self._symbols, self._stacked = text, symbols, stacked

    def terms(self, at: int, depth: int) -> list[_Piece]:
        """Reads a sum or an equation. Each term but the first starts with its sign."""
        first = self._product(at, depth)
        terms = [first] if first else []
        while terms and (sign := (_INNER_SUM if depth else _SUM).match(self._text, terms[-1].end)):
            if not (term := self._product(sign.end(), depth)):
                break
            written = sign[0].strip()
            operator = f'<mo form="infix">{escape(SIGNS.get(written, written))}</mo>'
            terms.append(_Piece(operator + term.mathml, term.end))
        return terms

    def _product(self, at: int, depth: int) -> _Piece | None:
        negative = self._text.startswith("-", at)
        product = self._power(at + negative, depth)
        while product and (sign := _PRODUCT.match(self._text, product.end)):
            if not (factor := self._signed_power(sign.end(), depth)):
                break
            if sign[1] == "/" and self._stacked:
                joined = f"<mfrac>{product.inside or product.mathml}{factor.inside or factor.mathml}</mfrac>"
            else:
                shown = "/" if sign[1] == "/" else "×" if self._text[sign.end()] in "-0123456789" else "⋅"
                space = "0.2em" if " " in sign[0] and not self._stacked else "0.08em"
                operator = f'<mo lspace="{space}" rspace="{space}" stretchy="false">{shown}</mo>'
                joined = f"<mrow>{product.mathml}{operator}{factor.mathml}</mrow>"
            product = _Piece(joined, factor.end)
        return _negated(product) if product and negative else product

    def _signed_power(self, at: int, depth: int) -> _Piece | None:
        negative = self._text.startswith("-", at)
        power = self._power(at + negative, depth)
        return _negated(power) if power and negative else power

    def _power(self, at: int, depth: int) -> _Piece | None:
        base = self._atom(at, depth) if depth <= DEEPEST else None
        if base and self._text.startswith("^", base.end):
            exponent = self._signed_power(base.end + 1, depth + 1)
            if not exponent:
                return None
            base = _Piece(f"<msup>{base.mathml}{exponent.inside or exponent.mathml}</msup>", exponent.end)
        # A unit belongs to the whole of 10^3, and never to an exponent.
        measures = base and self._text[at].isdigit() and not self._text[:at].endswith(("^", "^-"))
        if base and measures and not self._stacked and (units := _UNITS.match(self._text, base.end)):
            space = "" if units[1] == "deg" else '<mspace width="0.2em"/>'
            plain = base.plain and "^" not in units[1] and units[1] != "deg"
            return _Piece(f"<mrow>{base.mathml}{space}{_units(units[1])}</mrow>", units.end(), plain)
        return base

    def _atom(self, at: int, depth: int) -> _Piece | None:
        text = self._text
        if number := _NUMBER.match(text, at):
            return _Piece(f"<mn>{number[0]}</mn>", number.end(), plain=True)
        if text.startswith(("(", "|"), at):
            return self._brackets(at, depth)
        if function := _FUNCTION.match(text, at):
            return self._call(function, depth)
        if not self._stacked and (units := _BARE_UNITS.match(text, at)):
            return _Piece(_units(units[0]), units.end(), plain=not re.search(r"[*^]", units[0]))
        name = _NAME.match(text, at)
        return self._symbol(name) if name else None

    def _brackets(self, at: int, depth: int) -> _Piece | None:
        opening = self._text[at]
        closing, terms = ")" if opening == "(" else "|", self.terms(at + 1, depth + 1)
        if not terms or not self._text.startswith(closing, terms[-1].end):
            return None
        end, inside = terms[-1].end + 1, f"<mrow>{_joined(terms)}</mrow>"
        if fraction := re.fullmatch(r"\((\d{1,2})/(\d{1,2})\)", self._text[at:end]):
            inside = f"<mfrac><mn>{fraction[1]}</mn><mn>{fraction[2]}</mn></mfrac>"
            if not self._text.startswith("^", end) and not self._text[at - 1 : at].isalnum():
                return _Piece(inside, end)
        tall = "true" if "<mfrac>" in inside else "false"
        left, right = (
            f'<mo lspace="0" rspace="0" stretchy="{tall}">{each}</mo>' for each in opening + closing
        )
        plain = len(terms) == 1 and terms[0].plain
        return _Piece(f"<mrow>{left}{inside}{right}</mrow>", end, plain, inside if opening == "(" else "")

    def _call(self, function: re.Match[str], depth: int) -> _Piece | None:
        name = _raised(f"<mi>{function[1]}</mi>", function[2])
        argument = (
            self._brackets(function.end(), depth) if self._text.startswith("(", function.end()) else None
        )
        if not argument:
            return _Piece(name, function.end()) if function[2] else None
        if function[0] == "sqrt":
            return _Piece(f"<msqrt>{argument.inside or argument.mathml}</msqrt>", argument.end)
        return _Piece(f"<mrow>{name}{argument.mathml}</mrow>", argument.end)

    def _symbol(self, name: re.Match[str]) -> _Piece | None:
        word, parts = name[1], _SYMBOL.fullmatch(name[1])
        before, after = self._text[max(name.start() - 5, 0) : name.start()], self._text[name.end() :][:2]
        # Any word is a symbol where it is multiplied or is a function's argument.
        operand = before.endswith(("*", "sin(", "cos(", "tan(", "sqrt(")) or after.startswith(("*", "^"))
        known = self._stacked or word in self._symbols or operand or after == " =" and _SHORT.fullmatch(word)
        if not parts or not known and not re.fullmatch(r"\d{0,2}", parts[2]) or word.endswith("_"):
            return None
        base, index = parts.groups()
        if word.islower() and len(index) > 2 and index.isalpha() and base not in GREEK and "_" not in word:
            base, index = word, ""  # a whole word, such as ramp
        mathml = f"<mi>{GREEK.get(base, base)}</mi>"
        if index:
            mathml = f"<msub>{mathml}{f'<mn>{index}</mn>' if index.isdigit() else _upright(index)}</msub>"
        if name[2] and not before.endswith("'"):
            primes = "′" * len(name[2])
            return _Piece(f'<mrow>{mathml}<mo lspace="0" rspace="0">{primes}</mo></mrow>', name.end())
        return _Piece(mathml, name.end(1), plain=not index and base not in GREEK)


def _joined(pieces: list[_Piece]) -> str:
    return "".join(piece.mathml for piece in pieces)


def _negated(piece: _Piece) -> _Piece:
    return _Piece(f'<mrow><mo form="prefix">−</mo>{piece.mathml}</mrow>', piece.end)


def _upright(word: str) -> str:
    return f'<mi mathvariant="normal">{word}</mi>'


def _raised(base: str, exponent: str | None) -> str:
    return f"<msup>{base}<mn>{exponent.replace('-', '−')}</mn></msup>" if exponent else base


def _units(text: str) -> str:
    parts = [
        (f'<mo lspace="0" rspace="0" stretchy="false">{sign.replace("*", "⋅")}</mo>' if sign else "")
        + _raised(_upright("°" if unit == "deg" else unit), exponent)
        for sign, unit, exponent in re.findall(r"([*/]?)([A-Za-z]+)(?:\^(-?\d))?", text)
    ]
    return f"<mrow>{''.join(parts)}</mrow>"
