"""Answers students' questions from the course's own sentences. It knows nothing of the dialogue."""

from tutor.help.context import Attempt, Context, Reply
from tutor.help.lookup import Lookup
from tutor.help.replies import reply_to
from tutor.help.requests import asks_for_help

__all__ = ["Attempt", "Context", "Lookup", "Reply", "asks_for_help", "reply_to"]
