import { actorOf, element, placeOf } from "./dom.js";

/** A tap this soon after another, or after a prompt has come up, was meant for what was there before. */
const slipMs = 400;
const noticeMs = 5000;
const answerMs = 15000;

const body = document.body;
let holds = 0;
let noticeTimer = 0;

/** @param {number} change */
function hold(change) {
  holds += change;
  body.classList.toggle("busy", holds > 0);
}

/** Sends nothing for a moment. */
export function holdTaps() {
  hold(1);
  setTimeout(hold, slipMs, -1);
}

/**
 * @param {string} text
 * @param {"done" | "refused"} kind
 */
function tell(text, kind) {
  const notice = element("#notice", HTMLElement);
  notice.textContent = text;
  notice.className = kind;
  notice.hidden = text === "";
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), noticeMs);
}

/** @param {SubmitEvent} event */
async function send(event) {
  const { target: form, submitter: button } = event;
  event.preventDefault();
  if (!(form instanceof HTMLFormElement) || holds > 0) return;
  const fields = new URLSearchParams({ step: body.dataset.step ?? "" });
  for (const [name, value] of new FormData(form)) if (typeof value === "string") fields.append(name, value);
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  holdTaps();
  hold(1);
  try {
    const url = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
    const response = await fetch(url, { method: "POST", body: fields, signal: AbortSignal.timeout(answerMs) });
    if (response.ok) sent(form);
    else tell(await response.text(), "refused");
  } catch {
    tell("That did not reach the GM’s computer. Try again.", "refused");
  } finally {
    hold(-1);
  }
}

/** @param {HTMLFormElement} form may have left the page by now */
function sent(form) {
  tell(form.dataset.done ?? "", "done");
  if (form.hasAttribute("data-resets")) form.reset();
  document.dispatchEvent(new Event("sent"));
}

/**
 * Gives an action's form the list of targets, which the page holds only once. The likely ones come first.
 * @param {Element} action
 */
export function offerTargets(action) {
  const form = action.querySelector("form");
  const template = document.querySelector("#targets");
  const most = Number(form?.dataset.most);
  if (!form || !most || !(template instanceof HTMLTemplateElement) || form.querySelector("fieldset")) return;
  form.prepend(template.content.cloneNode(true));
  const optional = form.dataset.least === "0";
  form.querySelector("legend")?.append(most > 1 ? "s" : "", optional ? ", if any" : "");
  const labels = [...form.querySelectorAll("fieldset label")];
  if (most === 1 && !optional) for (const label of labels) label.querySelector("input")?.setAttribute("type", "radio");
  form.querySelector("fieldset")?.append(...labels.sort((a, b) => unlikelihood(form, a) - unlikelihood(form, b)));
}

/**
 * Ranks a target by distance, but puts the wrong side after the right one, and those who are out last.
 * @param {HTMLFormElement} form
 * @param {Element} label
 */
function unlikelihood(form, label) {
  const farthest = 1e6;
  const [from, to] = [placeOf(actorOf(form)), placeOf(label.textContent ?? "")];
  const away = from && to ? Math.hypot(from.x - to.x, from.y - to.y) : farthest;
  const wrongSide = label.hasAttribute("data-ally") !== form.hasAttribute("data-friendly");
  return (away || farthest) + 2 * farthest * (Number(wrongSide) + 2 * Number(label.matches(".faded")));
}

/** @param {MouseEvent} event */
function openAction({ target }) {
  const action = target instanceof Element ? target.closest(".action > summary")?.parentElement : null;
  if (!action) return;
  offerTargets(action);
  requestAnimationFrame(() => action.scrollIntoView({ block: "nearest" }));
}

export function followForms() {
  document.addEventListener("submit", (event) => void send(event));
  document.addEventListener("click", openAction);
}
