// Starts the widgets in an ordinary mdBook. `early.js` follows it, and reads what it has put on the script.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL(".", script.src).href;
  // The print page has one for each chapter.
  const chapters = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-pieces]")]);
  const [first] = chapters;
  script.dataset.guest = "yes";
  if (first) {
    const pieces = chapters.flatMap((chapter) => chapter.dataset.pieces?.split(" ") ?? []);
    // Pieces must be joined in the order of their numbers.
    const inOrder = [...new Set(pieces)].sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
    script.dataset.wasm = inOrder.map((piece) => root + piece.replace(/^\d+:/, "")).join(" ");
    // The print page and the front page repeat chapters from subfolders.
    if (new URL(".", location.href).href === root)
      first.dataset.outline = first.dataset.fromRoot ?? first.dataset.outline;

    const notices = document.createElement("div");
    notices.dataset.nimbook = "";
    notices.innerHTML =
      '<p id="site-trouble" class="note bad" role="alert" hidden></p><div id="site-notices" role="alert"></div>';
    const [trouble, later] = notices.children;
    trouble?.append(GUEST.notLoaded);
    later?.setAttribute("data-stopped", GUEST.stopped);
    document.querySelector("main")?.prepend(notices);

    // A widget finds its elements by counting, and search has put its own among them.
    for (const mark of document.querySelectorAll("[data-widget] mark[data-markjs]"))
      mark.replaceWith(...mark.childNodes);

    // mdBook listens on the document, and would turn the page or open its search.
    document.documentElement.addEventListener("keydown", (event) => {
      const isOurs =
        document.querySelector(".enlarged") ||
        (event.target instanceof Element && event.target.closest("[data-widget], [data-nimbook]"));
      if (isOurs && ["ArrowLeft", "ArrowRight", "s", "/", "?"].includes(event.key)) event.stopPropagation();
    });

    const onerror = () => {
      document.documentElement.classList.remove("playable");
      trouble?.removeAttribute("hidden");
    };
    document.head.append(
      Object.assign(document.createElement("script"), { src: root + GUEST.bundle, onerror }),
    );
  } else {
    script.dataset.still = "";
  }
}
