// Comforts only: every page works without this script.
"use strict";

const REFRESH_MS = 5000;
const RESEND_MS = 4000;
const turn = document.getElementById("turn");
const latest = document.getElementById("latest");
const scroller = document.querySelector(".scroller");

// What is typed or ticked outlives a reload, a sum, a look at the textbook and a failed connection.
function keepDraft(form) {
  const prompt = `${form.elements.key.value} ${form.elements.turn.value}`;
  const controls = [...form.querySelectorAll("[name=answer]:not([type=hidden])")];
  const draft = JSON.parse(sessionStorage.getItem("draft"));
  // A question or a command leaves the prompt open, though it has arrived.
  const last = [...document.querySelectorAll(".student bdi")].at(-1)?.textContent.trim();
  const arrived = (text) => (draft.sent && text.trim() === last) || /^\s*(\/|quit\s*$)/.test(text);
  for (const control of draft?.prompt === prompt ? controls : []) {
    if (control.type !== "text") control.checked = draft.values.includes(control.value);
    else if (!control.value && !arrived(draft.values[0])) control.value = draft.values[0];
  }
  const save = (event) => {
    const values = new FormData(form).getAll("answer");
    sessionStorage.setItem("draft", JSON.stringify({ prompt, values, sent: event.type === "submit" }));
  };
  form.addEventListener("input", save);
  form.addEventListener("submit", save);
}

// A reply is read from its start, and a new page from its top, wherever the focus has gone.
function openAtReply() {
  if (scroller || document.querySelector(".earlier")) latest.scrollIntoView();
  else scrollTo(0, 0);
}

// Says so while the answer box hides the rest of a reply.
function offerMore() {
  const more = Object.assign(document.createElement("button"), { className: "more", textContent: "Read on ↓" });
  more.addEventListener("click", () => scroller.scrollBy({ top: 0.8 * scroller.clientHeight, behavior: "smooth" }));
  const update = () => {
    more.hidden = latest.getBoundingClientRect().bottom < scroller.getBoundingClientRect().bottom + 6;
  };
  scroller.addEventListener("scroll", update);
  // A keyboard or the calculator takes room from the conversation, whose end must then stay in view.
  let height = scroller.clientHeight;
  new ResizeObserver(() => {
    if (scroller.scrollTop + height > scroller.scrollHeight - 2) scroller.scrollTop = latest.offsetTop;
    height = scroller.clientHeight;
    update();
  }).observe(scroller);
  scroller.after(more);
}

// Changes only what differs, so that a selection, the focus and a link under the pointer all stay.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.cloneNode().isEqualNode(fresh.cloneNode())) return old.replaceWith(fresh);
  patchChildren(old, fresh);
}

function patchChildren(old, fresh) {
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  after.forEach((node, at) => (before[at] ? patch(before[at], node) : old.append(node)));
  before.slice(after.length).forEach((node) => node.remove());
}

async function renew(live) {
  const reply = await fetch(location.href, { signal: AbortSignal.timeout(2 * REFRESH_MS) }).catch(() => null);
  // The link was revoked or the record erased. The server's own page says which.
  if (reply?.status === 403 || reply?.status === 404) return location.reload();
  const page = reply?.ok && new DOMParser().parseFromString(await reply.text(), "text/html");
  const atEnd = scrollY + innerHeight > document.documentElement.scrollHeight - 80;
  document.body.classList.toggle("stale", !page);
  if (!page || live.matches(":active")) return;
  patchChildren(live, page.getElementById("live"));
  if (atEnd && document.getElementById("end")) scrollTo(0, document.documentElement.scrollHeight);
}

// The server takes a line once however often it comes. This only spares the wait for a second reply.
let sent = -Infinity;
addEventListener("submit", (event) => {
  if (event.timeStamp - sent < RESEND_MS) event.preventDefault();
  else sent = event.timeStamp;
});

// Enter goes on only once the page has settled, as a click does, so that a double press passes one page.
const goOn = document.querySelector(".go-on-form button");
addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // A key that is held down must not run through the pages. A door must be chosen, so it has no such key.
  if (event.repeat) event.preventDefault();
  else if (goOn && [document.body, turn].includes(event.target) && !goOn.getAnimations().length) goOn.click();
});

// A page that comes back from the browser's memory may show a question that is closed.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// A formula is copied as it would be typed. The browser alone would drop its powers and roots.
addEventListener("copy", (event) => {
  const copy = getSelection().rangeCount && getSelection().getRangeAt(0).cloneContents();
  if (!copy || !copy.querySelector("math") || event.target.matches?.("input")) return;
  for (const math of copy.querySelectorAll("math")) math.replaceWith(math.getAttribute("alttext"));
  event.clipboardData.setData("text/plain", copy.textContent);
  event.preventDefault();
});

const ask = document.getElementById("ask");
ask?.parentElement.addEventListener("toggle", (event) => {
  if (event.target.open) ask.elements.question.focus();
});

for (const text of navigator.clipboard ? document.querySelectorAll(".copyable:not(.return-code)") : []) {
  const button = Object.assign(document.createElement("button"), { className: "quiet", textContent: "Copy" });
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  });
  text.after(button);
}

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" }) + " (your time)";
}

const live = document.getElementById("live");
if (live) setInterval(() => document.hidden || renew(live), REFRESH_MS);
if (live && "follow" in live.dataset) addEventListener("load", () => document.getElementById("end").scrollIntoView());

if (latest) {
  openAtReply();
  // The focus and the maths font both arrive later, and both move the page.
  requestAnimationFrame(() => {
    openAtReply();
    if (document.fonts.status === "loading") document.fonts.ready.then(openAtReply);
  });
}
if (scroller) offerMore();
if (turn?.elements.turn && turn.elements.answer && latest) keepDraft(turn);
else if (document.body.classList.contains("signed-out")) sessionStorage.clear();
