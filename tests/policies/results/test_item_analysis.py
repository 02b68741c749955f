import pytest

from policies.tables import Export
from tests.policies.results.studies import figures_of, modelled


@pytest.mark.parametrize(("part", "hit"), [("t2", 0), ("t20", 0), ("t2", 1 / 3)])
def test_a_wrong_key_is_found_at_64_students_and_no_sound_one_is_flagged(part, hit):
    results = figures_of(Export(*modelled(1, wrong_key=part, hit=hit)))
    assert [each.part for each in results.parts if each.suspect] == [part]


def test_the_pre_tests_of_unfinished_students_count_and_those_of_pilots_and_the_excluded_do_not():
    frames, manifest = modelled(1, wrong_key="t2", dropout=1)
    frames["participants"].loc[0, "pilot"] = frames["participants"].loc[1, "excluded"] = 1
    results = figures_of(Export(frames, manifest))
    assert [each.stage for each in results.reliability] == ["pretest", "pretest"]
    assert sum(each.n for each in results.reliability) == 62
    assert "t2" in [each.part for each in results.parts if each.suspect]


def test_a_nearly_complete_post_test_is_counted_and_left_out_of_alpha():
    frames, manifest = modelled(1)
    answers = frames["answers"]
    frames["answers"] = answers.drop(answers.index[answers["stage"] == "posttest"][0])
    results = figures_of(Export(frames, manifest))
    assert results.marking.incomplete == 1
    assert sum(each.n for each in results.reliability if each.stage == "posttest") == 63


def test_giving_up_on_a_part_casts_no_doubt_on_its_key():
    frames, manifest = modelled(1, wrong_key="t2")
    frames["answers"].loc[frames["answers"]["part"] == "t2", "verdict"] = "dont_know"
    assert not any(each.suspect for each in figures_of(Export(frames, manifest)).parts)


def test_an_answer_is_quoted_only_if_several_students_gave_it():
    frames, manifest = modelled(1, wrong_key="t2")
    for texts, usual in ((frames["answers"].index.astype(str), None), ("40 J", "40 J")):
        frames["answers"]["text"] = texts
        assert figures_of(Export(frames, manifest)).parts[1].usual_miss == usual
