// The page's script shows what the server sends, and sends what is tapped: it knows no rules.
import { element } from "./dom.js";
import { followForms, holdTaps, offerTargets } from "./forms.js";
import { followMap, redrawMap } from "./map.js";
import { replace } from "./parts.js";
import { listen } from "./stream.js";
import { flagTab, followTabs } from "./tabs.js";

const body = document.body;
const seated = body.matches(".seat");
/** The map waits no longer than this for its new pictures. */
const picturesMs = 600;
let latestMap = "";

/**
 * Changes the map once its pictures are here, so that it does not blink.
 * @param {Element} ground
 * @param {string} html
 */
async function showMap(ground, html) {
  latestMap = html;
  const loading = [...html.matchAll(/href="(\/picture\/map-[^"]+)"/g)]
    .filter(([attribute]) => !ground.querySelector(`[${attribute}]`))
    .map(([, src]) => Object.assign(new Image(), { src }).decode());
  if (loading.length > 0) await Promise.race([Promise.allSettled(loading), new Promise((resolve) => setTimeout(resolve, picturesMs))]);
  replace(ground, latestMap, offerTargets);
  if (seated) redrawMap();
}

/** What a player should not miss. Each is empty while there is none. */
function news() {
  return {
    turn: document.querySelector(".status.up") ? "up" : "",
    prompt: document.querySelector(".asking")?.getAttribute("data-key") ?? "",
    shown: document.querySelector("#play .handout, #play .victory")?.innerHTML ?? "",
    message: [...document.querySelectorAll(".message.gm")].map((message) => message.textContent).join("\n"),
  };
}

/** @param {ReturnType<typeof news>} before */
function announce(before) {
  const now = news();
  /** @param {keyof typeof now} kind */
  const fresh = (kind) => now[kind] !== "" && now[kind] !== before[kind];
  if (fresh("prompt")) holdTaps();
  if (fresh("message")) flagTab("notes");
  if (fresh("turn") || fresh("shown")) {
    flagTab("play");
    element("#play", HTMLElement).scrollTo(0, 0);
  }
  if ((fresh("turn") || fresh("prompt") || fresh("message")) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
}

/** Nobody can scroll a television, so it turns to whoever is up, and shrinks a long handout. */
function fitScreen() {
  document.querySelector(".order .up")?.scrollIntoView({ block: "center" });
  const handout = document.querySelector(".handout");
  if (!(handout instanceof HTMLElement)) return;
  for (let size = 2; size > 0.6 && handout.scrollHeight > handout.clientHeight; size *= 0.9) handout.style.setProperty("--size", `${size}em`);
}

/** @param {import("./stream.js").State} state */
function show(state) {
  const before = news();
  body.dataset.step = state.step;
  for (const part of document.querySelectorAll("[data-part]:not(#ground)")) {
    replace(part, state.parts[part.getAttribute("data-part") ?? ""] ?? "", offerTargets);
  }
  void showMap(element("#ground", HTMLElement), state.parts.map ?? "");
  if (seated) announce(before);
  else fitScreen();
}

if (seated) {
  followForms();
  followMap();
  followTabs();
}
if (body.dataset.events) listen(body.dataset.events, body.matches(".entrance") ? () => {} : show);
