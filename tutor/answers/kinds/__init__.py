"""A judge for each kind of key. None imports another.

To add a kind, write its key in `keys.py` and a judge here that follows `Kind`, and pair them in `grading.py`.
"""
