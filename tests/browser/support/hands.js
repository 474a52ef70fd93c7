// Three ways to take counters, and whole games played with them.
import { losingMoves, moves, winningMoves } from "./nim.js";
import { counter, expect, heapsOf } from "./reader.js";

export const HANDS = {
  mouse: (widget, [heap, take]) => counter(widget, heap, take).click(),
  touch: (widget, [heap, take]) => counter(widget, heap, take).tap(),
  async keyboard(widget, [heap, take]) {
    const { keyboard } = widget.page();
    const focusedHeap = () => widget.evaluate(() => Number(document.activeElement.dataset.heap ?? -1));
    for (let presses = 0; (await focusedHeap()) !== heap; presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press((await focusedHeap()) > heap ? "Shift+Tab" : "Tab");
    }
    for (let taken = 1; taken < take; taken++) await keyboard.press("ArrowLeft");
    await keyboard.press("Enter");
  },
};

/** Plays to the end: as well as possible, or as badly. */
export async function playOut(widget, { well = true, hand = HANDS.mouse } = {}) {
  const rule = await widget.getAttribute("data-rule");
  for (;;) {
    await expect(widget).toHaveAttribute("data-turn", /reader|over/);
    if ((await widget.getAttribute("data-turn")) === "over") return;
    const heaps = await heapsOf(widget);
    await hand(widget, (well ? winningMoves : losingMoves)(heaps, rule).at(-1) ?? moves(heaps).at(-1));
  }
}
