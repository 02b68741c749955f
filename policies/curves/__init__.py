"""Fits learning curves, and checks the KC tags against them."""

from policies.curves.report import analyse, analyse_practice

__all__ = ["analyse", "analyse_practice"]
