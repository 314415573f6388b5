/**
 * Finds an element that the page is sure to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string | undefined} name */
export function tokenOf(name) {
  /** @type {NodeListOf<SVGGElement>} */
  const tokens = document.querySelectorAll(".token");
  return [...tokens].find((token) => token.dataset.name === name);
}

/** @param {string} name */
export function placeOf(name) {
  const moved = tokenOf(name)?.transform.baseVal.getItem(0).matrix;
  return moved && new DOMPoint(moved.e, moved.f);
}

/** @param {HTMLFormElement | null} form is an action's */
export function actorOf(form) {
  return form?.querySelector("[name=who]")?.getAttribute("value") ?? "";
}
