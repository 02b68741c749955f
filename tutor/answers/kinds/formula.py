"""Judges a formula or an equation."""

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.answers.judgement import CORRECT, DENIED, SEVERAL, BadKey, ExpressionError, Judgement, unclear
from tutor.answers.keys import FormulaKey
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths import equations
from tutor.answers.maths.equations import CONSTANTS, POINTS, Equation, Point, seeded_points, value_at
from tutor.answers.maths.grammar import FUNCTIONS, NAME, Node, as_handwritten, parse
from tutor.answers.maths.notation import plain_symbols, with_exp
from tutor.answers.maths.symbols import WORD, SymbolTable, UnknownSymbol
from tutor.answers.reading import formulas
from tutor.answers.reading.reply import Reply, read
from tutor.answers.reading.unread import Kind

MAX_SIDES = 6
_USUAL_NUMBERS = {0, 0.25, 0.5, 1, 2, 3, 4, 90, 180}
_WRONG = Judgement("wrong", "wrong_formula")
_LOSES_SIGN = Judgement(
    "wrong", "wrong_sign", "That holds only for some values. Check what happens to the sign."
)
_WRONG_BOUND = Judgement("wrong", "wrong_bound", "Check whether the boundary itself belongs.")
_BARS = unclear("absolute_value", "Write it without taking the absolute value.")
_NO_FORMULA = unclear("unknown_symbol", "I need a formula here, in the question's symbols.")


class FormulaJudge(Kind):
    def __init__(self, key: FormulaKey, glossary: Glossary) -> None:
        texts, written, self._symbols = _parts(key)
        self._signed = key.signed and [plain_symbols(symbol) for symbol in key.signed]
        for symbol in set(self._signed or ()) - set(self._symbols):
            raise BadKey(f"The signed symbol {symbol!r} is not among the symbols.")
        self._table = SymbolTable(self._symbols, glossary.symbols, written)
        self._exact_table = SymbolTable(self._symbols, {}, written)
        self._points = list(itertools.islice(seeded_points(self._symbols), POINTS))
        self._equations: list[Equation] = []
        self._expressions: list[Node] = []
        self._subjects: set[str] = set()
        self._numbers = set(_USUAL_NUMBERS)
        for formula in texts:
            self._add(formula)
        stems = {subject.rstrip("0123456789") for subject in self._subjects}
        self._unit = next((unit for unit, listed in glossary.units.items() if stems & set(listed)), "")

    def _add(self, formula: str) -> None:
        try:
            reading = self._exact_table.readings(formula)[0]
            if not reading.is_literal:
                raise UnknownSymbol(min(set(re.findall(NAME, formula)) - set(self._symbols), default=formula))
            sides = [parse(side) for side in reading.text.split("=")]
        except UnknownSymbol as error:
            raise BadKey(f"The formula {formula!r} uses {error.args[0]!r}. Add it to the symbols.") from None
        except ExpressionError as error:
            raise BadKey(f"Cannot read the formula {formula!r}: {error}.") from None
        self._numbers |= _numbers_in(sides)
        if len(sides) > 2:
            raise BadKey(f"The formula {formula!r} has more than one '='. List the other forms under 'also'.")
        if len(sides) == 1 and len(self._subjects) == 1:
            sides.insert(0, Node("name", text=min(self._subjects)))
        if len(sides) == 1:
            if all(math.isnan(value_at(sides[0], point)) for point in self._points):
                raise BadKey(f"The formula {formula!r} has no value.")
            self._expressions.append(sides[0])
            return
        equation = Equation(sides[0], sides[1], self._symbols, seeded_points(self._symbols))
        if not equation.solutions:
            raise BadKey(f"The equation {formula!r} is always true or never true.")
        self._equations.append(equation)
        if sides[0].kind == "name" and (self._subjects or len(self._equations) == 1):
            self._subjects.add(sides[0].text)
            self._expressions.append(sides[1])
        elif sides[1].kind == "name" and len(self._equations) == 1:
            self._expressions.append(sides[0])

    def judge(self, reply: Reply) -> Judgement:
        # With the right symbols, "ugh" or "ah" may be a product and not a groan.
        text, count = re.subn("[<>]=?", "=", " and ".join(formulas.inequalities(reply.claim)))
        if count == 1 and self._judge_sentence(read(text)).verdict in ("correct", "wrong"):
            return Judgement("wrong", "inequality", "That is an inequality. We need an equation.")
        replies = dict.fromkeys([reply, read(reply.typed, keep=self._table.knows)])
        return _best([self._judge_sentence(reply) for reply in replies])

    def _judge_sentence(self, reply: Reply) -> Judgement:
        stated = formulas.stated_formulas(reply, self._table)
        if not stated:
            return DENIED if stated is None else _NO_FORMULA
        if sum(map(len, stated)) > MAX_SIDES:
            return unclear("too_long", "Write just the final formula.")
        judgements = [self._judge_formula("=".join(self._without_working(sides))) for sides in stated]
        return judgements[0] if len({judgement.verdict for judgement in judgements}) == 1 else SEVERAL

    def _without_working(self, sides: list[str]) -> list[str]:
        """Of "E = KE + GPE = 0.5*m*v^2 + m*g*h = 40 J", the sides that are in the question's terms."""
        fewest = 1 if self._expressions and not (self._subjects and formulas.is_name(sides[0])) else 2
        while len(sides) > fewest and formulas.is_value(sides[-1], self._table) and len(self._symbols) > 1:
            sides = sides[:-1]
        sides = [formulas.without_unit(side, self._table, self._unit) for side in sides]
        known = [side for side in sides if all(map(self._table.knows, re.findall(WORD, side)))]
        if len(known) >= 2 and len(sides) > 2:
            return known
        is_labelled = len(sides) == 2 and formulas.is_name(sides[0]) and sides[0] not in known
        return sides[1:] if is_labelled and not self._equations else sides

    def _judge_formula(self, text: str) -> Judgement:
        judgements = []
        for reading in formulas.usual_readings(text, self._table):
            try:
                judgements.append(self._judge_readings(reading))
            except UnknownSymbol as error:
                advice = "Use the question's symbols, with ^ for a power."
                judgements.append(unclear("unknown_symbol", f"I don't know {error.args[0][:20]!r}. {advice}"))
            except ExpressionError as error:
                judgements.append(unclear("unreadable", f"I could not read that formula: {error}."))
        return _best(judgements)

    def _judge_readings(self, text: str) -> Judgement:
        judgements = []
        for vague, sides, is_choice in self._parsed(text):
            formula = " = ".join(map(str, sides))
            judgement = replace(self._judge_sides(sides), formula=formula.replace("*", " * "))
            if vague and judgement.verdict == "correct":
                judgement = unclear("which_symbol", f"Which {vague[0]} do you mean? Give its number too.")
            elif is_choice:
                judgement = replace(judgement, reading=formula)
            if judgement.verdict == "correct":
                return judgement
            judgements.append(judgement)
        return next((j for j in judgements if j.reason == "which_symbol"), judgements[0])

    def _parsed(self, text: str) -> Iterator[tuple[tuple[str, ...], list[Node], bool]]:
        for reading in self._table.readings(text):
            strict = [parse(side) for side in reading.text.split("=")]
            handwritten = [as_handwritten(side) for side in strict]
            vague = reading.vague
            # "GPE = m*g*h1" needs no number on the very thing that was asked for.
            if strict[1:] and strict[0].text in self._subjects and text.split("=")[0].strip() in vague[:1]:
                vague = vague[1:] if strict[1].kind != "name" else vague
            yield vague, handwritten, handwritten != strict or not (reading.is_literal or reading.vague)
            if handwritten != strict:
                yield vague, strict, True

    def _judge_sides(self, sides: list[Node]) -> Judgement:
        has_no_value = any(all(math.isnan(value_at(side, point)) for point in self._points) for side in sides)
        if has_no_value and not any(equation.implies(sides[0], sides[-1]) for equation in self._equations):
            return unclear("unreadable", "That formula has no value. Check it and try again.")
        judgement = self._judge_expression(sides[0]) if len(sides) == 1 else self._judge_equation(sides)
        if judgement.verdict == "correct":
            return self._judge_signs(sides)
        if judgement == _WRONG:
            judgement = replace(judgement, diagnosis=self._diagnosis(sides))
        if judgement.verdict == "wrong" and _numbers_in(sides) - self._numbers and self._omits_symbol(sides):
            return unclear("numbers_for_symbols", "Write it with symbols, without putting the values in.")
        return judgement

    def _diagnosis(self, sides: list[Node]) -> str:
        """Says how a wrong formula is off, without naming what it lacks."""
        if self._omits_symbol(sides):
            return "It leaves out a quantity that matters."
        if not self._expressions or len(sides) > 1 and sides[0].text not in self._subjects:
            return ""
        given, key = sides[-1], self._expressions[0]
        if extra := given.names() - key.names() - CONSTANTS.keys():
            return f"Ask yourself whether {min(extra)} belongs in it."
        ratios = [value_at(Node("over", (given, key)), point) for point in self._points[:2]]
        if math.isclose(*ratios):
            return "The symbols are in their right places, but a number that multiplies them is off."
        return "It has the right symbols, but they are not put together rightly. Check each power and sign."

    def _judge_signs(self, sides: list[Node]) -> Judgement:
        """Judges a formula that is right at positive values and acute angles."""
        key = [*self._expressions, *(side for e in self._equations for side in (e.left, e.right))]
        if not any(map(equations.may_lose_sign, [*sides, *key])):
            return CORRECT
        angles = sorted(equations.angles_in(key) & set(self._symbols))
        if self._signed is None and not angles:
            # Nothing says which symbols are sizes, so bars round them are neither right nor wrong.
            if self._holds(sides, self._symbols, []):
                return CORRECT
            return _BARS if any(map(equations.takes_size, sides)) else _LOSES_SIGN
        # By default an angle carries the sign, and the other symbols are sizes.
        signed = angles if self._signed is None else self._signed
        obtuse = [symbol for symbol in signed if symbol in angles]
        return CORRECT if self._holds(sides, [s for s in signed if s not in obtuse], obtuse) else _LOSES_SIGN

    def _holds(self, sides: list[Node], signed: list[str], obtuse: list[str]) -> bool:
        """Does it agree with some form of the key, wherever that has a value?"""

        def points() -> Iterator[Point]:
            return seeded_points(self._symbols, signed, obtuse)

        if len(sides) > 1 and self._equations:
            forms = (Equation(e.left, e.right, self._symbols, points()) for e in self._equations)
            return any(all(e.implies(*pair) for pair in itertools.pairwise(sides)) for e in forms)
        tried = list(itertools.islice(points(), POINTS))
        return any(_same(sides[-1], right, tried) for right in self._expressions)

    def _omits_symbol(self, sides: list[Node]) -> bool:
        needed = self._expressions[0].names() if self._expressions else self._equations[0].right.names()
        return bool(needed.difference(*(side.names() for side in sides)))

    def _judge_expression(self, expression: Node) -> Judgement:
        if any(_same(expression, right, self._points) for right in self._expressions):
            return CORRECT
        if any(_same(Node("negate", (expression,)), right, self._points) for right in self._expressions):
            return Judgement("wrong", "wrong_sign", "Check the sign.")
        sides = [side for equation in self._equations for side in (equation.left, equation.right)]
        if any(_same(expression, side, self._points) for side in sides):
            return Judgement("incomplete", "partial", "Write the whole equation, with both of its sides.")
        if not self._expressions:
            return unclear("not_an_equation", "Write an equation, with an = sign.")
        return _WRONG

    def _judge_equation(self, sides: list[Node]) -> Judgement:
        if not self._equations:
            named = sides[0].kind == "name" and sides[0].text not in self._expressions[0].names()
            judgements = {self._judge_expression(side) for side in sides[named:]}
            return judgements.pop() if len(judgements) == 1 else _WRONG
        pairs = list(itertools.combinations(sides, 2))
        right = [pair for pair in pairs if any(e.is_equivalent(*pair) for e in self._equations)]
        if not right:
            negated = Node("negate", (sides[1],))
            flipped = len(sides) == 2 and self._equations[0].is_equivalent(sides[0], negated)
            return Judgement("wrong", "wrong_sign", "Check the signs.") if flipped else _WRONG
        if all(any(side in pair for pair in right) for side in sides):
            return CORRECT
        return unclear("several_answers", "That is several equations in one. Write just the one asked for.")


class InequalityJudge(Kind):
    """Judges an inequality, or a chain of them, by its boundaries and the side of each that it takes."""

    def __init__(self, key: FormulaKey, glossary: Glossary) -> None:
        (formula, *_), written, self._symbols = _parts(key)
        self._table = SymbolTable(self._symbols, glossary.symbols, written)
        # Where there are several symbols, they are sizes.
        signed = self._symbols if len(self._symbols) == 1 else []
        self._points = list(itertools.islice(seeded_points(self._symbols, signed), 8 * POINTS))
        try:
            self._links = self._links_in(formula)
        except UnknownSymbol as error:
            raise BadKey(f"The formula {formula!r} uses {error.args[0]!r}. Add it to the symbols.") from None
        points = seeded_points(self._symbols)
        self._bounds = [Equation(low, high, self._symbols, points) for low, high, _ in self._links]
        if not all(bound.solutions for bound in self._bounds):
            raise BadKey(f"The inequality {formula!r} is always true or never true.")

    def judge(self, reply: Reply) -> Judgement:
        try:
            given = self._links_in(reply.claim)
        except (UnknownSymbol, ExpressionError):
            return unclear("unknown_symbol", "I need one inequality here, in the question's symbols.")
        found = [self._bound_of(*link) for link in given]
        if faults := [fault for fault in found if isinstance(fault, Judgement)]:
            return faults[0]
        is_whole = len(set(found)) == len(self._links)
        return CORRECT if is_whole else Judgement("incomplete", "partial", "It has another bound too.")

    def _bound_of(self, low: Node, high: Node, is_strict: bool) -> int | Judgement:
        """Returns which of the key's links this one is, or what is wrong with it."""
        for index, (link, bound) in enumerate(zip(self._links, self._bounds, strict=True)):
            if bound.is_equivalent(low, high):
                if self._truths(low, high) != self._truths(*link[:2]):
                    return Judgement("wrong", "wrong_sign", "Check which way the sign points.")
                return index if is_strict == link[2] else _WRONG_BOUND
        return _WRONG

    def _truths(self, low: Node, high: Node) -> list[bool]:
        return [value_at(low, point) < value_at(high, point) for point in self._points]

    def _links_in(self, text: str) -> list[tuple[Node, Node, bool]]:
        """Returns the smaller side, the larger side and the strictness of each comparison."""
        links = []
        for chain in formulas.inequalities(text):
            first, *rest = re.split(r"([<>]=?)", chain)
            typed = [first.strip() or "".join(self._symbols[:1] * (len(self._symbols) == 1)), *rest[1::2]]
            sides = [as_handwritten(parse(self._table.readings(side)[0].text)) for side in typed]
            if not rest:
                raise ExpressionError("it has no < or >")
            for (left, right), sign in zip(itertools.pairwise(sides), rest[::2], strict=True):
                links.append((left, right, sign == "<") if "<" in sign else (right, left, sign == ">"))
        return links


def _parts(key: FormulaKey) -> tuple[list[str], list[str], list[str]]:
    """Returns a key's formulas, the names written in them, and its symbols."""
    texts = [plain_symbols(formula) for formula in key.right]
    if key.symbols and "e" not in key.symbols:
        texts = [re.sub(r"\be ?\^.*", lambda power: with_exp(power[0]), formula) for formula in texts]
    written = re.findall(rf"(?<![0-9.]){NAME}", " ".join(texts))
    listed = dict.fromkeys(map(plain_symbols, key.symbols or written))
    for symbol in listed:
        if not re.fullmatch(NAME, symbol):
            raise BadKey(f"The symbol {symbol!r} must be a letter, then letters, digits, _ or primes.")
    return texts, written, [symbol for symbol in listed if symbol not in (*FUNCTIONS, *CONSTANTS)]


def _same(first: Node, second: Node, points: list[Point]) -> bool:
    defined = [point for point in points if not math.isnan(value_at(second, point))]
    return bool(defined) and all(equations.agree_at(first, second, point) for point in defined)


def _best(judgements: list[Judgement]) -> Judgement:
    """Of the verdicts on the readings of one answer, a right one; else that on the likeliest."""
    return next((judgement for judgement in judgements if judgement.verdict == "correct"), judgements[0])


def _numbers_in(sides: list[Node]) -> set[float]:
    return {float(node.text) for side in sides for node in side.walk() if node.kind == "number"}
