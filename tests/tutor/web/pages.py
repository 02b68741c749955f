"""Works the tutor's pages in Chromium."""

from tests.students import right_line
from tests.tutor.web.servers import Client

LAPTOP, PHONE = {"width": 1280, "height": 760}, {"width": 360, "height": 700}


def press_enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


def join(page, link):
    page.goto(link)
    page.focus("#turn button")
    press_enter(page)


def answer(page, state):
    """Gives the right answer with the keyboard. A text field must have the focus already."""
    key, boxes = state.item.question and state.item.question.key, page.locator("#turn label input")
    if state.mode == "reading":
        page.focus("#turn button")
    elif not boxes.count():
        page.wait_for_selector("[name=answer]:focus")
        page.keyboard.insert_text(right_line(state))
    else:
        for at in [key["choice"].index(option) for option in key["right"]] if key else [0]:
            boxes.nth(at).press("Space")
    press_enter(page)


def skip_to(page, served, name, until):
    """Goes on without the browser, which is slow, and then shows the page there."""
    with Client() as client:
        client.cookies = {each["name"]: each["value"] for each in page.context.cookies()}
        client.open(served.url)
        client.work(served.path, name, until=until)
    page.goto(served.url)


def wants_typing(state):
    return state.mode in ("testing", "asking") and "choice" not in state.item.question.key
