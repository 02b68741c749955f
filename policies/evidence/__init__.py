"""Judges what a log can show, and whether it shows that a learned policy is better than the coin."""

from policies.evidence.verdict import BETTER, NO_EVIDENCE, WORSE, Verdict

__all__ = ["BETTER", "NO_EVIDENCE", "WORSE", "Verdict"]
