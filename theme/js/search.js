// Opens the search dialog. The rest of search, in `theme/search`, is loaded only then.

/** @param {string | undefined} src */
function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {HTMLDialogElement} dialog */
function connectSearch(dialog) {
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("p");
  if (!field || !status) return;
  let isAsked = false;
  const load = () => {
    if (isAsked) return;
    isAsked = true;
    status.textContent = status.dataset.loading ?? "";
    loadScript(dialog.dataset.index).catch(() => {
      isAsked = false;
      status.textContent = status.dataset.failed ?? "";
    });
  };
  const expect = (/** @type {boolean} */ isEntered) => {
    dialog.toggleAttribute("data-entered", isEntered);
    load();
  };
  const open = () => {
    dialog.showModal();
    field.select();
    expect(false);
  };

  field.addEventListener("input", () => expect(false));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    expect(true);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, button")) dialog.close();
  });
  document.getElementById("site-find")?.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    // Only while no control has the focus, so that a stray key never interrupts a game.
    if (event.key !== "/" || event.target !== document.body) return;
    event.preventDefault();
    open();
  });
}

const searchDialog = document.getElementById("site-search");
if (searchDialog instanceof HTMLDialogElement) connectSearch(searchDialog);
