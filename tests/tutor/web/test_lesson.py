import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from html import unescape
from http.client import HTTPConnection

import pytest

from policies.errors import UserError
from tests.mishaps import another_program
from tests.students import SMALL_COURSE, of_kind, right_line, stored_events, work
from tests.tutor.web.conftest import PROTOCOL, Served
from tests.tutor.web.servers import Client, Server, lines_of, state_of, turn_form
from tutor.dialogue.conversation import Conversation
from tutor.dialogue.events import Answered, Decided, Opened, Said
from tutor.practice import Practice
from tutor.study.session import Session, Tutor
from tutor.study.storage.study import Study
from tutor.web.app import practice_app
from tutor.web.guard import BURST, PER_SECOND, RateLimit
from tutor.web.visits import Visit


def is_testing(state):
    return state.mode == "testing"


def is_asking(state):
    return state.mode == "asking"


def uneven_line(state):
    return (
        "77 J"
        if state.item.question and state.mode != "reading" and state.lines % 3 == 0
        else right_line(state)
    )


def test_browser_and_terminal_give_the_same_study_and_can_be_changed_midway(tmp_path_factory):
    mixed, plain = (Served(tmp_path_factory.mktemp("twin")) for _ in range(2))
    plain.run("enroll", "ann")
    work(plain.path, "ann", uneven_line)
    with mixed, mixed.student("ann") as client:
        client.work(mixed.path, "ann", uneven_line, until=lambda state: state.decisions >= 1)
        work(mixed.path, "ann", uneven_line, until=lambda state: state.decisions >= 3)
        assert "out of date" in client.submit(answer="for an old question").text
        client.work(mixed.path, "ann", uneven_line)

    def record(path):
        events = stored_events(path, "ann")
        return (
            [(each.kind, each.action, each.probability, each.rule) for each in of_kind(events, Decided)],
            [(each.text, each.verdict, each.score) for each in of_kind(events, Answered)],
            [
                each
                for each in of_kind(events, Said)
                if each.role in ("say", "tell", "hint", "right", "wrong")
            ],
        )

    assert all(record(plain.path)) and record(mixed.path) == record(plain.path)
    opened = of_kind(stored_events(mixed.path, "ann"), Opened)
    assert [each.front_end for each in opened] == ["web", "terminal", "web"]


def test_a_terminal_that_the_browser_has_overtaken_is_refused(served):
    with served.student("both") as client, Study.open(served.path) as study:
        with Tutor(study).session("both") as session:
            terminal = Conversation(session.dialogue, session)
            terminal.start()
            client.submit(answer="yes")
            with pytest.raises(UserError, match="browser"):
                terminal.take("no")
        assert lines_of(served.path, "both") == ["yes"]


def test_one_form_sent_many_times_at_once_counts_once(served):
    with served.student("eager") as client, ThreadPoolExecutor(6) as pool:
        page = client.work(served.path, "eager", until=is_testing)
        replies = list(pool.map(lambda _: client.submit(page, answer="skip"), range(6)))
    assert len(of_kind(stored_events(served.path, "eager"), Answered)) == 1
    assert not any("out of date" in reply.text for reply in replies)


def test_an_answer_that_cannot_be_stored_is_not_confirmed_and_can_be_sent_again(served):
    with served.student("unlucky") as client, closing(sqlite3.connect(served.path, timeout=60)) as db:
        db.execute("CREATE TRIGGER failing BEFORE INSERT ON exchanges BEGIN SELECT raise(ABORT, 'full'); END")
        failed = client.submit(answer="yes")
        db.execute("DROP TRIGGER failing")
        assert (failed.status_code, lines_of(served.path, "unlucky")) == (503, [])
        assert client.submit().status_code == 200
    assert lines_of(served.path, "unlucky") == ["yes"]


def test_while_another_program_holds_the_lock_pages_load_and_an_answer_can_be_sent_again(served):
    with served.student("patient") as client, Client() as researcher, ThreadPoolExecutor() as pool:
        watch = researcher.open(served.invitation("--researcher")).url
        with another_program(served.path, "BEGIN IMMEDIATE"):
            sending = pool.submit(client.submit, answer="yes")
            assert "Before you begin" in client.get(served.url).text and not sending.done()
            assert "Send it again" in sending.result().text
            assert "has locked the study" in researcher.get(watch).text
        assert client.submit().status_code == 200
    assert lines_of(served.path, "patient") == ["yes"]


def test_more_browsers_than_open_files_are_all_served(own_server):
    served = own_server().start("sh", "-c", 'ulimit -n 128; exec "$@"', "sh")
    with ExitStack() as stack:
        stack.push(served)
        for _ in range(150):
            browser = stack.enter_context(closing(HTTPConnection("127.0.0.1", served.port, timeout=30)))
            browser.request("GET", "/return")
            assert b"return code" in browser.getresponse().read()
        assert "Traceback" not in served.logged()


@pytest.mark.parametrize("cause", ["stop", "outage"])
def test_a_stop_or_an_outage_costs_no_time(own_server, cause):
    served, now = own_server(), [time.time()]
    served.run("enroll", "ann")
    with Study.open(served.path) as study:

        def new_visit():
            session = Session(Tutor(study), "ann", "web")
            return Visit(session.dialogue, session, lambda: now[0])

        def after(seconds, line):
            now[0] += seconds
            visit.take(visit.conversation.state.lines, line)

        (visit := new_visit()).start()
        after(10, "yes")
        if cause == "stop":
            after(0, "/quit")
        now[0] += 240
        visit = visit if cause == "stop" else new_visit()
        visit.show()
        after(7, "")
        assert visit.conversation.state.history.seconds == 17


def test_a_reply_refreshes_once(own_server, monkeypatch):
    served, refreshes = own_server(), []
    served.run("enroll", "ann")
    with Study.open(served.path) as study:
        session = Session(Tutor(study), "ann", "web")
        (visit := Visit(session.dialogue, session)).start()
        monkeypatch.setattr(session, "refresh", lambda: refreshes.append(1))
        assert visit.show(just_taken=visit.take(0, "yes")).turn.number == len(refreshes) == 1


def test_a_miss_is_marked_and_a_reply_puts_the_question_again_in_the_browsers_words(small_course):
    steps = (step.question for problem in small_course.problems for step in problem.steps)
    question = next(each for each in steps if each.key.options and not each.several)
    letter, label = next(each for each in question.key.letters.items() if each[1] in question.key.wrong)
    with Client(practice_app(Practice(content=SMALL_COURSE, step=question.id, always="elicit"), 0)) as client:
        client.open("/")
        pages = [client.submit(answer=letter).text]
        pages += [client.submit(question=each).text for each in ("how do i answer?", "can i skip?")]
        pages += [client.submit(answer=each).text for each in ("/help", "/nonsense")]
    for page in map(unescape, pages):
        form = page[page.index('<form id="turn"') :]
        assert question.ask[:20] in form and f'<span class="picked">{label}' in page
        assert [f'value="{letter}"' in each for each in form.split("<label") if ">tried<" in each] == [True]
        assert not re.search(r"\b(letter|Ctrl|[Pp]ress Enter)\b| /(quit|help|problem)", page)


def test_nothing_reaches_the_browser_before_it_is_said(served, small_course):
    questions = small_course.questions.values()
    secrets = {
        text for question in questions for text in (question.ask, question.tell, *question.hints) if text
    }
    secrets = {max(re.findall(r"[A-Za-z ,]+", text), key=len).strip() for text in secrets}
    secrets, seen = {text for text in secrets if len(text) > 15}, set()
    with served.student("early") as client:
        while turn_form(client.page.text):
            said = " ".join(each.as_text for each in of_kind(stored_events(served.path, "early"), Said))
            shown = {text for text in secrets if text in unescape(client.page.text)}
            assert all(text in said for text in shown) and "C7K2M9" not in client.page.text
            seen |= shown
            client.submit(answer=uneven_line(state_of(served.path, "early")))
    assert len(seen) > 5


def test_a_question_is_never_an_answer_and_the_textbook_shuts_in_a_test(served):
    with served.student("curious") as client:
        client.work(served.path, "curious", until=is_testing)
        client.submit(question="skip")
        assert of_kind(stored_events(served.path, "curious"), Answered) == []
        assert client.get(f"{served.url}/textbook").status_code == 403
        page = client.work(served.path, "curious", until=is_asking)
        assert "21" in client.submit(question="3*7").text
        assert client.submit(line="/textbook").url.path == "/textbook"
        assert (
            'class="right"' in client.submit(page, answer=right_line(state_of(served.path, "curious"))).text
        )


def test_typed_and_authored_text_stays_text(served):
    with served.student("markup") as client:
        assert "&lt;b&gt;what" in client.page.text
        page = client.work(served.path, "markup", until=is_asking)
        pages = [client.submit(answer="<img src=x> {{7*7}}"), client.submit(page, answer="<img src=y>")]
        client.open(served.invitation("--researcher"))
        for each in (*pages, client.open(f"{served.url}/transcript/markup")):
            assert "&lt;img src=x&gt; {{7*7}}" in each.text and not re.search("<img src=[xy]", each.text)


@pytest.mark.parametrize(
    ("fields", "headers", "status"),
    [
        ({"key": "0" * 32}, {}, 403),
        ({"key": "é"}, {}, 403),
        ({}, {"origin": "https://elsewhere.example"}, 403),
        ({}, {"sec-fetch-site": "cross-site"}, 403),
        ({"turn": "x"}, {}, 400),
        ({"answer": "y" * 10_001}, {}, 413),
        ({"more": "y" * 200_000}, {}, 413),
    ],
)
def test_a_form_that_is_not_ours_or_is_too_large_stores_nothing(served, request, fields, headers, status):
    name = request.node.callspec.id
    with served.student(name) as client:
        assert client.submit(headers=headers, **{"answer": "yes"} | fields).status_code == status
    assert lines_of(served.path, name) == []


def test_every_page_has_the_policies_and_the_cookie_is_guarded(served):
    with Client() as client:
        client.open(served.private_link("guarded"))
        cookie = client.submit().history[0].headers["set-cookie"]
        assert "HttpOnly" in cookie and "SameSite=lax" in cookie
        for page in (client.page, client.get(f"{served.url}/no/such/page")):
            assert page.headers["content-security-policy"].startswith("default-src 'none'")
            assert (page.headers["cache-control"], page.headers["referrer-policy"]) == (
                "no-store",
                "no-referrer",
            )


def test_each_sender_has_their_own_rate():
    now = [0.0]
    limit = RateLimit(lambda: now[0])
    assert sum(limit.allows("a") for _ in range(BURST + 9)) == BURST
    assert limit.allows("b")
    now[0] += 1
    assert sum(limit.allows("a") for _ in range(BURST)) == PER_SECOND


def test_a_break_and_the_day_of_the_delayed_test_lead_to_a_page_that_resumes(own_server):
    served = own_server(protocol=PROTOCOL + "delayed_test: {days: 7}\n")
    served.run("enroll", "ann")
    with Study.open(served.path) as study:
        session = Session(Tutor(study), "ann", "web")
        now = [time.time()]
        visit = Visit(session.dialogue, session, lambda: now[0])

        def paused_after(days):
            now[0] += days * 24 * 3600
            return visit.screen().paused

        visit.start()
        while (turn := visit.screen().turn).prompt:
            visit.take(turn.number, right_line(session.dialogue.state))
        assert [paused_after(1), paused_after(7)] == [False, True]
        visit.start()
        assert "The last test is open now" in visit.screen().turn.blocks[-1].text
        assert [paused_after(0.01), paused_after(0.1)] == [False, True]


def test_a_study_that_is_moved_away_stops_the_server(own_server):
    with own_server() as served, served.student("ann") as client:
        client.submit(answer="yes")
        served.path.rename(served.path.with_name("elsewhere.db"))
        assert served.process.wait(timeout=60) == 1
        assert "Every confirmed answer is saved in" in served.logged()


def test_try_needs_no_study_and_can_start_again():
    with Server("try", "--web", "--content", SMALL_COURSE, "--always", "tell") as server, Client() as client:
        first = client.open(server.url)
        while turn_form(client.page.text):
            client.submit()
        assert "That finishes this problem" in client.page.text
        assert client.post(f"{server.url}/again", data=turn_form(first.text)[1]).text == first.text
        assert server.stop() == 0
