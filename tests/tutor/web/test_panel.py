"""Runs a paid study of two rounds against a stand-in for a panel such as Prolific."""

import re
import secrets
import sqlite3
import threading
from contextlib import closing
from html import unescape
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.students import write_policy
from tests.tutor.web.servers import Client, state_of, turn_form

PROTOCOL = """\
format: 1
problems: [torch]
textbook: false
pretest: {{parts: 1}}
posttest: {{parts: 1}}
delayed_test: {{days: 7, parts: 1}}
consent: consent.txt
contact: ask@lab.example
finish:
  code: LAST1
  url: "{panel}/done?cc={{code}}&who={{id}}"
  waiting: {{code: FIRST1, url: "{panel}/done?cc={{code}}&who={{id}}"}}
  declined: {{url: "{panel}/done?cc=NO&who={{id}}"}}
"""


class Panel(HTTPServer):
    """Gives each submission a link, and notes the codes that people come back with."""

    def __init__(self):
        codes = self.codes = []

        class Done(BaseHTTPRequestHandler):
            def do_GET(self):
                query = parse_qs(urlsplit(self.path).query)
                codes.append((query["who"][0], query["cc"][0]))
                self.send_response(200)
                self.end_headers()

        super().__init__(("127.0.0.1", 0), Done)
        self.url = f"http://127.0.0.1:{self.server_port}"

    def submission(self, invitation, name):
        return f"{invitation}?PROLIFIC_PID={name}&STUDY_ID=1&SESSION_ID={secrets.token_hex(12)}"

    def link_on(self, page):
        links = re.findall(f'href="({self.url}[^"]*)"', page.text)
        return links and unescape(links[0])


@pytest.fixture
def panel():
    with Panel() as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_two_rounds_with_a_delayed_test_pay_the_right_people_once(own_server, panel, tmp_path):
    browsers = {name: Client() for name in ("ann", "bob", "cat", "dan", "eve", "decliner5f")}
    ann, bob, cat, _, eve, decliner = browsers.values()

    def enter(browser, link):
        if turn_form(browser.open(link).text):
            browser.submit()

    def finish(name):
        """Works to the page that ends this part, and goes back to the panel from there."""
        page = browsers[name].work(served.path, name)
        assert "ask@lab.example" in page.text
        browsers[name].get(panel.link_on(page))

    def to_pay(*options):
        return served.run("status", "--finished", *options).split()

    def let_the_day_come(*names):
        """Moves the delayed test's day, as the log holds it, into the past."""
        served.stop()
        with closing(sqlite3.connect(served.path)) as db, db:
            for name in names:
                due = f'["due",{state_of(served.path, name).delayed_test_opens}]'
                own = "participant = (SELECT number FROM participants WHERE id = ?)"
                db.execute(
                    f"UPDATE exchanges SET events = replace(events, ?, ?) WHERE {own}",
                    (due, '["due",1]', name),
                )
        served.start()

    with own_server(protocol=PROTOCOL.format(panel=panel.url)) as served:
        first = served.invitation("--id-from", "PROLIFIC_PID", "--places", 4)
        links = {name: panel.submission(first, name) for name in browsers}

        enter(decliner, links["decliner5f"])
        page = decliner.submit(answer="no")
        assert not turn_form(page.text) and "what" not in page.text and "ask@lab.example" in page.text
        decliner.get(way_back := panel.link_on(page))

        for name in ("ann", "bob", "cat", "dan"):  # the decliner's place is free again
            enter(browsers[name], links[name])
            browsers[name].work(served.path, name, until=lambda state: state.decisions)
        bob.cookies.clear()  # "open in browser"
        enter(bob, links["bob"])
        for name in ("ann", "bob", "cat"):
            finish(name)
        assert to_pay("--invitation", 1, "--first-part") == ["ann", "bob", "cat"]
        assert to_pay("--invitation", 1) == []

        let_the_day_come("ann", "bob")
        assert panel.link_on(decliner.open(served.url)) == way_back  # though the server has restarted
        served.run("mode", "split", write_policy(tmp_path / "policy.json"))
        ann.cookies.clear()
        for name in ("ann", "bob"):
            enter(browsers[name], links[name])
            finish(name)

        second = served.invitation("--id-from", "PROLIFIC_PID", "--finish-code", "LAST2")
        with Client() as elsewhere:
            for browser, invitation, name in [
                (ann, second, "ann"), (ann, first, "ann"), (elsewhere, second, "bob"), (cat, second, "cat")
            ]:  # fmt: skip
                page = browser.open(panel.submission(invitation, name))
                assert "You have already" in page.text and "ask@lab.example" in page.text
                assert not (turn_form(page.text) or panel.link_on(page) or re.search("LAST|FIRST", page.text))
        for name in ("dan", "eve"):  # dan left round one unpaid
            links[name] = panel.submission(second, name)
            enter(browsers[name], links[name])
            finish(name)
        let_the_day_come("eve")
        enter(eve, links["eve"])
        finish("eve")

        assert to_pay("--invitation", 1) == ["ann", "bob"]
        assert to_pay("--invitation", 2, "--first-part") == ["dan", "eve"]
        assert to_pay("--invitation", 2) == ["eve"]
        assert served.run("status", "--json")["declined"] == 1
        served.stop()
        assert b"decliner5f" not in served.path.read_bytes() + served.logged().encode()
    assert panel.codes == [
        ("decliner5f", "NO"),
        *((name, "FIRST1") for name in ("ann", "bob", "cat")),
        *((name, "LAST1") for name in ("ann", "bob")),
        *((name, "FIRST1") for name in ("dan", "eve")),
        ("eve", "LAST2"),
    ]
