"""Judges one typed answer against one key, and does the arithmetic of course files."""

from tutor.answers.judge import Judge
from tutor.answers.judgement import BadKey, ExpressionError, Judgement, Verdict
from tutor.answers.keys import ChoiceKey, FormulaKey, IntervalKey, Key, NumberKey, TextKey
from tutor.answers.language.glossary import Glossary
from tutor.answers.maths.authoring import evaluate, read_quantity, unit_size
from tutor.answers.maths.grammar import FUNCTIONS
from tutor.answers.maths.units import DIMENSIONLESS, Quantity

__all__ = ["DIMENSIONLESS", "FUNCTIONS", "BadKey", "ExpressionError", "Glossary", "Judge", "Judgement"]
__all__ += ["ChoiceKey", "FormulaKey", "IntervalKey", "Key", "NumberKey", "TextKey"]
__all__ += ["Quantity", "Verdict", "evaluate", "read_quantity", "unit_size"]
