// Features → a hidden layer for each column → one hidden layer for the board → four outputs.
import { COUNT_LIMIT, COUNT_ROWS, OUTPUT_BIAS_ROW, OUTPUT_ROWS, POOLING_ROWS, UNITS } from '../shape'
import { kindOf, listFeatures } from './features'
import { sumOfLanes, Terms, VECTOR_BYTES, vectors, weightRow } from './vectors'

const hidden = vectors(1)

/** What one column adds to the board's layer. It leaves its features, and its units that are on, in the two lists. */
export function encodeColumn(column: usize, features: Terms, active: Terms, out: usize): void {
  listFeatures(column, features)
  features.sumInto(hidden)
  active.length = 0
  for (let unit = 0; unit < UNITS; unit++) {
    const value = load<f32>(hidden + unit * 4)
    // Taking a term back is quicker than a branch that cannot be predicted.
    active.push(POOLING_ROWS + unit, value)
    active.length -= i32(value <= 0)
  }
  active.sumInto(out)
}

export function countRow(code: i32, count: i32): i32 {
  return COUNT_ROWS + kindOf(code) * COUNT_LIMIT + min(count, COUNT_LIMIT - 1)
}

/** The four outputs, from the sums that enter the board's layer. */
export function outputsOf(sums: usize): v128 {
  const zero = f32x4.splat(0)
  const rows = weightRow(OUTPUT_ROWS)
  let a = zero
  let b = zero
  let c = zero
  let d = zero
  for (let at = 0; at < VECTOR_BYTES; at += 16) {
    const units = f32x4.pmax(v128.load(sums + at), zero)
    a = f32x4.add(a, f32x4.mul(units, v128.load(rows + at)))
    b = f32x4.add(b, f32x4.mul(units, v128.load(rows + at + VECTOR_BYTES)))
    c = f32x4.add(c, f32x4.mul(units, v128.load(rows + at + 2 * VECTOR_BYTES)))
    d = f32x4.add(d, f32x4.mul(units, v128.load(rows + at + 3 * VECTOR_BYTES)))
  }
  const totals = f32x4(sumOfLanes(a), sumOfLanes(b), sumOfLanes(c), sumOfLanes(d))
  const linear = f32x4.add(totals, v128.load(weightRow(OUTPUT_BIAS_ROW)))
  return f32x4.shuffle(logistic(linear), linear, 0, 1, 2, 7)
}

/** Takes e^-x as (1 - x/64)^64, which is the same on every machine. */
function logistic(x: v128): v128 {
  const one = f32x4.splat(1)
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(30))
  let power = f32x4.sub(one, f32x4.mul(bounded, f32x4.splat(1.0 / 64)))
  for (let squarings = 0; squarings < 6; squarings++) power = f32x4.mul(power, power)
  return f32x4.div(one, f32x4.add(one, power))
}
