// Keeps the second press of a double click, a double tap or a held key from doing a second thing.

/** The buttons that people press twice on purpose. */
const REPEATABLE =
  "[data-repeats], [data-action=next], [data-action=back], [data-action=undo], [data-action=pick]:not(.step, .board *)";
/** How soon and how near a tap must follow another to be its second, in milliseconds and pixels. */
const DOUBLE_TAP = { time: 350, distance: 12 };

/** @type {{ event: MouseEvent, button: Element, action: string | null } | undefined} The last press in a widget. */
let firstPress;
let byTouch = false;

/** Browsers differ in how they count taps, and some count one that is a thumb's width away. @param {MouseEvent} event @param {MouseEvent} first */
const isSecondPress = (event, first) =>
  byTouch
    ? event.detail > 0 &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP.time &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP.distance
    : event.detail > 1;

/** @param {Event} event */
const widgetButton = (event) =>
  event.target instanceof Element
    ? event.target.closest("[data-widget] button, [data-open], [data-show]")
    : null;

window.addEventListener("pointerdown", (event) => {
  byTouch = event.pointerType !== "mouse";
});

window.addEventListener(
  "click",
  (event) => {
    const button = widgetButton(event);
    const action = button?.getAttribute("data-action") ?? null;
    if (firstPress && isSecondPress(event, firstPress.event)) {
      // The first press may have moved anything under the pointer, or have turned the button into another.
      if (button !== firstPress.button || action !== firstPress.action || !button.matches(REPEATABLE)) {
        event.preventDefault();
        return event.stopPropagation();
      }
    }
    firstPress = button ? { event, button, action } : undefined;
  },
  true,
);

window.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && widgetButton(event)?.matches(REPEATABLE) === false)
    event.preventDefault();
});
