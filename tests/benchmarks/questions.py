"""Puts students' questions at their steps, and prints each reply: python -m tests.benchmarks.questions [FILE]

A reader then labels each reply as useful or not. The bundled questions are model-written.
"""

import json
import sys
from functools import cache

from tests.students import ROOT, Kept, of_kind
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.events import Answered
from tutor.dialogue.practice import Practice

QUESTIONS = ROOT / "tests" / "tutor" / "help" / "questions.jsonl"


def replies(path=QUESTIONS):
    """Yields each case with the step's question, the reply, and whether it was judged as an answer."""
    practice_of = cache(lambda problem: Practice(problem, always="elicit"))
    for case in map(json.loads, path.read_text().splitlines()):
        practice = practice_of(case["step"].partition("/")[0])
        practice.step = case["step"]
        conversation = Conversation(practice.dialogue(), log := Kept())
        conversation.start()
        question = conversation.state.item.question
        blocks = conversation.take(case["question"]).blocks
        reply = " ".join(block.text for block in blocks if block.role not in ("say", "ask", "options"))
        yield case, question, reply, [line.verdict for line in of_kind(log, Answered)]


if __name__ == "__main__":
    judged = []
    for number, (case, question, reply, verdicts) in enumerate(replies(*map(ROOT.joinpath, sys.argv[1:])), 1):
        print(f"{number}. Step: {question.ask} [{question.answer}]")
        print(f"   Student: {case['question']}\n   Tutor: {reply}")
        judged += verdicts
    graded = sum(verdict != "unclear" for verdict in judged)
    print(f"Of {number} questions, {graded} were graded and {len(judged) - graded} asked again.")
