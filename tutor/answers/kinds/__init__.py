"""The four kinds of key: number, formula, choice and text. None imports another.

To add a kind, write a class that follows `Kind`, and name it in `tutor.answers.keys`.
"""

from typing import Protocol

from tutor.answers.judgement import Judgement
from tutor.answers.reading.reply import Reply


class Kind(Protocol):
    def judge(self, reply: Reply) -> Judgement:
        """Compares what the reply claims with the key."""


class ValueJudge(Kind, Protocol):
    """The key of one option or example that is itself a number or a formula."""

    is_number: bool
    has_unit: bool
