// Runs before the widgets on an example's own page: fits the example to a frame, or offers the code for one.
{
  const page = document.documentElement;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const back = /** @type {HTMLAnchorElement} */ (document.getElementById("embed-back"));
  const offer = /** @type {HTMLElement} */ (document.getElementById("embed-offer"));
  /** The example shrinks to this share of its size, and then the frame scrolls. */
  const SMALLEST = 0.75;

  // An example is the same for every visitor, so what it would store lasts only while it is open.
  /** @type {Map<string, string>} */
  const kept = new Map();
  window.nimbookEarly.storage = {
    get length() {
      return kept.size;
    },
    key: (place) => [...kept.keys()][place] ?? null,
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => void kept.set(key, value),
    removeItem: (key) => void kept.delete(key),
    clear: () => kept.clear(),
  };

  // The widget writes its links as its chapter would, and none may open inside the frame.
  for (const link of document.links) link.setAttribute("href", link.href);
  const href = new URL(main.dataset.chapter ?? "", location.href).href;
  document.head.append(Object.assign(document.createElement("base"), { href, target: "_blank" }));

  /** What the address says is to be played, without the moves that led there. */
  const question = () => (location.hash.includes("=") ? location.hash.replace(/&past=[^&]*/, "") : "");

  let zoom = 1;
  /** From one move to the next it never grows, so that the pieces stay under the finger. */
  const fit = () => {
    if (main.querySelector(".live details[open], .enlarged")) return;
    while (main.getBoundingClientRect().height > innerHeight && zoom > SMALLEST) {
      zoom = Math.max(SMALLEST, zoom - 0.03);
      main.style.zoom = String(zoom);
    }
  };

  /** The example's height in a frame of this width. @param {number} width */
  const heightAt = (width) => {
    page.classList.add("framed");
    main.style.width = `${width}px`;
    const { height } = main.getBoundingClientRect();
    main.style.width = "";
    page.classList.remove("framed");
    return height;
  };

  const field = /** @type {HTMLTextAreaElement} */ (offer.querySelector("textarea"));
  const writeCode = () => {
    // With room for a reply, and for a phone once the example has shrunk.
    const height =
      Math.ceil(Math.max(heightAt(640) + 60, heightAt(340 / SMALLEST) * SMALLEST + 60) / 10) * 10;
    const frame = Object.assign(document.createElement("iframe"), {
      src: location.href.replace(/#.*/, "") + question(),
      title: document.title,
      width: "100%",
      height: String(height),
      allow: "fullscreen",
    });
    frame.setAttribute("style", "max-width: 760px; border: 1px solid #8888; border-radius: 12px");
    if (field.value !== frame.outerHTML) field.value = frame.outerHTML;
  };

  const anchor = back.hash;
  const follow = () => {
    back.hash = back.pathname.endsWith("/index.html") && !anchor ? "" : question() || anchor;
    if (!page.matches(".framed")) writeCode();
  };
  // The widget changes the address a moment after it has been used.
  for (const type of ["click", "input", "hashchange"]) addEventListener(type, () => setTimeout(follow, 20));
  new MutationObserver(follow).observe(page, { attributeFilter: ["data-live"] });

  if (window.parent !== window) {
    page.classList.add("framed");
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(main);
    addEventListener("resize", () => {
      zoom = 1;
      main.style.zoom = "";
      fit();
    });
  }
  follow();

  const news = /** @type {HTMLElement} */ (offer.querySelector("[role=status]"));
  const tell = (/** @type {string} */ result) => () => {
    news.textContent = news.dataset[result] ?? "";
  };
  field.addEventListener("focus", () => field.select());
  offer.querySelector("button")?.addEventListener("click", () => {
    writeCode();
    window.nimbookHost.copy(field.value, tell("copied"), tell("failed"));
  });
}
