// Lets a presenter's clicker step through the example that fills the screen.

window.addEventListener(
  "keydown",
  (event) => {
    const { key, target } = event;
    const [, onward, back] =
      key.match(/^(?:(PageDown|ArrowRight|ArrowDown)|(PageUp|ArrowLeft|ArrowUp))$/) ?? [];
    if (!(onward || back) || event.altKey || event.ctrlKey || event.metaKey) return;
    // The arrows belong to a field, and to a heap or a track that the keyboard has gone into.
    const ownsArrows = `input, select, textarea${byPointer ? "" : ", [data-rove] *, .scrolls"}`;
    if (key.startsWith("Arrow") && target instanceof Element && target.matches(ownsArrows)) return;
    const actions = onward ? "[data-action=next], [data-action=any-move]" : "[data-action=back]";
    const buttons = [...document.querySelectorAll(`.enlarged :is(${actions}, [data-action=rejoin])`)];
    if (buttons.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    const button = buttons.find((one) => !one.matches("[aria-disabled]"));
    if (button instanceof HTMLElement) button.click();
  },
  true,
);
