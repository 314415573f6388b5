/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/**
 * What each part was last given.
 * @type {WeakMap<Element, string>}
 */
const shown = new WeakMap();

/**
 * Names an element by the keys of all that it is in.
 * @param {Element | null} element
 * @returns {string}
 */
export function keyOf(element) {
  const keyed = element?.closest("[data-key]");
  return keyed ? `${keyOf(keyed.parentElement)}/${keyed.getAttribute("data-key")}` : "";
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
function isTick(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/**
 * @param {Element} part
 * @returns {Map<string, Field>}
 */
function fieldsOf(part) {
  /** @type {NodeListOf<Field>} */
  const fields = part.querySelectorAll("input:not([type=hidden]), select, textarea");
  return new Map([...fields].map((field) => [`${keyOf(field)} ${field.name} ${isTick(field) ? field.value : ""}`, field]));
}

/**
 * @param {Field} from
 * @param {Field} to
 */
function carryOver(from, to) {
  if (isTick(from) && isTick(to)) {
    if (from.checked !== from.defaultChecked) to.checked = from.checked;
  } else if (from instanceof HTMLSelectElement) {
    const chosen = from.selectedIndex !== Math.max(0, [...from.options].findIndex((option) => option.defaultSelected));
    if (chosen && to instanceof HTMLSelectElement && [...to.options].some((option) => option.value === from.value)) to.value = from.value;
  } else if (from.value !== from.defaultValue) {
    to.value = from.value;
  }
}

/**
 * @param {Field} from
 * @param {Field} to
 */
function passFocus(from, to) {
  to.focus({ preventScroll: true });
  if ("selectionStart" in from && "selectionStart" in to && from.selectionStart !== null) to.setSelectionRange(from.selectionStart, from.selectionEnd);
}

/**
 * Gives a part new content, and keeps what the player has opened, ticked or half typed in it.
 * @param {Element} part
 * @param {string} html is the server's, in which all of the users' text is escaped
 * @param {(details: Element) => void} reopened
 */
export function replace(part, html, reopened) {
  if (shown.get(part) === html) return;
  shown.set(part, html);
  const open = new Map([...part.querySelectorAll("details")].map((details) => [keyOf(details), details.open]));
  const fields = fieldsOf(part);
  const focused = document.activeElement;
  const { scrollLeft, scrollTop } = part;
  part.innerHTML = html;
  for (const details of part.querySelectorAll("details")) {
    details.open = open.get(keyOf(details)) ?? details.open;
    if (details.matches(".action[open]")) reopened(details);
  }
  for (const [key, field] of fieldsOf(part)) {
    const was = fields.get(key);
    if (!was) continue;
    carryOver(was, field);
    if (was === focused) passFocus(was, field);
  }
  part.scrollTo(scrollLeft, scrollTop);
}
