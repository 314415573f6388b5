import { element } from "./dom.js";

/** The drawing has so many units to a cell. */
export const cell = 100;
const mostPixels = 96;

/** How many pixels a cell is across, unless the whole map fits at more. It starts at what a thumb can hit. */
let wanted = 36;

const ground = () => element("#ground", HTMLElement);

export function drawing() {
  const found = document.querySelector("#ground > svg");
  return found instanceof SVGSVGElement ? found : undefined;
}

/**
 * Gives the drawing its size.
 * @returns {number} the pixels across a cell
 */
export function resize() {
  const box = drawing()?.viewBox.baseVal;
  const { offsetWidth, offsetHeight, style } = ground();
  if (!box) return wanted;
  const whole = cell * Math.min(offsetWidth / box.width, offsetHeight / box.height);
  const pixels = Math.min(mostPixels, Math.max(whole, wanted));
  style.setProperty("--width", `${Math.floor((box.width * pixels) / cell)}px`);
  style.setProperty("--height", `${Math.floor((box.height * pixels) / cell)}px`);
  return pixels;
}

/**
 * Zooms, and keeps a place of the screen where it is.
 * @param {number} factor
 * @param {{x: number, y: number}} about
 */
function zoom(factor, about) {
  const before = drawing()?.getBoundingClientRect();
  wanted = resize() * factor;
  resize();
  const after = drawing()?.getBoundingClientRect();
  if (!before || !after) return;
  const grown = after.width / before.width;
  ground().scrollBy(after.x + (about.x - before.x) * grown - about.x, after.y + (about.y - before.y) * grown - about.y);
}

export function followZoom() {
  let apart = 0;
  /** @param {TouchEvent} event */
  function pinch(event) {
    const [a, b] = event.touches;
    if (!a || !b) return;
    const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove" && apart > 0) zoom(now / apart, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    apart = now;
  }
  ground().addEventListener("touchstart", pinch, { passive: false });
  ground().addEventListener("touchmove", pinch, { passive: false });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => {
      const { x, y, width, height } = ground().getBoundingClientRect();
      zoom(Number(button.getAttribute("data-zoom")), { x: x + width / 2, y: y + height / 2 });
    });
  }
}
