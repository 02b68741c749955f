"""Estimates what each action does, from the decisions that were drawn at random."""

from policies.effects.report import analyse

__all__ = ["analyse"]
