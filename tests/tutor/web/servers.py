"""Runs the real `tactician web`, and talks to it as a browser without scripts does."""

import asyncio
import json
import os
import re
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import httpx
from click.testing import CliRunner

from tests.students import ROOT, TACTICIAN, right_line, stored_events
from tutor.cli import main
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.events import Typed
from tutor.dialogue.state import State
from tutor.study.people.log import read_exchanges
from tutor.study.people.participants import find
from tutor.study.storage.study import Study


class Server:
    def __init__(self, *arguments):
        self.arguments, self.port = list(map(str, arguments)), 0
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115

    def start(self, *wrapper):
        """Starts it, the second time on the same port."""
        command = [*wrapper, *TACTICIAN, *self.arguments, "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=self.log, text=True)
        with self.process.stdout as output:
            found = re.search(r"http://127.0.0.1:(\d+)", output.readline())
        assert found, self.logged()
        self.url, self.port = found[0], int(found[1])
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(timeout=60)

    def logged(self):
        # A seek would also move the place at which the server writes.
        descriptor = self.log.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode()

    def __enter__(self):
        return self.start()

    def __exit__(self, *failure):
        self.stop(signal.SIGKILL)
        self.log.close()


def run(*arguments):
    """Runs a command in this process, and gives its JSON if it was asked for."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


def state_of(path, name):
    with Study.open(path) as study:
        who = find(study, name)
        return State(Agenda(study.course, study.settings.protocol, who.form), read_exchanges(study, who))


def turn_form(html):
    """Gives the action and the hidden fields of the form that waits for the participant, if there is one."""
    if not (form := re.search(r'<form id="turn"([^>]*)>(.*?)</form>', html, re.DOTALL)):
        return None
    action = re.search(r'action="([^"]*)"', form[1])
    fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form[2])
    return action[1] if action else "", {name: unescape(value) for name, value in fields}


class _Direct(httpx.BaseTransport):
    def __init__(self, app):
        self.transport = httpx.ASGITransport(app)

    def handle_request(self, request):
        async def fetch():
            reply = await self.transport.handle_async_request(request)
            return httpx.Response(reply.status_code, headers=reply.headers, content=await reply.aread())

        # A thread of its own, since Playwright keeps an event loop running in this one.
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, fetch()).result()


class Client(httpx.Client):
    def __init__(self, app=None):
        """With an `app`, it needs no server."""
        direct = {"transport": _Direct(app), "base_url": "http://127.0.0.1"} if app else {}
        super().__init__(follow_redirects=True, trust_env=False, timeout=60, verify=False, **direct)

    def open(self, url):
        self.page = self.get(url)
        return self.page

    def submit(self, page=None, headers=None, **fields):
        page = page or self.page
        action, hidden = turn_form(page.text)
        self.page = self.post(
            page.url.join(action) if action else page.url, data=hidden | fields, headers=headers
        )
        return self.page

    def work(self, path, name, line_for=right_line, until=lambda state: False):
        while turn_form(self.page.text) and not until(state := state_of(path, name)):
            assert self.submit(answer=line_for(state)).status_code == 200
        return self.page


def lines_of(path, name):
    """Gives every line that the study holds for a participant."""
    return [event.text for event in stored_events(path, name) if isinstance(event, Typed)]
