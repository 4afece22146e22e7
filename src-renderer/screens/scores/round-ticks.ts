const MOST_STEPS = 5

/** Round whole numbers, evenly spaced, from at most `low` to at least `high`. There are always two or more. */
export function roundTicks(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / (MOST_STEPS - 1))
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
  const first = Math.floor(low / step)
  const steps = Math.max(1, Math.ceil(high / step) - first)
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step)
}
