// The tests' own idea of Nim, found by search, so that the book is never marked by itself.
const settled = new Map();

export const moves = (heaps) =>
  heaps.flatMap((size, heap) => Array.from({ length: size }, (_, i) => [heap, i + 1]));
export const after = (heaps, [heap, take]) => heaps.map((size, i) => (i === heap ? size - take : size));

export function isLost(heaps, rule) {
  const left = heaps.filter(Boolean).sort((a, b) => a - b);
  const key = `${rule} ${left}`;
  if (!settled.has(key)) {
    settled.set(
      key,
      left.length ? !moves(left).some((move) => isLost(after(left, move), rule)) : rule === "normal",
    );
  }
  return settled.get(key);
}

export const winningMoves = (heaps, rule) => moves(heaps).filter((move) => isLost(after(heaps, move), rule));
export const losingMoves = (heaps, rule) => moves(heaps).filter((move) => !isLost(after(heaps, move), rule));
