"""How long the judge takes over one answer, once it has warmed up.

    python -m tests.benchmarks.judge_speed

The first answer to each key includes preparing the key. The baseline is Python's own parser on one formula.
"""

import ast
import statistics
import time
import timeit

from tests.answers.test_cases import CASES, typed_cases
from tests.answers.test_properties import KEYS
from tutor.answers import Judge, keys
from tutor.course import load_course
from tutor.course.glossary import load_glossary

PIECES = [
    "(",
    "1+",
    "2^",
    "9",
    "m",
    "mgh ",
    "a,",
    "not ",
    "x=",
    "1 J or ",
    "enrgy in ",
    "i think ",
    "½",
    "so ",
    "is the ",
    "what ",
    "1 m ",
    "go ",
]


def workloads():
    typed = [
        (key, answer) for case in typed_cases() for key, _, answers in [case.values] for answer in answers
    ]
    yield "typed answers", typed + [(case["key"], case["answer"]) for case in CASES]
    yield (
        "course, each key new",
        [(question.key, question.answer) for question in load_course().questions.values()],
    )
    repeated = [piece * (length // len(piece)) for piece in PIECES for length in (140, keys.MAX_LENGTH)]
    yield "longest allowed", [(key, answer) for key in KEYS for answer in repeated]
    yield "past the length limit", [(key, piece * 10**5) for key in KEYS for piece in PIECES]


def main():
    judge = Judge(load_glossary())
    judge.warm_up()
    baseline = timeit.timeit(lambda: ast.parse("KE = 0.5*m*v**2"), number=5000, timer=time.process_time) / 5
    print(f"{'CPU milliseconds':<24}{'answers':>8}{'median':>8}{'99th':>8}{'most':>8}{'99th/baseline':>15}")
    for name, cases in workloads():
        times = []
        for key, answer in cases:
            start = time.process_time()
            judge.judge(key, answer, key.get("question", ""))
            times.append(1000 * (time.process_time() - start))
        median, worst = statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98]
        print(
            f"{name:<24}{len(times):>8}{median:>8.2f}{worst:>8.2f}{max(times):>8.1f}{worst / baseline:>15.0f}"
        )


if __name__ == "__main__":
    main()
