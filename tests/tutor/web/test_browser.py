"""Drives real Chromium through the real server."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.students import of_kind, stored_events
from tests.tutor.web.conftest import CONSENT, Served
from tests.tutor.web.pages import LAPTOP, PHONE, answer, join, press_enter, skip_to, wants_typing
from tests.tutor.web.servers import Client, lines_of, state_of
from tutor.dialogue.events import Answered

AXE = Path(sys.prefix, "node_modules", "axe-core", "axe.min.js")
SHORT = """\
format: 1
problems: [torch]
textbook: false
pretest: {parts: 1}
posttest: {parts: 1}
finish: {code: C7K2M9, url: "https://panel.example/done?cc={code}&who={id}"}
"""
NGINX = """\
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location /lab/tutor/ {{ proxy_pass {upstream}; access_log off; }}
    }}
}}
"""


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("short"), protocol=SHORT) as server:
        yield server


@pytest.mark.parametrize(("viewport", "scripts"), [(LAPTOP, True), (PHONE, True), (PHONE, False)])
def test_from_a_panel_link_to_the_completion_code(short, new_page, viewport, scripts):
    page, name = new_page(viewport, java_script_enabled=scripts), f"5f8a{viewport['width']}{scripts}"
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith((short.url, "data:")) or faults.append(sent.url))

    join(page, short.invitation("--id-from", "PROLIFIC_PID") + f"?PROLIFIC_PID={name}&STUDY_ID=1")
    while page.locator("form#turn").count():
        state = state_of(short.path, name)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        if state.item.step:
            for part in (".bar", "#turn button"):
                assert 0 <= page.locator(part).bounding_box()["y"] < viewport["height"]
        answer(page, state)
    assert page.inner_text(".code strong") == "C7K2M9"
    assert page.get_attribute("a.button", "href") == f"https://panel.example/done?cc=C7K2M9&who={name}"
    assert {each.verdict for each in of_kind(stored_events(short.path, name), Answered)} == {"correct"}
    assert faults == []


def test_nothing_is_lost_or_doubled(own_server, new_page):
    page = new_page(java_script_enabled=False)  # so that it is the server that sees to it
    with own_server() as served:
        join(page, served.private_link("ann"))

        def next_field():
            """Goes on to a typed answer, and gives the lines stored so far."""
            if not wants_typing(state_of(served.path, "ann")):
                skip_to(page, served, "ann", wants_typing)
            return lines_of(served.path, "ann")

        def send(tab, text):
            tab.fill("[name=answer]", text)
            press_enter(tab)

        def send_in_vain(text):
            page.fill("[name=answer]", text)
            with page.expect_event("framenavigated", lambda frame: frame.url.startswith("chrome-error:")):
                page.keyboard.press("Enter")
            page.wait_for_load_state()

        # A second tab, Back and reload, all in the pre-test.
        before, other = next_field(), page.context.new_page()
        other.goto(served.url)
        closed = page.title()
        send(page, "skip")
        send(other, "2 V")
        assert "2 V" in other.inner_text(".notice")
        for move in (page.go_back, page.reload, other.reload):
            move()
        assert page.title() == other.title() != closed
        assert lines_of(served.path, "ann") == [*before, "skip"]
        page.bring_to_front()

        # A double click.
        before = next_field()
        page.fill("[name=answer]", "3 V")
        with page.expect_navigation():
            page.dblclick("#turn button")
        page.goto(served.url)
        assert lines_of(served.path, "ann") == [*before, "3 V"]

        # A connection that drops after the server has the answer. Reloading sends it again.
        before = next_field()
        page.route(f"{served.url}/", lambda route: (route.fetch(max_redirects=0), route.abort()), times=1)
        send_in_vain("4 V")
        page.reload()
        assert lines_of(served.path, "ann") == [*before, "4 V"]

        # A server that is killed before the answer, and comes back.
        before = next_field()
        served.stop(signal.SIGKILL)
        send_in_vain("5 V")
        served.start()
        page.reload()
        assert lines_of(served.path, "ann") == [*before, "5 V"]
        assert page.locator("form#turn").count()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_second_press_of_a_double_click_does_nothing_on_the_next_page(served, new_page, scripts):
    join(page := new_page(java_script_enabled=scripts), served.private_link(name := f"twice{scripts}"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")

    def press(selector):
        box = page.locator(selector).bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def is_before_a_tell(state):
        return state.mode == "reading" and state.stage == "training"

    for until, lands_on in [(wants_typing, "button:text-is('Skip')"), (is_before_a_tell, ".aids summary")]:
        skip_to(page, served, name, until)
        before = len(lines_of(served.path, name))
        if until is wants_typing:
            page.fill("[name=answer]", "3 V")
        page.hover("#turn button")  # which waits until it can be clicked
        # Slowed a hundredfold, so that the second press is a prompt one on a busy machine too.
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
        with page.expect_navigation():
            press("#turn button")
        page.locator(lands_on).scroll_into_view_if_needed()
        press(lands_on)
        press("#turn button")
        page.wait_for_timeout(250)
        assert len(lines_of(served.path, name)) == before + 1 and not page.is_visible("#ask")
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_a_second_enter_passes_no_page_and_a_later_one_does(served, new_page):
    join(page := new_page(), served.private_link("enter"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    skip_to(page, served, "enter", lambda state: state.item.step and state.mode == "reading")
    before = len(lines_of(served.path, "enter"))
    page.keyboard.press("Enter")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    page.hover("#turn button")  # which waits until the page has settled
    assert len(lines_of(served.path, "enter")) == before
    press_enter(page)
    assert len(lines_of(served.path, "enter")) == before + 1


def test_a_decliner_has_a_page_and_a_key_or_a_return_code_crosses_browsers(served, new_page):
    link = served.invitation("--id-from", "PROLIFIC_PID") + "?SESSION_ID=5f8a9c&PROLIFIC_PID="
    join(page := new_page(PHONE), link + "unwilling")
    page.get_by_label("No, I do not agree").press("Space")
    press_enter(page)
    assert page.get_attribute("a.button", "href") == "https://panel.example/no?who=unwilling"

    join(page, link + "roamer")
    assert "unwilling" not in repr(page.context.cookies())
    code = page.inner_text(".return-code")
    answer(page, state_of(served.path, "roamer"))
    page.context.clear_cookies()
    join(page, link + "roamer")
    assert page.inner_text(".return-code") == code
    page.context.clear_cookies()
    page.goto(link.replace("5f8a9c", "another") + "roamer")
    page.click("text=I have a return code")
    page.fill("[name=answer]", code)
    press_enter(page)
    assert page.inner_text(".card strong") == "roamer" and lines_of(served.path, "roamer") == ["yes"]


def test_a_door_on_a_shared_computer_opens_nobody_elses_record(served, new_page):
    link, first = served.invitation(), new_page()
    join(first, link)
    second, whose = first.context.new_page(), lambda tab: tab.inner_text(".card strong")
    names = [whose(first)]
    for tab in (first, second):
        tab.goto(link)
        tab.keyboard.press("Enter")
    for tab in (first, second):
        assert tab.inner_text("h1") == "Who is here?"
        tab.click("text=I am someone else")
        names.append(whose(tab))
    assert len(set(names)) == 3
    first.locator("#turn label input").first.press("Space")
    press_enter(first)
    first.click("a.button")
    assert names[2] in first.inner_text("main") and first.is_visible("text=I am someone else")


@pytest.mark.parametrize("kind", ["private", "keyed"])
def test_back_after_signing_out_lets_nobody_in(served, new_page, kind):
    page = new_page(java_script_enabled=False)
    keyed = f"?PROLIFIC_PID={kind}&SESSION_ID=5f8a9c"
    link = (
        served.private_link(kind)
        if kind == "private"
        else served.invitation("--id-from", "PROLIFIC_PID") + keyed
    )
    join(page, link)
    answer(page, state_of(served.path, kind))
    for label in ("Stop for now", "Sign out"):
        page.focus(f"button:has-text('{label}')")
        press_enter(page)
    assert page.inner_text("h1") == "You are signed out"
    while page.go_back() and page.url != "about:blank":
        assert not page.locator("form").count() and not re.search("/in/|5f8a9c", page.url + page.content())


def test_the_researchers_words_stand_as_written(served, new_page):
    join(page := new_page(PHONE), served.private_link("reader"))
    assert page.inner_text("#latest .text").strip() == CONSENT.strip() and not page.locator("math").count()
    links = [each.get_attribute("href") for each in page.locator("#latest a").all()]
    assert links == ["https://lab.example/rights?a=1&b=2", "mailto:ethics@lab.example"]


def test_the_calculator_stays_open_and_keeps_the_ticks(served, new_page):
    join(page := new_page(PHONE), served.private_link("sums"))
    skip_to(page, served, "sums", lambda state: state.mode == "testing" and not wants_typing(state))
    page.locator("#turn label input").last.press("Space")
    page.press(".aids summary", "Enter")
    for typed, result in [("3*7", "21"), ("ans*2", "42")]:
        page.wait_for_selector("[name=question]:focus")
        page.keyboard.insert_text(typed)
        press_enter(page)
        assert result in page.inner_text("#latest") and page.locator("#turn label input").last.is_checked()
        assert page.inner_text("#question").strip()


def test_the_day_of_the_delayed_test_is_in_the_browsers_zone(own_server, new_page):
    with own_server(
        protocol=SHORT + "contact: ask@lab.example\ndelayed_test: {days: 7, parts: 1}\n"
    ) as served:
        join(page := new_page(PHONE, timezone_id="Asia/Kathmandu"), served.private_link("ann"))
        skip_to(page, served, "ann", lambda state: False)
        opens = datetime.fromtimestamp(
            state_of(served.path, "ann").delayed_test_opens, ZoneInfo("Asia/Kathmandu")
        )
        assert re.search(f"{opens.day} {opens:%B %Y}.* {opens:%H:%M}", page.inner_text("time"))
        expect(page.locator("time")).to_be_in_viewport()


def test_the_researchers_pages_follow_the_study(served, new_page):
    page, made = new_page(PHONE), served.run("invite", "--researcher", "--json")
    page.clock.install()

    def renew():
        with page.expect_response(page.url):
            page.clock.run_for(5000)

    with served.student("watched") as client:
        page.goto(made["link"])
        page.get_by_role("link", name="watched").hover()
        page.mouse.down()
        client.submit(answer="yes")
        renew()
        page.wait_for_timeout(100)
        page.mouse.up()
        page.wait_for_url("**/transcript/watched")

        page.locator(".verbatim").first.evaluate("(text) => getSelection().selectAllChildren(text)")
        client.work(
            served.path, "watched", until=lambda state: state.mode == "testing" and not wants_typing(state)
        )
        option = state_of(served.path, "watched").item.question.key["choice"][1]
        client.submit(answer="b")
        renew()
        expect(page.locator(".student").last).to_contain_text(option)
        expect(page.locator("#live > *").last).to_be_in_viewport()
        expect(page.locator(".bar").get_by_text("watched")).to_be_in_viewport()
        assert "We keep" in page.evaluate("getSelection().toString()")

    served.run("withdraw", "watched", "--yes")
    renew()
    expect(page.locator("h1")).to_have_text("Nobody has this id")
    page.goto(f"{served.url}/watch")
    served.run("invite", "--revoke", made["number"])
    renew()
    expect(page.locator("main")).to_contain_text("has been revoked")


def test_a_draft_outlives_a_look_at_the_textbook_and_a_sent_question_does_not(served, new_page):
    join(page := new_page(), served.private_link("draft"))
    skip_to(page, served, "draft", lambda state: state.item.step and wants_typing(state))
    page.fill("[name=answer]", "what is a volt?")
    page.click("text=Textbook")
    with page.expect_navigation(url=f"{served.url}/"):
        page.click("text=Back to where I was")
    assert page.input_value("[name=answer]") == "what is a volt?"
    with page.expect_navigation():
        page.dblclick("#turn button")
    assert page.input_value("[name=answer]") == ""
    assert lines_of(served.path, "draft").count("what is a volt?") == 1


@pytest.mark.skipif(not AXE.exists(), reason=f"npm install --no-save --prefix {sys.prefix} axe-core@4")
def test_axe_finds_no_serious_fault(served, new_page):
    page, faults = new_page(), []

    def audit(looks=((LAPTOP, "light"),)):
        page.evaluate(AXE.read_text())
        for viewport, scheme in looks:
            page.set_viewport_size(viewport)
            page.emulate_media(color_scheme=scheme)
            found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            faults.extend(
                (page.title(), each["id"]) for each in found if each["impact"] in ("serious", "critical")
            )

    join(page, served.private_link("axe"))
    audit()
    for until in (lambda state: state.item.id == "welcome", wants_typing):
        skip_to(page, served, "axe", until)
        audit()
    skip_to(page, served, "axe", lambda state: state.found and state.mode == "asking")
    audit([(LAPTOP, "light"), (PHONE, "dark")])
    skip_to(page, served, "axe", lambda state: False)
    audit()
    for address in (f"{served.url}/textbook", served.invitation("--researcher")):
        page.goto(address)
        audit()
    assert faults == []


def test_behind_nginx_under_a_prefix(own_server, new_page, tmp_path):
    nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    if not nginx or not shutil.which("openssl"):
        pytest.skip("nginx and openssl are not both installed")
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    page, address, replies = new_page(ignore_https_errors=True), f"https://127.0.0.1:{port}/lab/tutor", []
    page.on("response", replies.append)
    with own_server("--url", address) as served:
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, upstream=f"{served.url}/"))
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]) as proxy:
            try:
                while not (tmp_path / "nginx.pid").exists() and proxy.poll() is None:
                    time.sleep(0.05)
                join(page, served.invitation("--id-from", "id") + "?id=12345")
                answer(page, state_of(served.path, "12345"))
                page.click("text=Stop for now")
                assert page.inner_text(".address").startswith(f"{address}/in/")
            finally:
                proxy.terminate()
        with Client() as client:  # as through a proxy that leaves the prefix on
            door = client.open(served.invitation().replace(address, f"{served.url}/lab/tutor"))
            style = door.url.join(re.search(r'stylesheet" href="(.*?)"', door.text)[1])
            assert (style.path, client.get(style).status_code) == ("/lab/tutor/static/tutor.css", 200)
    assert all(reply.url.startswith(address) and reply.status < 400 for reply in replies)
    assert {(each["path"], each["secure"]) for each in page.context.cookies()} == {("/lab/tutor/", True)}
