"""How well the text judge agrees with people on real answers: right against not right.

    python -m tests.benchmarks.beetle beetle_train.jsonl [--refit]

Each line of the file is a question: {"question", "reference_answers", "answers": [{"text", "label"}]}.
The data are from SemEval-2013 Task 7 (Dzikovska, Nielsen et al. 2013, CC BY-SA 3.0).

An answer is never in its own key, and the likeness model's weights are fitted without its question.
--refit then fits them on every question, and writes tutor/answers/language/likeness.json.
"""

import argparse
import collections
import json
import random
from pathlib import Path
from unittest import mock

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from tutor.answers import Glossary, Judge, TextKey
from tutor.answers.kinds.text import TextJudge
from tutor.answers.language import likeness
from tutor.answers.language.lexicon import Lexicon
from tutor.answers.maths.notation import plain_symbols
from tutor.answers.reading.asides import without_asides
from tutor.course.glossary import load_glossary

ANSWER_FOLDS = 10
QUESTION_FOLDS = 5
# How many of a question's other answers join its reference answers in the key.
KEY_SIZES = {"all other answers": None, "20 other answers": 20, "6 other answers": 6, "no other answers": 0}


def trials(question, size):
    """Keys, each with the answers that were held out of it."""
    draw = random.Random(question["question"])
    answers = [(answer["text"], answer["label"] == "correct") for answer in question["answers"]]
    draw.shuffle(answers)
    for fold in range(ANSWER_FOLDS):
        others = [answer for index, answer in enumerate(answers) if index % ANSWER_FOLDS != fold]
        others = others if size is None else draw.sample(others, min(size, len(others)))
        key = {
            "text": question["reference_answers"] + [text for text, right in others if right],
            "wrong": [text for text, right in others if not right],
        }
        yield key, answers[fold::ANSWER_FOLDS]


def feature_rows(question, lexicon):
    """The features and the label of every held-out answer whose key is large enough to be scored."""
    for size in KEY_SIZES.values():
        for key, held_out in trials(question, size):
            prepared = TextJudge(TextKey(key), {}, lexicon, question["question"])
            for text, right in held_out if prepared.likeness else ():
                yield prepared.likeness.features(without_asides(plain_symbols(text))), right


def fit(tables):
    """Logistic regression with a ridge penalty."""
    rows = [row for table in tables for row in table]
    x = np.array([list(features.values()) for features, _ in rows])
    y = np.array([right for _, right in rows])

    def loss(w):
        return np.logaddexp(0, x @ w).sum() - y @ x @ w + w @ w / 2, x.T @ (expit(x @ w) - y) + w

    best = minimize(loss, np.zeros(x.shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip(rows[0][0], best.round(3).tolist(), strict=True))


def tally(questions, judge, counts):
    for name, size in KEY_SIZES.items():
        for question in questions:
            for key, held_out in trials(question, size):
                for text, right in held_out:
                    verdict = judge.judge(key, text, question["question"]).verdict
                    counts[name][right, None if verdict == "unclear" else verdict == "correct"] += 1


def report(counts):
    errors = f"{'wrong accepted':>16}{'right refused':>15}"
    print(f"{'the references, and':<20}{'answers':>8}{'decided':>9}{'right':>8}{errors}")
    for name, count in counts.items():
        agreed = count[True, True] + count[False, False]
        decided = agreed + count[True, False] + count[False, True]
        total = count.total()
        shares = f"{decided / total:>9.1%}{agreed / decided:>8.1%}"
        errors = f"{count[False, True] / total:>16.1%}{count[True, False] / total:>15.1%}"
        print(f"{name:<20}{total:>8}{shares}{errors}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--refit", action="store_true")
    arguments = parser.parse_args()
    questions = [json.loads(line) for line in arguments.file.read_text(encoding="utf-8").splitlines() if line]
    glossary = load_glossary()
    lexicon = Lexicon(Glossary.from_mapping(glossary))
    tables = [list(feature_rows(question, lexicon)) for question in questions]
    counts = collections.defaultdict(collections.Counter)
    for fold in range(QUESTION_FOLDS):
        weights = fit([table for index, table in enumerate(tables) if index % QUESTION_FOLDS != fold])
        with mock.patch.object(likeness, "fitted_weights", return_value=weights):
            tally(questions[fold::QUESTION_FOLDS], Judge(glossary), counts)
    report(counts)
    if arguments.refit:
        stored = {"version": likeness.VERSION, "weights": fit(tables)}
        Path(likeness.__file__).with_suffix(".json").write_text(json.dumps(stored, indent=1) + "\n")


if __name__ == "__main__":
    main()
