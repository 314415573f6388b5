import { actorOf, element, placeOf, tokenOf } from "./dom.js";
import { keyOf } from "./parts.js";
import { showTab } from "./tabs.js";
import { cell, drawing, followZoom, resize } from "./zoom.js";

const hexRow = (cell * Math.sqrt(3)) / 2;
const aimButtons = "button[data-radius]";

/**
 * The place that was tapped, and what stands there.
 * @type {{at: DOMPoint, about: string} | undefined}
 */
let tapped;
/** The player's own token that was last tapped, of several. */
let picked = "";
/** The key of the action that is being aimed, if one is. */
let aiming = "";
/** Where the player's token was when the map last turned to it. */
let turnedTo = "";

/** @param {"own" | "movers"} which of the player's characters: all, or those who can move now */
function names(which) {
  return (document.querySelector(".status")?.getAttribute(`data-${which}`) ?? "").split("\n").filter(Boolean);
}

/**
 * Returns the middle of the cell at a place.
 * @param {DOMPoint} at
 * @param {string | undefined} grid
 */
function snap(at, grid) {
  /** @type {(along: number, shift?: number) => number} */
  const middle = (along, shift = 0) => (Math.floor(along / cell - shift) + 0.5 + shift) * cell;
  if (grid === "square") return new DOMPoint(middle(at.x), middle(at.y));
  if (grid !== "hex") return at;
  /** @param {number} row */
  const inRow = (row) => new DOMPoint(middle(at.x, (row & 1) / 2), cell / 2 + row * hexRow);
  const row = Math.floor((at.y - cell / 2) / hexRow);
  const [above, below] = [inRow(row), inRow(row + 1)];
  return Math.hypot(above.x - at.x, above.y - at.y) < Math.hypot(below.x - at.x, below.y - at.y) ? above : below;
}

/** @type {(at: DOMPoint, radius: number) => string} */
const circle = ({ x, y }, radius) => `M${x - radius},${y}a${radius},${radius} 0 1,0 ${2 * radius},0a${radius},${radius} 0 1,0 ${-2 * radius},0Z`;

/**
 * Sketches an area as it would lie with no wall in the way.
 * @param {HTMLButtonElement} button has the area's measures
 * @param {DOMPoint} toward
 */
function area({ dataset, form }, toward) {
  /** @param {string | undefined} distance */
  const units = (distance) => (Number(distance) / Number(drawing()?.dataset.cell)) * cell;
  const from = placeOf(actorOf(form));
  if (!from) return "";
  const [heading, away] = [Math.atan2(toward.y - from.y, toward.x - from.x), Math.hypot(toward.y - from.y, toward.x - from.x)];
  /** @type {(angle: number, length: number) => DOMPoint} */
  const out = (angle, length) => new DOMPoint(from.x + Math.cos(angle) * length, from.y + Math.sin(angle) * length);
  const [range, half] = [units(dataset.range) || away, (Number(dataset.angle) * Math.PI) / 360];
  if (half === 0) return circle(out(heading, Math.min(away, range)), units(dataset.radius) + cell / 2);
  const reach = range + cell / 2;
  const [first, last] = [out(heading - half, reach), out(heading + half, reach)];
  return `M${from.x},${from.y}L${first.x},${first.y}A${reach},${reach} 0 ${Number(half > Math.PI / 2)},1 ${last.x},${last.y}Z`;
}

/**
 * Keeps the player's token in view when it moves, and otherwise leaves the map where they have put it.
 * @param {SVGGElement | undefined} token
 */
function turnTo(token) {
  const ground = element("#ground", HTMLElement);
  const place = `${token?.getAttribute("transform")} ${drawing()?.getAttribute("viewBox")}`;
  if (!token || place === turnedTo || ground.offsetWidth === 0) return;
  turnedTo = place;
  token.scrollIntoView({ block: "center", inline: "center" });
}

/** @returns {HTMLButtonElement | undefined} the button of the action that is being aimed, whose form the map's buttons then send */
function aimButton() {
  /** @type {NodeListOf<HTMLButtonElement>} */
  const buttons = document.querySelectorAll(aimButtons);
  const found = [...buttons].find((button) => keyOf(button) === aiming);
  document.querySelector("#aimed")?.removeAttribute("id");
  found?.form?.setAttribute("id", "aimed");
  if (!found) aiming = "";
  return found;
}

/**
 * @param {HTMLButtonElement | undefined} aimed
 * @param {string} mover
 */
function hint(aimed, mover) {
  if (aimed) return `${aimed.closest(".action")?.querySelector("b")?.textContent}: ${tapped ? "a wall may stop it short" : "tap where to aim"}`;
  if (tapped?.about) return tapped.about;
  if (mover && names("own").length > 1) return `Tap a model, or where ${mover} goes`;
  return mover ? "Tap where to move or ping" : "Tap a place to ping it";
}

/** Shows where the player has tapped, and what can be done there. */
export function redrawMap() {
  const [svg, aimed] = [drawing(), aimButton()];
  const mover = names("movers").find((name) => name === picked) ?? names("movers")[0] ?? "";
  element("#place", HTMLElement).hidden = !svg;
  element("#place [name=who]", HTMLInputElement).value = mover;
  element("#hint", HTMLElement).textContent = hint(aimed, mover);
  element("#moving", HTMLElement).hidden = aimed !== undefined;
  element("#throwing", HTMLElement).hidden = !aimed;
  element("#go", HTMLElement).hidden = !mover;
  for (const button of document.querySelectorAll("#place .row button:not(#cancel)")) button.toggleAttribute("disabled", !tapped);
  resize();
  turnTo(tokenOf(mover || names("own").find(tokenOf)));
  document.querySelector(".tapped")?.remove();
  if (!svg || !tapped) return;
  for (const axis of /** @type {const} */ (["x", "y"])) {
    element(`${aimed ? "#aimed" : "#place"} [name=${axis}]`, HTMLInputElement).value = (tapped.at[axis] / cell).toFixed(3);
  }
  const mark = document.createElementNS("http://www.w3.org/2000/svg", "path");
  mark.setAttribute("class", "tapped");
  mark.setAttribute("d", aimed ? area(aimed, tapped.at) : circle(tapped.at, cell * 0.46));
  svg.append(mark);
}

/** @param {MouseEvent} event */
function tap({ target, clientX, clientY }) {
  const svg = drawing();
  if (!svg || !(target instanceof SVGElement)) return;
  const piece = target.closest("[data-about]");
  const name = piece?.getAttribute("data-name") ?? "";
  if (names("movers").includes(name) && !aiming) picked = name;
  const at = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  tapped = { at: snap(at, svg.dataset.grid), about: piece?.getAttribute("data-about") ?? "" };
  redrawMap();
}

/** @param {string} action is the key of the one to aim, or empty */
function aim(action) {
  [aiming, tapped] = [action, undefined];
  redrawMap();
}

export function followMap() {
  const ground = element("#ground", HTMLElement);
  ground.addEventListener("click", tap);
  new ResizeObserver(redrawMap).observe(ground, { box: "border-box" });
  document.addEventListener("sent", () => aim(""));
  element("#cancel", HTMLElement).addEventListener("click", () => {
    aim("");
    showTab("play");
  });
  element("#play", HTMLElement).addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(aimButtons)) return;
    aim(keyOf(target));
    if (ground.offsetWidth === 0) showTab("map");
  });
  followZoom();
}
