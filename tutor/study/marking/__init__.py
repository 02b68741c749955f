"""Test marks and amendments."""
