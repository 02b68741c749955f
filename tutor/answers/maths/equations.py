"""Whether two formulas say the same, found by trying them at seeded points."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.answers.judgement import ExpressionError
from tutor.answers.maths.grammar import Node, calculate
from tutor.answers.maths.units import Quantity

CONSTANTS = {"pi": Quantity(math.pi), "deg": Quantity(math.radians(1))}
POINTS = 8
_CLOSE = 1e-8
_GRID = [1e-4, 1e-2, *(10 ** (step / 2) for step in range(-2, 7)), 1e5]

Point = Mapping[str, Quantity]
Points = Iterator[Point]


def seeded_points(symbols: list[str], signed: Sequence[str] = (), obtuse: Sequence[str] = ()) -> Points:
    """Yields positive values, but for the `signed` symbols, and acute angles, but for the `obtuse` ones.

    Any two signed symbols take all four pairs of signs within the first few points.
    """
    draw = random.Random(0)
    for count in itertools.count(1):
        values = {symbol: math.exp(draw.uniform(-1, 2)) for symbol in symbols}
        for index, symbol in enumerate([*obtuse, *signed]):
            if (count & (index % (POINTS - 1) + 1)).bit_count() % 2:
                values[symbol] = 170 - 10 * values[symbol] if symbol in obtuse else -values[symbol]
        yield CONSTANTS | {symbol: Quantity(value) for symbol, value in values.items()}


def value_at(expression: Node, point: Point) -> float:
    """NaN where the expression has no value."""
    try:
        return calculate(expression, point, in_radians=CONSTANTS).value
    except ExpressionError:
        return math.nan


def agree_at(first: Node, second: Node, point: Point) -> bool:
    return math.isclose(value_at(first, point), value_at(second, point), rel_tol=_CLOSE, abs_tol=1e-11)


class Solution(NamedTuple):
    point: Point
    unknown: str  # the symbol whose value was solved for


class Equation:
    def __init__(self, left: Node, right: Node, symbols: list[str], points: Iterator[Point]) -> None:
        self.left, self.right = left, right
        used = [node.text for side in (left, right) for node in side.walk() if node.text in symbols]
        # A symbol that stands alone on one side needs no search; one that appears once is next best.
        alone = (left.text, right.text)
        unknowns = sorted(dict.fromkeys(used), key=lambda symbol: (symbol not in alone, used.count(symbol)))
        found = (self._solve(point, unknowns) for point in itertools.islice(points, 5 * POINTS))
        self.solutions = list(itertools.islice(filter(None, found), POINTS))

    def _solve(self, point: Point, unknowns: list[str]) -> Solution | None:
        if agree_at(self.left, self.right, point):
            return None
        for alone, other in ((self.left, self.right), (self.right, self.left)):
            if alone.kind == "name" and alone.text in unknowns and alone.text not in other.names():
                value = value_at(other, point)
                alone_at = {**point, alone.text: Quantity(value)}
                return None if math.isnan(value) else Solution(alone_at, alone.text)
        for sign, unknown in itertools.product((1, -1), unknowns):
            for solved in _roots(self.left, self.right, point, unknown, sign):
                return Solution(solved, unknown)
        zeroed = (Solution({**point, unknown: Quantity(0.0)}, unknown) for unknown in unknowns)
        return next((zero for zero in zeroed if agree_at(self.left, self.right, zero.point)), None)

    def implies(self, left: Node, right: Node) -> bool:
        return all(agree_at(left, right, solution.point) for solution in self.solutions)

    def is_equivalent(self, left: Node, right: Node) -> bool:
        """It must hold where this equation does, and nowhere else: so a tautology fails."""
        if not self.implies(left, right):
            return False
        for solution in self.solutions[:2]:
            nearby = Quantity(solution.point[solution.unknown].value * 1.37 + 0.11)
            if agree_at(left, right, {**solution.point, solution.unknown: nearby}):
                return False
        # A factor such as (m - g) would add solutions of its own, along some other symbol.
        first = self.solutions[0]
        start = {**first.point, first.unknown: Quantity(first.point[first.unknown].value * 1.37)}
        names = (left.names() | right.names()) - CONSTANTS.keys() if _has_product(left, right) else set()
        others = (point for name in names | {first.unknown} for point in _roots(left, right, start, name, 1))
        return all(agree_at(self.left, self.right, point) for point in others)


def _has_product(*sides: Node) -> bool:
    """Is anything multiplied by a bracket?"""
    products = (node for side in sides for node in side.walk() if node.kind in ("times", "beside"))
    return any(part.kind == "group" and part.names() for node in products for part in node.parts)


def _roots(left: Node, right: Node, point: Point, unknown: str, sign: int) -> Iterator[Point]:
    """The points, differing only in `unknown`, at which the two sides cross."""

    def at(value: float) -> Point:
        return {**point, unknown: Quantity(value)}

    def gap(value: float) -> float:
        moved = at(value)
        return value_at(left, moved) - value_at(right, moved)

    gaps = ((sign * size, gap(sign * size)) for size in _GRID)
    for (a, gap_a), (b, gap_b) in itertools.pairwise(gaps):
        if not gap_a * gap_b < 0:
            continue
        # The Illinois method: exact at once for a linear equation, and never leaves the bracket.
        for _ in range(40):
            c = b - gap_b * (b - a) / (gap_b - gap_a)
            gap_c = gap(c)
            a, gap_a = (b, gap_b) if gap_c * gap_b < 0 else (a, gap_a / 2)
            settled = not abs(c - b) > 1e-14 * abs(c) or not abs(gap_c) > 0
            b, gap_b = c, gap_c
            if settled:
                break
        if agree_at(left, right, at(b)):
            yield at(b)


def angles_in(sides: Iterable[Node]) -> set[str]:
    """Returns the symbols that a sine, cosine or tangent is taken of."""
    nodes = (node for side in sides for node in side.walk())
    arguments = (node.parts[0] for node in nodes if node.text in ("sin", "cos", "tan") and node.parts)
    return {argument.text for argument in arguments if argument.kind == "name"}


def takes_size(side: Node) -> bool:
    """Does it take an absolute value, by bars or as the root of a square?"""
    calls = (node for node in side.walk() if node.parts)
    return any(node.text == "abs" or _is_root(node) and _is_power(node.parts[0]) for node in calls)


def may_lose_sign(side: Node) -> bool:
    """Does it take a size, or a root that holds an angle? Any other root only solves for a symbol."""
    return takes_size(side) or bool(angles_in(node for node in side.walk() if node.parts and _is_root(node)))


def _is_root(node: Node) -> bool:
    return node.text == "sqrt" or node.kind == "raised" and not str(node.parts[1]).strip("(-)").isdigit()


def _is_power(node: Node) -> bool:
    """Is it a power, or a product of powers?"""
    if node.kind in ("group", "times", "beside", "over"):
        return all(map(_is_power, node.parts))
    return node.kind == "raised"
