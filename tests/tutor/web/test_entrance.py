import json
import re

import pytest
from click.testing import CliRunner

from tests.mishaps import wait_until
from tests.students import SMALL_COURSE
from tests.tutor.web.servers import Client, lines_of, turn_form
from tutor.cli import main
from tutor.study.storage.study import Study


@pytest.fixture
def client():
    with Client() as client:
        yield client


def ids(served):
    return [row["id"] for row in served.run("status", "--json")["participants"]]


def test_following_a_link_changes_nothing(served, client):
    links = [
        served.private_link("scanned"),
        served.invitation(),
        served.invitation("--id-from", "id") + "?id=77",
    ]
    before = served.run("status", "--json")["participants"][-1], served.run("invite", "--list")
    for link in links:
        assert turn_form(client.open(link).text)
        assert client.head(link).status_code == 200
    assert (served.run("status", "--json")["participants"][-1], served.run("invite", "--list")) == before


def test_an_id_resumes_in_its_browser_and_opens_nothing_in_another(served, client):
    link = served.invitation("--id-from", "id") + "?id=4711&other=1"
    client.open(link)
    own = re.search(r"http://\S+/in/\w+", client.submit().text)[0]
    client.submit(answer="yes")
    assert "Your way back" in client.open(link).text
    with Client() as other:
        door = other.open(link.replace("4711", "4712"))
        assert other.post(link, data=turn_form(door.text)[1]).status_code == 403
        refusal = other.open(link).text
        assert "already has a place" in refusal and "mailto:ask@lab.example" in refusal
        other.open(own)
        assert "Your way back" in other.submit().text


@pytest.mark.parametrize(
    ("id_from", "key_from", "options"),
    [("PROLIFIC_PID", "SESSION_ID", ()), ("id", "k", ("--key-from", "k"))],
)
def test_a_panels_key_resumes_in_any_browser_and_nothing_else_does(served, id_from, key_from, options):
    link = served.invitation("--id-from", id_from, *options)
    for name, key, opens in [
        ("keyed", "5f8a9c", {"5f8a9c"}),
        ("blank", "{{%SESSION_ID%}}", set()),
        ("same", f"same{key_from}", set()),
    ]:
        own = f"{link}?{id_from}={name}{key_from}&{key_from}="
        with Client() as first:
            first.open(own + key)
            first.submit()
            first.submit(answer="yes")
        for tried in (key, "5f8a9d", ""):
            with Client() as other:
                door = other.open(own + tried)
                assert door.status_code == (200 if tried in opens else 403)
                assert tried not in opens or "<title>Welcome" in other.submit().text


def test_an_id_that_has_not_consented_comes_in_again_and_only_the_last_browser_stays(served, client):
    link = served.invitation("--id-from", "id", "--places", 1) + "?id=undecided"
    with Client() as earlier:
        for browser in (earlier, client):
            browser.open(link)
            assert "Before you begin" in browser.submit().text
        client.submit(answer="yes")
        assert earlier.open(served.url).status_code == earlier.open(link).status_code == 403
    assert ids(served).count("undecided") == 1


def test_an_id_does_not_open_an_unused_place_or_one_that_was_signed_out_of(served, client):
    link = served.invitation("--id-from", "id")
    served.run("enroll", "listed")
    assert client.open(f"{link}?id=listed").status_code == 403
    door = client.open(f"{link}?id=shared")
    client.submit()
    client.post(f"{served.url}/sign-out", data=turn_form(client.submit(answer="yes").text)[1])
    assert client.open(f"{link}?id=shared").status_code == client.submit(door).status_code == 403


def test_a_class_student_without_the_cookie_is_asked_and_types_their_way_back(served, client):
    link = served.invitation()
    client.open(link)
    code = re.search(r"(?:[a-z]{4}-){3}[a-z]{4}", client.submit().text)[0]
    client.submit(answer="yes")
    before = ids(served)
    with Client() as other:
        door = other.open(link)
        assert "Have you started it before" in door.text
        other.open(door.url.join(re.search(r'href="([^"]*return)"', door.text)[1]))
        for wrong in (code[:-1], code[::-1], "ñ" * 16):
            assert "opens no place" in other.submit(answer=wrong).text
        page = other.submit(answer=f" {code.upper().replace('-', ' ')}.").text
        assert before[-1] in page and code in page and ids(served) == before
        other.submit()
        assert "Questionnaire" in client.open(served.url).text
        served.run("codes", before[-1])
        assert other.open(served.url).status_code == 403


def test_a_link_from_before_return_codes_gets_one_and_either_can_be_typed(served, client):
    link = served.private_link("older")
    with Study.open(served.path) as study, study.writing() as db:
        db.execute("UPDATE participants SET key_hash = NULL WHERE id = 'older'")
    client.open(link)
    code = re.search(r"(?:[a-z]{4}-){3}[a-z]{4}", client.submit().text)[0]
    for typed in (code, link):
        client.cookies.clear()
        client.open(f"{served.url}/return")
        assert "older" in client.submit(answer=typed).text


def test_a_class_finisher_is_not_led_to_the_code_by_a_later_invitation(served, client):
    client.open(first := served.invitation())
    client.submit()
    assert "C7K2M9" in client.work(served.path, name := ids(served)[-1]).text
    assert turn_form(client.open(first).text)
    page = client.open(served.invitation()).text
    assert "already taken part" in page and "someone else" in page and not turn_form(page)
    served.run("exclude", name, "--why", "too fast")
    listed = CliRunner().invoke(main, ["status", "--finished", "--study", str(served.path)])
    assert name in listed.stdout.split() and f"excluded from the results: {name}" in listed.stderr


def test_someone_enrolled_who_declines_may_change_their_mind(served):
    with served.student("unsure") as client:
        fields = turn_form(client.page.text)[1]
        page = client.submit(answer="no").text
        assert "changed my mind" in page and "v2.1" not in page and not turn_form(page)
        assert "v2.1" in client.post(f"{served.url}/start", data=fields).text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?id={{%PROLIFIC_PID%}}", "was not filled in"),
        ("?id=%SURVEY_CODE%", "was not filled in"),
        ("?id=%7B%7B%25PROLIFIC_PID%25%7D%7D", "was not filled in"),
        ("?id=${e://Field/id}", "was not filled in"),
        ("?id=", "is missing"),
        ("", "is missing"),
        ("?id=ann@example.edu", "cannot be used"),
        ("?id=1&id=2", "cannot be used"),
    ],
)
def test_a_link_without_a_usable_id_says_why(served, client, query, message):
    page = client.open(served.invitation("--id-from", "id") + query)
    assert (page.status_code, turn_form(page.text)) == (400, None)
    assert message in page.text


def test_a_lost_reply_or_a_double_click_takes_one_place(served, client):
    before = ids(served)
    door = client.open(served.invitation("--places", 1))
    cookies = dict(client.cookies)
    client.submit(door)
    client.submit(door)
    client.cookies = cookies
    assert "Before you begin" in client.submit(door).text
    assert len(ids(served)) == len(before) + 1


def test_the_last_place_goes_to_one_and_revoking_keeps_those_inside(served, client):
    made = served.run("invite", "--json", "--places", 1)
    with Client() as late:
        late.open(made["link"])
        client.open(made["link"])
        client.submit()
        assert "is full" in late.submit().text
        served.run("invite", "--revoke", made["number"])
        assert "has ended" in late.open(made["link"]).text
    assert "Who is here" in client.open(made["link"]).text
    assert "Before you begin" in client.submit().text
    assert served.run("invite", "--list", "--json")["invitations"][-1]["taken"] == 1


def test_without_cookies_no_place_is_taken(served, client):
    before = ids(served)
    client.open(served.invitation())
    client.cookies.clear()
    assert "refuses cookies" in client.submit().text
    assert ids(served) == before


def test_a_withdrawn_id_is_put_out_and_not_enrolled_again(served, client):
    link = served.invitation("--id-from", "id") + "?id=gone"
    client.open(link)
    client.submit()
    served.run("withdraw", "gone", "--yes")
    assert client.submit(answer="yes").status_code == 403
    assert "cannot take part" in client.open(link).text
    assert "gone" not in ids(served)


def test_a_new_link_ends_the_old_one_but_codes_for_everyone_does_not(served, client):
    client.open(served.invitation("--id-from", "id") + "?id=moved")
    client.submit()
    assert {"moved": None}.items() <= {
        r["id"]: r["link"] for r in served.run("codes", "--json")["codes"]
    }.items()
    client.submit(answer="yes")
    link = served.run("codes", "moved", "--json")["codes"][0]["link"]
    assert client.submit().status_code == 403
    client.open(link + ".")
    assert "Your way back" in client.submit().text
    assert lines_of(served.path, "moved") == ["yes"]


def test_no_token_is_stored_or_logged(served, client):
    links = [served.private_link("secret"), served.invitation(), served.invitation("--researcher")]
    for link in links:
        client.open(link)
    client.open(links[0])
    client.submit()
    wait_until(lambda: "secret came in" in served.logged())  # the log is written in the background
    kept = served.path.read_bytes().decode("latin-1") + served.logged()
    assert "secret came in" in kept
    assert not [link for link in links if link[-32:] in kept]


def test_the_researcher_sees_the_class_and_its_arms_only_after_closing(own_server, client):
    with own_server() as served, served.student("ann") as ann, served.student("bob") as bob:
        ann.work(served.path, "ann")
        newcomer, made = served.invitation(), served.run("invite", "--researcher", "--json")
        for outsider in (
            f"{served.url}/watch",
            f"{served.url}/transcript/ann",
            newcomer.replace("join", "watch"),
        ):
            assert ann.get(outsider).status_code == 403
        assert client.open(made["link"].replace("watch", "join")).status_code == 404
        pages = lambda: client.open(made["link"]).text + client.get(f"{served.url}/transcript/ann").text  # noqa: E731
        assert "[correct]" in pages()
        assert not re.search("coin|random|probability", pages())
        served.run("close")
        assert "<td>coin</td>" in pages() and "probability" in pages()
        assert "has closed" in client.open(newcomer).text
        assert "has closed" in bob.submit(answer="yes").text
        assert "C7K2M9" in ann.open(served.url).text
        served.run("invite", "--revoke", made["number"])
        assert client.get(f"{served.url}/watch").status_code == 403


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--url", "lab.example.edu"), "starts with https://"),
        (("--url", "https://lab.example.edu/?a=1"), "no query"),
        (("--id-from", "id=%SURVEY_CODE%"), "only the parameter's name"),
        (("--revoke", 9), "no invitation 9"),
        (("--researcher", "--places", 3), "stand alone"),
        (("--key-from", "k"), "needs --id-from"),
        (("--id-from", "id", "--key-from", "ID"), "another parameter"),
        (("--finish-url", "https://pool.example/?code=%SURVEY_CODE%"), "placeholder"),
        (("--finish-url", "javascript:alert(1)"), "must start with https://"),
        (("--finish-code", " "), "one line"),
    ],
)
def test_a_mistake_in_invite_is_named(tactician, options, message):
    tactician("init", "--content", SMALL_COURSE)
    assert message in tactician("invite", *options, ok=False).stderr


def test_a_drawn_completion_code_is_shown_only_once_it_is_stored(tactician):
    tactician("init", "--content", SMALL_COURSE)
    shown = tactician("invite", "--finish-code", "random").stderr
    (stored,) = json.loads(tactician("invite", "--list", "--json").stdout)["invitations"]
    assert f"code is {stored['finish_code']}." in shown and stored["finish_code"] != "random"
    tactician("close")
    assert "code is" not in tactician("invite", "--finish-code", "random", ok=False).stderr
