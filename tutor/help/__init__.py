"""Answers students' questions from the course's own sentences."""
