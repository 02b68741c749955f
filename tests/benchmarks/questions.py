"""Puts students' questions at their steps, and prints each reply: python -m tests.benchmarks.questions [FILE]

A case with a `wrong` answer gives that first. A reader then labels each reply as useful, harmless or
misleading. The bundled questions are model-written.
"""

import json
import sys
from collections import Counter
from functools import cache
from typing import NamedTuple

from tests.students import ROOT, Kept, of_kind
from tutor.course.model import Question
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.events import Answered, Asked
from tutor.practice import Practice

QUESTIONS = ROOT / "tests" / "tutor" / "help" / "questions.jsonl"
AFTER_WRONG = QUESTIONS.with_name("after_wrong.jsonl")


class Outcome(NamedTuple):
    question: Question
    before: str  # what the tutor said to the wrong answer
    reply: str
    in_view: str  # the givens and the values found so far
    taken_as: str  # the topic of a question, or the verdict on an answer


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@cache
def _practice(in_unit):
    return Practice(protocol="lab" if in_unit else "full", stage="training", always="elicit")


def put(case):
    practice = _practice(case.get("unit") == "short")
    practice.step = case["step"]
    conversation = Conversation(practice.dialogue(), log := Kept())
    conversation.start()
    question, in_view = conversation.state.item.question, "; ".join(conversation.state.values.values())

    def reply_to(line):
        blocks = conversation.take(line).blocks
        return " ".join(block.text for block in blocks if block.role not in ("say", "ask", "options"))

    before = reply_to(case["wrong"]) if "wrong" in case else ""
    reply, line = reply_to(case["question"]), of_kind(log, (Asked, Answered))[-1]
    taken_as = line.topic if isinstance(line, Asked) else line.verdict.upper()
    return Outcome(question, before, reply, in_view, taken_as)


if __name__ == "__main__":
    taken = Counter()
    for number, case in enumerate(cases(ROOT / sys.argv[1] if sys.argv[1:] else QUESTIONS), 1):
        question, before, reply, _, taken_as = put(case)
        print(f"{number}. Step: {question.ask} [{'; '.join(question.key.right[:3])}]")
        if before:
            print(f"   Student: {case['wrong']}\n   Tutor: {before}")
        print(f"   Student: {case['question']}\n   Tutor ({taken_as}): {reply}")
        taken[taken_as] += 1
    print("Taken as:", ", ".join(f"{name} {count}" for name, count in taken.most_common()))
