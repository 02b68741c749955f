"""Works whole problems of the bundled course on a phone's screen, and checks what is in view."""

import random

import pytest

from tests.students import right_line
from tests.tutor.web.conftest import Served
from tests.tutor.web.pages import join, press_enter, skip_to
from tests.tutor.web.servers import state_of

PROTOCOL = "format: 1\nunit: short\ntraining_minutes: 45\npretest: {parts: 1}\nposttest: {parts: 1}\n"
# Gives those of the selectors that are on the page, but are cut off at their top or their foot.
OUT_OF_VIEW = """(selectors) => selectors.filter((selector) => {
  const element = document.querySelector(selector), box = element?.getBoundingClientRect();
  const frames = [...document.querySelectorAll(".scroller, .dock")].filter((each) => each.contains(element));
  const screen = { top: document.querySelector(".bar").getBoundingClientRect().bottom, bottom: innerHeight };
  return box && ![screen, ...frames.map((each) => each.getBoundingClientRect())]
    .every((frame) => box.height && frame.top - 1 <= box.top && box.bottom <= frame.bottom + 1);
})"""
WANTED = ["#latest :is(.right, .wrong)", "#question", "#turn [name=answer]", "#turn button"]


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("phone"), protocol=PROTOCOL, course=None) as server:
        yield server


def work_two_problems(page, served, name, after_each=lambda state: None):
    """Answers wrongly half of the time. Gives the number of verdicts, and whatever was out of view."""
    rng, verdicts, faults, problems = random.Random(1), 0, [], set()
    join(page, served.private_link(name))
    skip_to(page, served, name, lambda state: state.stage == "training")
    while len(problems := problems | {(state := state_of(served.path, name)).main_item.problem.id}) <= 2:
        if state.item.step:
            verdicts += page.locator(WANTED[0]).count()
            assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
            faults += [(state.item.id, each) for each in page.evaluate(OUT_OF_VIEW, WANTED)]
        after_each(state)
        boxes = page.locator("#turn label input")
        if state.mode == "reading":
            page.focus("#turn button")
        elif boxes.count():
            boxes.nth(rng.randrange(boxes.count())).press("Space")
        else:
            page.fill("[name=answer]", right_line(state) if rng.random() < 0.5 else "77 J")
        press_enter(page)
    return verdicts, faults


@pytest.mark.parametrize(("width", "height"), [(390, 720), (375, 553)])
def test_the_verdict_and_the_question_with_its_box_are_in_view(bundled, new_page, width, height):
    page = new_page({"width": width, "height": height}, has_touch=True)
    verdicts, faults = work_two_problems(page, bundled, f"phone{width}")
    assert verdicts >= 4 and faults == []


def test_the_problem_its_drawing_and_every_value_are_one_tap_away(bundled, new_page):
    join(page := new_page({"width": 375, "height": 553}, has_touch=True), bundled.private_link("tap"))
    skip_to(page, bundled, "tap", lambda state: state.item.step)
    assert page.is_visible(".statement")  # while the conversation leaves room for it
    skip_to(page, bundled, "tap", lambda state: len(state.steps_done) == 3)
    state = state_of(bundled.path, "tap")
    assert not page.is_visible(".statement") and "Step " in page.inner_text(".bar")
    page.tap(".peek summary")
    assert page.is_visible(".statement") and page.evaluate(
        "document.querySelector('.figure').decode().then(() => true)"
    )
    boxes = [each.bounding_box() for each in page.locator("#problem .values li").all()]
    assert len(boxes) == len(state.found) + len(state.item.problem.givens)
    assert all(0 < box["x"] < box["x"] + box["width"] < 375 for box in boxes)
    assert page.evaluate("document.fonts.ready.then((all) => [...all].map((font) => font.status))") == [
        "loaded"
    ]
    assert page.locator("math").count() == page.locator("[translate=no] math").count() > 0
    page.tap(".peek summary")
    assert page.is_visible("#turn")

    page.locator("#latest").evaluate("(reply) => reply.append('and so on '.repeat(60))")
    page.set_viewport_size({"width": 375, "height": 540})
    page.tap("text=Read on")
    page.locator(".scroller").evaluate("(talk) => talk.scrollTo(0, talk.scrollHeight)")
    page.wait_for_selector("text=Read on", state="hidden")
