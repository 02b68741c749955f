"""A judge for each kind of key. None imports another.

To add a kind, write its key in `keys.py` and a judge here that follows `Kind`, and pair them in `grading.py`.
"""

from typing import Protocol

from tutor.answers.reading.unread import Kind


class ValueJudge(Kind, Protocol):
    """The judge of one option or example that is itself a number or a formula."""

    has_unit: bool
