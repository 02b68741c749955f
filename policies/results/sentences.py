from policies.results.outcomes import estimate, finding

__all__ = ["estimate", "finding"]
