"""Applies what holds for every request: the limits, the headers, and the check that a form is ours."""

import asyncio
import hmac
import time
from collections.abc import Callable
from urllib.parse import parse_qsl, urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 128 * 1024  # of a form: the longest line that the tutor keeps, in any script
MOST_FIELDS = 64
FORM_SECONDS = 30
BURST, PER_SECOND = 3000, 20  # requests; a whole course takes fewer than 2,000
MOST_SENDERS = 10_000

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src 'self'; "
        "font-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "x-robots-tag": "noindex, nofollow",
    "cross-origin-resource-policy": "same-origin",
}
DRAWING_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
_HEADERS = [(name.encode(), value.encode()) for name, value in HEADERS.items()]

Form = dict[str, str]


class ForeignForm(Exception):
    """A form came from another site, or from a page that this browser got as someone else."""


class RateLimit:
    """A token bucket for each sender."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}  # what is left, and when; least recent first

    def allows(self, sender: str) -> bool:
        now = self._clock()
        left, then = self._buckets.pop(sender, (BURST, now))
        left = min(left + (now - then) * PER_SECOND, BURST)
        self._buckets[sender] = left - (left >= 1), now
        if len(self._buckets) > MOST_SENDERS:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1


def with_headers(app: ASGIApp) -> ASGIApp:
    """Adds HEADERS to every response, and keeps every page out of caches, so that Back asks again."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                # A file's address names its version.
                caching = b"cache-control", b"max-age=86400" if b"etag" in own else b"no-store"
                added = [header for header in _HEADERS if header[0] not in own]
                message["headers"] = [*message["headers"], *added, caching]
            await send(message)

        await app(scope, receive, send_guarded)

    return guarded


def derived(secret: str, purpose: str) -> str:
    """Gives 128 bits that only someone who has the secret can work out, and that do not reveal it."""
    return hmac.digest(secret.encode(errors="replace"), purpose.encode(errors="replace"), "sha256")[:16].hex()


def form_key(cookie: str) -> str:
    return derived(cookie, "form")


async def read_form(request: Request) -> Form:
    """Reads a form within the limits. The values of one name, as from check boxes, are joined by commas."""
    body = bytearray()
    try:
        async with asyncio.timeout(FORM_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise HTTPException(413)
        pairs = parse_qsl(body.decode(errors="replace"), keep_blank_values=True, max_num_fields=MOST_FIELDS)
    except (TimeoutError, ClientDisconnect, ValueError):
        raise HTTPException(400) from None
    return {name: ", ".join(value for key, value in pairs if key == name) for name, _ in pairs}


def is_own_form(request: Request, form: Form, cookie: str, address: str) -> bool:
    headers = request.headers
    # Under no-referrer, a browser gives the origin of our own forms as null.
    ours = ("null", headers.get("host"), urlsplit(address).netloc)
    return (
        bool(cookie)
        and hmac.compare_digest(form.get("key", "").encode(errors="replace"), form_key(cookie).encode())
        and headers.get("sec-fetch-site", "none") in ("same-origin", "none")
        and headers.get("origin", "null").rpartition("//")[2] in ours
    )
