"""Writes a moment as every output for programs has it."""

from datetime import UTC, datetime


def timestamp(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds")
