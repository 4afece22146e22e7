/** Weights are stored in Base64, as 16-bit multiples of this. */
const STEP = 2 ** -11

export function decodeWeights(text: string): Float32Array {
  return Float32Array.from(new Int16Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer), (steps) => steps * STEP)
}

export function encodeWeights(weights: Float32Array): string {
  const steps = Int16Array.from(weights, (weight) => Math.max(-32767, Math.min(32767, Math.round(weight / STEP))))
  return `${Buffer.from(steps.buffer).toString('base64')}\n`
}
