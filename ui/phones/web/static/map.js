import { element } from "./dom.js";

/** The drawing has so many units to a cell. */
const cell = 100;
const zooms = [1, 1.6, 2.5, 4, 6];

let zoom = 0;
/** @type {DOMPoint | undefined} */
let aimed;
/** The token that was last tapped, for a player who has several. */
let picked = "";

/** @returns {string[]} the player's characters who can move now */
function movers() {
  return (document.querySelector(".status")?.getAttribute("data-movers") ?? "").split("\n").filter(Boolean);
}

/** Shows where the player has tapped, and what can be done there. */
export function redrawMap() {
  const form = document.querySelector("#aim");
  if (!(form instanceof HTMLFormElement)) return;
  const drawing = document.querySelector("#ground > svg");
  const mover = movers().find((name) => name === picked) ?? movers()[0] ?? "";
  form.hidden = !drawing;
  element("#aim-hint", HTMLElement).hidden = aimed !== undefined;
  element("#ping", HTMLElement).hidden = !aimed;
  element("#go", HTMLElement).hidden = !aimed || !mover;
  element("#aim [name=who]", HTMLInputElement).value = mover;
  document.querySelector("#ground .aimed")?.remove();
  if (!drawing || !aimed) return;
  element("#aim [name=x]", HTMLInputElement).value = (aimed.x / cell).toFixed(2);
  element("#aim [name=y]", HTMLInputElement).value = (aimed.y / cell).toFixed(2);
  const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  ring.setAttribute("class", "aimed");
  ring.setAttribute("transform", `translate(${aimed.x} ${aimed.y})`);
  ring.setAttribute("r", String(cell * 0.45));
  drawing.append(ring);
}

/** @param {MouseEvent} event */
function aim(event) {
  const drawing = document.querySelector("#ground > svg");
  if (!(drawing instanceof SVGSVGElement) || !(event.target instanceof Element)) return;
  const name = event.target.closest(".token")?.getAttribute("data-name") ?? "";
  if (movers().includes(name)) picked = name;
  aimed = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
  if (drawing.dataset.grid === "squares") {
    aimed = new DOMPoint((Math.floor(aimed.x / cell) + 0.5) * cell, (Math.floor(aimed.y / cell) + 0.5) * cell);
  }
  redrawMap();
}

/** @param {number} step */
function zoomBy(step) {
  const ground = element("#ground", HTMLElement);
  zoom = Math.max(0, Math.min(zooms.length - 1, zoom + step));
  ground.style.setProperty("--zoom", String(zooms[zoom]));
  const own = element("h1", HTMLElement).textContent;
  const tokens = [...ground.querySelectorAll(".token")];
  const centre = ground.querySelector(".aimed") ?? tokens.find((token) => token.getAttribute("data-name") === own) ?? tokens[0];
  centre?.scrollIntoView({ block: "center", inline: "center" });
}

export function followMap() {
  element("#ground", HTMLElement).addEventListener("click", aim);
  element("#aim", HTMLElement).addEventListener("sent", () => {
    aimed = undefined;
    redrawMap();
  });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => zoomBy(Number(button.getAttribute("data-zoom"))));
  }
}
