// Turns samples into figures.

export const quantile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];

export async function median(runs, measure) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await measure(run));
  return quantile(samples, 0.5);
}

export const kB = (bytes) => `${Math.round(bytes / 1000)} kB`;
export const ms = (time) => `${time < 20 ? time.toFixed(1) : Math.round(time)} ms`;
export const times = (value, base) => `${(value / base).toFixed(2)} ×`;
