// Opens and closes the contents on a narrow screen, in a browser that has no popovers.

/** @param {Element} button @param {Element} contents */
function connectContents(button, contents) {
  const show = (/** @type {boolean} */ open) => {
    button.ariaExpanded = String(contents.classList.toggle("open", open));
  };
  document.addEventListener("click", (event) => {
    const path = event.composedPath();
    if (!path.includes(contents)) show(path.includes(button) && !contents.matches(".open"));
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  show(false);
}

const contentsButton = document.querySelector(".site-menu");
const contentsList = document.getElementById("site-contents");
if (contentsButton && contentsList && !("popover" in document.body))
  connectContents(contentsButton, contentsList);
