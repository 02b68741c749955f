from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import PATIENCE_SECONDS, find_browser
from tests.students import SMALL_COURSE
from tests.tutor.web.pages import LAPTOP
from tests.tutor.web.servers import Client, Server, run

OPTIONS = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # nothing leaves the machine
    # These two save time. A --disable-features here would replace the list that Playwright needs.
    "--disable-gpu",
    "--disable-site-isolation-trials",
]
PROTOCOL = """\
format: 1
before: standard
consent: consent.txt
contact: ask@lab.example
finish:
  code: C7K2M9
  url: https://panel.example/done?cc={code}&who={id}
  declined: {url: "https://panel.example/no?who={id}"}
"""
CONSENT = """\
We keep <b>what</b> you type (form v2.1, N/A). You get £9.00/h.
- You may stop.
- See https://lab.example/rights?a=1&b=2, or write to ethics@lab.example.
"""


class Served(Server):
    """A study of the small course, and its server."""

    def __init__(self, folder, *options, protocol=PROTOCOL, course=SMALL_COURSE):
        (folder / "consent.txt").write_text(CONSENT, encoding="utf-8")
        (folder / "protocol.yaml").write_text(protocol, encoding="utf-8")
        self.path, content = folder / "study.db", ("--content", course) if course else ()
        self.run("init", "--seed", 5, "--explore", "coin", *content, "--protocol", folder / "protocol.yaml")
        super().__init__("web", "--study", self.path, *options)

    def run(self, *arguments):
        return run(*arguments, "--study", self.path)

    def invitation(self, *options):
        return self.run("invite", "--json", *options)["link"]

    def private_link(self, name):
        self.run("enroll", name)
        return self.run("codes", name, "--json")["codes"][0]["link"]

    @contextmanager
    def student(self, name):
        """Gives a client that has come in by its private link."""
        with Client() as client:
            client.open(self.private_link(name))
            client.submit()
            yield client


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """One server for all the tests that neither stop it nor close its study."""
    with Served(tmp_path_factory.mktemp("web")) as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    return lambda *options, **settings: Served(tmp_path, *options, **settings)


@pytest.fixture(scope="module")
def browser():
    if not find_browser():
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=OPTIONS)


@pytest.fixture
def new_page(browser):
    def open_page(viewport=LAPTOP, **options):
        context = browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        return context.new_page()

    yield open_page
    for context in browser.contexts:
        context.close()
