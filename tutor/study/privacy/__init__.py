"""Withdrawal, and the record of copies that it needs."""
