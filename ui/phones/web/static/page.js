// The page's only script. It shows what the server sends, and sends what is tapped: it knows no rules.
import { listen } from "./stream.js";
import { replace } from "./parts.js";
import { followMap, redrawMap } from "./map.js";
import { element } from "./dom.js";

/** A second tap this soon after the first is taken for a slip, since another button may be there by then. */
const doubleTapMs = 400;
const refusalMs = 5000;

const body = document.body;
let sending = false;
let sentAt = -doubleTapMs;
let refusalTimer = 0;

/** @param {string} tab */
function showTab(tab) {
  body.dataset.tab = tab;
  for (const button of document.querySelectorAll("nav button")) {
    const current = button.getAttribute("data-tab") === tab;
    button.setAttribute("aria-current", String(current));
    if (current) button.classList.remove("news");
  }
  history.replaceState(null, "", `#${tab}`);
  redrawMap();
}

/** @param {string} text */
function showRefusal(text) {
  const refusal = element("#refusal", HTMLElement);
  refusal.textContent = text;
  refusal.hidden = text === "";
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (refusal.hidden = true), refusalMs);
}

/** @param {SubmitEvent} event */
async function send(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (sending || event.timeStamp - sentAt < doubleTapMs) return;
  [sending, sentAt] = [true, event.timeStamp];
  const fields = new URLSearchParams({ step: body.dataset.step ?? "" });
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  const button = event.submitter;
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  try {
    const url = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
    const response = await fetch(url, { method: "POST", body: fields, signal: AbortSignal.timeout(15000) });
    showRefusal(response.ok ? "" : await response.text());
    if (response.ok && form.hasAttribute("data-resets")) form.reset();
    if (response.ok) form.dispatchEvent(new Event("sent"));
  } catch {
    showRefusal("That did not reach the GM’s computer. Try again.");
  } finally {
    sending = false;
  }
}

/**
 * Gives an action's form the list of targets, which the page holds only once.
 * @param {Element} action
 */
function offerTargets(action) {
  const form = action.querySelector("form");
  const template = document.querySelector("#targets");
  const most = Number(form?.dataset.most);
  if (!form || !most || !(template instanceof HTMLTemplateElement) || form.querySelector("fieldset")) return;
  form.prepend(template.content.cloneNode(true));
  for (const label of form.querySelectorAll("fieldset label")) {
    if (most === 1) label.querySelector("input")?.setAttribute("type", "radio");
    const unlikely = label.hasAttribute("data-ally") !== form.hasAttribute("data-friendly") || label.matches(".faded");
    if (unlikely) label.parentElement?.append(label);
  }
}

/** @param {import("./stream.js").State} state */
function show(state) {
  const alerts = ".status.up, .asking";
  const alerted = document.querySelector(alerts) !== null;
  const told = document.querySelectorAll(".message.gm").length;
  body.dataset.step = state.step;
  for (const part of document.querySelectorAll("[data-part]")) {
    replace(part, state.parts[part.getAttribute("data-part") ?? ""] ?? "", offerTargets);
  }
  redrawMap();
  if (document.querySelectorAll(".message.gm").length > told && body.dataset.tab !== "notes") {
    element("nav [data-tab=notes]", HTMLElement).classList.add("news");
  }
  if (!alerted && document.querySelector(alerts) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
}

if (body.matches(".seat")) {
  document.addEventListener("submit", send);
  document.addEventListener("toggle", ({ target }) => target instanceof Element && target.matches(".action[open]") && offerTargets(target), true);
  for (const button of document.querySelectorAll("nav button")) {
    button.addEventListener("click", () => {
      showTab(button.getAttribute("data-tab") ?? "play");
      scrollTo(0, 0);
    });
  }
  followMap();
  const tabs = [...document.querySelectorAll("main > section")].map((section) => section.id);
  showTab(tabs.find((tab) => location.hash === `#${tab}`) ?? "play");
}
if (body.dataset.events) listen(body.dataset.events, show);
