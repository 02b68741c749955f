"""Lists, question by question, the answers that a course's keys did not accept and what students asked."""

from collections import Counter, defaultdict
from typing import Any

from tutor.dialogue.events import Answered, Asked, Entered
from tutor.export.rows import records
from tutor.study import Study


def review(study: Study, most: int) -> list[dict[str, Any]]:
    """Questions with the most unclear answers come first. An answer counts once for each student."""
    unclear: defaultdict[str, Counter[str]] = defaultdict(Counter)
    wrong: defaultdict[str, Counter[str]] = defaultdict(Counter)
    asked: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lists = {"unclear": unclear, "wrong": wrong, "incomplete": wrong}
    with study.snapshot():
        for record in records(study, features=False):
            question, seen = "", set()
            for event in (event for exchange in record.exchanges for event in exchange.events):
                if isinstance(event, Entered):
                    question = event.item.rpartition(":")[2]
                elif (
                    isinstance(event, Asked)
                    and event.topic != "calculator"
                    and question in study.course.questions
                ):
                    asked[question][" ".join(event.text.split())] += 1
                elif isinstance(event, Answered) and event.verdict in lists and not event.chosen:
                    text = " ".join(event.text.split())
                    if text and (question, text) not in seen:
                        seen.add((question, text))
                        lists[event.verdict][question][text] += 1
    troubled = [study.course.questions[name] for name in {*unclear, *wrong, *asked}]
    troubled.sort(
        key=lambda question: (-unclear[question.id].total(), -wrong[question.id].total(), question.id)
    )
    return [
        {
            "step": question.id,
            "source": str(question.key_place),
            "ask": question.ask,
            "answer": "; ".join(question.key.get("right", [question.answer])),
            "unclear": _listed(unclear[question.id], None, {}),
            "wrong": _listed(wrong[question.id], most, getattr(question.key, "letters", {})),
            "asked": _listed(asked[question.id], most, {}),
        }
        for question in troubled
    ]


def _listed(answers: Counter[str], most: int | None, options: dict[str, str]) -> list[dict[str, Any]]:
    return [
        {"text": f"{text}) {options[text]}" if text in options else text, "students": students}
        for text, students in answers.most_common(most)
    ]
