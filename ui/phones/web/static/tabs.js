import { element } from "./dom.js";

const buttons = () => document.querySelectorAll("nav button");

/** @param {string} tab */
export function showTab(tab) {
  document.body.dataset.tab = tab;
  for (const button of buttons()) button.setAttribute("aria-current", String(button.getAttribute("data-tab") === tab));
  element(`nav [data-tab=${tab}]`, HTMLElement).classList.remove("news");
  history.replaceState(null, "", `#/${tab}`);
}

/**
 * Marks a tab that has something new, unless it is in view.
 * @param {string} tab
 */
export function flagTab(tab) {
  if (document.body.dataset.tab !== tab) element(`nav [data-tab=${tab}]`, HTMLElement).classList.add("news");
}

export function followTabs() {
  let first = "play";
  for (const button of buttons()) {
    const tab = button.getAttribute("data-tab") ?? first;
    button.addEventListener("click", () => showTab(tab));
    if (location.hash === `#/${tab}`) first = tab;
  }
  showTab(first);
}
