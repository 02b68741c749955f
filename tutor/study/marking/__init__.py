"""Test marks, amendments and flags for careless answering."""
