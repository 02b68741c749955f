"""What is appended to a log is what is read from it."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.students import play, stored_events
from tutor.dialogue.events import Answered, Decided, Exchange, Said, Sitting, Typed
from tutor.study.people.log import read_exchanges
from tutor.study.people.participants import find
from tutor.study.session import Tutor
from tutor.study.storage.encoding import insert_exchanges
from tutor.study.storage.study import Study

texts = st.text(st.characters(exclude_categories=["Cs"]), max_size=5) | st.just("bad \udcff byte")
floats = st.floats(allow_nan=False)
features = st.builds(lambda a, b: {"a": a, "b": b}, floats, st.sampled_from([0.0, 1.0]))
events = st.one_of(
    st.builds(Sitting, st.integers(0, 9)),
    st.builds(Typed, texts, floats, texts),
    st.builds(Answered, texts, floats, texts, texts, score=st.none() | floats, chosen=st.booleans()),
    st.builds(Said, st.sampled_from(["say", "note"]), texts, st.lists(texts, min_size=1, max_size=2)),
    st.builds(
        Decided, texts, texts, floats, texts, texts, st.dictionaries(texts, features, min_size=1, max_size=3)
    ),
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(events, min_size=1, max_size=8))
def test_any_events_are_read_back_as_they_were(happened):
    with Study.in_memory(Path("memory")) as study, study.writing() as db:
        db.execute(
            "INSERT INTO participants (id, pilot, simulated, enrolled, exchanges) VALUES ('a', 0, 0, 0, 1)"
        )
        insert_exchanges(db, 1, 0, [Exchange(1.0, "asking", happened)], {})
        assert read_exchanges(study, find(study, "a"))[0].events == happened


def test_texts_that_were_rolled_back_are_stored_afresh(path):
    with Study.open(path) as study:
        with pytest.raises(ZeroDivisionError), study.writing(), Tutor(study).session("ann") as session:
            play(session.dialogue, store=session.store)
            raise ZeroDivisionError
        with Tutor(study).session("007") as session:
            shown = play(session.dialogue, store=session.store)
    said = [
        [each.as_text for each in log if isinstance(each, Said)]
        for log in (shown, stored_events(path, "007"))
    ]
    assert said[0] == said[1]
