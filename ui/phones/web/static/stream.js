import { element } from "./dom.js";

/** @typedef {{step: string, parts: Record<string, string>}} State */

/** The server beats every 5 s. A phone can kill a stream without a word, so silence is taken for a lost connection. */
const silenceMs = 12000;
const retryMs = 1000;

/**
 * Keeps one stream open while the page is in view.
 * @param {string} url
 * @param {(state: State) => void} show
 */
export function listen(url, show) {
  const offline = element("#offline", HTMLElement);
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  /** @param {string} why */
  function rest(why) {
    close();
    offline.textContent = why;
    offline.hidden = false;
    document.body.classList.remove("live");
  }

  function lost() {
    rest("No connection to the GM’s computer. Trying again…");
    timer = setTimeout(open, retryMs);
  }

  function heard() {
    offline.hidden = true;
    clearTimeout(timer);
    timer = setTimeout(lost, silenceMs);
  }

  function open() {
    close();
    if (document.hidden) return;
    timer = setTimeout(lost, silenceMs);
    source = new EventSource(url);
    source.addEventListener("error", lost);
    source.addEventListener("beat", heard);
    source.addEventListener("state", (event) => {
      heard();
      show(JSON.parse(event.data));
      document.body.classList.add("live");
    });
    source.addEventListener("reload", () => {
      close();
      location.replace("/");
    });
    source.addEventListener("replaced", () => {
      rest("This seat is open on other pages. Tap to play here.");
      addEventListener("pointerdown", open, { once: true });
    });
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", close);
  open();
}
