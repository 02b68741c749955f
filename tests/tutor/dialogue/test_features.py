from policies.runtime.features import FEATURES
from policies.runtime.tactics import Choice
from tests.students import dialogue_for, of_kind, play
from tutor.dialogue import events


class Scripted:
    """Takes the actions given, and keeps the features that it was shown."""

    def __init__(self, *actions):
        self.actions, self.seen = iter(actions), []

    def choose(self, kind, kcs, features, earlier=()):
        self.seen.append(features)
        return Choice({next(self.actions): 1.0}, "scripted")


def test_the_features_on_a_worked_example(small_course):
    tactics = Scripted("elicit", "tell", "elicit", "elicit", "tell")
    dialogue = dialogue_for(small_course, tactics)
    pretest = iter(["", "", "", "4 A", "80", "a", "c", ""])  # scores 1, 0.5, 0 and 1
    log = play(dialogue, lambda state: next(pretest), until=lambda state: state.item.id == "torch/law")
    start = dialogue.state.last_time
    for seconds, text in [(20, "V = I/R"), (25, "V = I*R"), (55, ""), (95, "maybe the voltage")]:
        log += dialogue.reply(text, start + seconds).events

    power, ohm = tactics.seen[3]
    assert list(ohm) == list(FEATURES)
    assert of_kind(log, events.Decided)[3].features == {"POWER": power, "OHM": ohm}
    expected = {
        "tells_since_elicit": 0,
        "elicit_share": 0.6667,
        "kc_tell_share_sitting": 0.5,
        "seconds_since_kc": 70,
        "seconds_in_problem": 105,
        "seconds_in_sitting": 175,
        "seconds_in_training": 105,
        "seconds_between_sittings": 0,
        "discussing": 0,
        "problem_difficulty": 0.2,
        "problem_number": 1,
        "correct_share": 0.5,
        "correct_share_sitting": 0.5,
        "kc_correct_share": 0,
        "kc_correct_share_sitting": 0,
        "kc_last_correct": 0,
        "kc_wrong_count": 1,
        "kc_pretest": 0.5,
        "last_correct": 1,
        "certainty": -1,
        "frustration": 0,
        "concept_repeated": 1,
        "kc_last_elicit": 0,
        "kc_progress": 0.3333,
        "step_difficulty": 0.5,
        "kc_mastery": 0.449,  # from 0.55: practice, a miss, practice
    }
    assert {name: ohm[name] for name in expected} == expected
    assert (power["kc_pretest"], power["kc_correct_share"], power["kc_wrong_count"]) == (0.75, 1, 0)

    dialogue.reply("3 W", start + 95 + 86_400)
    [next_day] = tactics.seen[4]
    assert next_day["seconds_between_sittings"] == 86_400
    assert (next_day["seconds_in_sitting"], next_day["seconds_in_training"]) == (0, 105)
    assert (next_day["correct_share_sitting"], next_day["discussing"]) == (1, 1)
