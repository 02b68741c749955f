"""Gives the last pages: the text, code and link that take a participant back to their panel."""

from urllib.parse import quote

from tutor.course.protocol import Ending, Protocol
from tutor.dialogue import phrases
from tutor.dialogue.events import Said


def final_ending(protocol: Protocol, code: str | None = None, url: str | None = None) -> Ending:
    """Gives the protocol's ending, or that of an invitation with a `code` or `url` of its own."""
    # A link that spells out the protocol's code would report the wrong study as finished.
    fits = not code or not protocol.finish_code or protocol.finish_code not in protocol.finish_url
    return Ending(code or protocol.finish_code, url or protocol.finish_url * fits)


def way_back(ending: Ending, participant: str) -> list[Said]:
    link = ending.url.replace("{code}", quote(ending.code, safe=""))
    link = link.replace("{id}", quote(participant, safe=""))
    blocks = (Said("text", ending.text), Said("code", ending.code), Said("link", link))
    return [block for block in blocks if block.text]


def declined(protocol: Protocol, participant: str) -> list[Said]:
    """Gives the page of someone who does not consent."""
    return [Said("note", phrases.DECLINED), *way_back(protocol.declined, participant)]


def contact(protocol: Protocol) -> list[Said]:
    return [Said("contact", phrases.CONTACT.format(protocol.contact))] if protocol.contact else []
