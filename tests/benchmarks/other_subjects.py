"""How often answers to keys of other subjects are judged as their writer meant.

python -m tests.benchmarks.other_subjects [--misses] FILE...

A line holds `key`, `question`, `answer` and `meant`, which is a key of AS_MEANT. Asking again is a miss.
The glossary is the bundled course's, which knows nothing of these subjects.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from tutor.answers import Judge
from tutor.course.glossary import load_glossary

AS_MEANT = {"correct": {"correct"}, "wrong": {"wrong", "incomplete"}, "unclear": {"unclear", "dont_know"}}


def outcome(meant, verdict):
    if verdict in AS_MEANT[meant]:
        return "as meant"
    if verdict == "correct":
        return "wrong accepted"
    if verdict in AS_MEANT["unclear"]:
        return "asked again"
    return "right refused" if meant == "correct" else "other verdict"


def judge_file(path, judge):
    """Yields each line's outcome, with the line and its judgement."""
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        judgement = judge(row["key"], row["answer"], row["question"])
        yield outcome(row["meant"], judgement.verdict), row, judgement


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the answers not judged as meant")
    arguments = parser.parse_args()
    for path in arguments.files:
        judged = list(judge_file(path, Judge(load_glossary()).judge))
        counts = Counter(result for result, _, _ in judged)
        print(
            f"{path.name}: {counts['as meant'] / len(judged):.1%} of {len(judged)} as meant; {dict(counts)}"
        )
        for result, row, judgement in judged if arguments.misses else ():
            if result != "as meant":
                print(result, row["meant"], repr(row["answer"]), judgement.reason, row["key"], sep="\t")


if __name__ == "__main__":
    main()
