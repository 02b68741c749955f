"""Takes scripted people, who are not flagged as simulated, through a study file."""

import random
import time

from tests.students import right_line
from tutor.study.session import Tutor
from tutor.study.storage.study import Study


def sit(path, name, pre=0.3, post=0.8, stop_at=None, days_ago=0):
    """`pre` and `post` are the chances of a right answer before and in the post-test."""
    rng, now = random.Random(name), time.time() - days_ago * 86400 - 3600
    with Study.open(path) as study, Tutor(study).session(name) as session:
        dialogue = session.dialogue
        session.store(dialogue.open(now))
        while dialogue.waiting and (state := dialogue.state).stage != stop_at:
            knows = rng.random() < (post if state.stage == "posttest" else pre)
            line = right_line(state) if knows or state.mode in ("reading", "consenting") else "I don't know"
            now += rng.uniform(2, 20)
            session.store(dialogue.reply(line, now))
