// The network, with backpropagation.
import { board, CODE_COUNT, counts } from '../../../src-main/games/samegame/engine/network/assembly/index'
import { COLUMN_BYTES } from '../../../src-main/games/samegame/engine/network/assembly/features'
import { countRow, encodeColumn, outputsOf } from '../../../src-main/games/samegame/engine/network/assembly/layers'
import {
  add,
  sumOfLanes,
  Terms,
  VECTOR_BYTES,
  vectors,
  weightRow,
  weights,
} from '../../../src-main/games/samegame/engine/network/assembly/vectors'
import {
  MARGIN,
  MAX_COLUMNS,
  OUTPUT_BIAS_ROW,
  OUTPUT_ROWS,
  POOLING_ROWS,
  ROWS,
  UNITS,
} from '../../../src-main/games/samegame/engine/network/shape'

export * from '../../../src-main/games/samegame/engine/network/assembly/index'

const MOMENTUM: f32 = 0.9
const VARIANCE_MEMORY: f32 = 0.999

/** The caller writes four targets, and then how much each counts. */
export const lesson: usize = heap.alloc(32)

const errors = heap.alloc(16)
const gradients = vectors(ROWS)
const means = vectors(ROWS)
const variances = vectors(ROWS)
const sums = vectors(1)
const scratch = vectors(1)
const boardErrors = vectors(1)
const unitErrors = vectors(1)
const countTerms = new Terms()
const features = new StaticArray<Terms>(MAX_COLUMNS)
const active = new StaticArray<Terms>(MAX_COLUMNS)
for (let x = 0; x < MAX_COLUMNS; x++) {
  features[x] = new Terms()
  active[x] = new Terms()
}

/** Adds the gradient for the board and its lesson. */
export function backpropagate(columns: i32): void {
  countTerms.length = 0
  for (let code = 1; code < CODE_COUNT; code++) {
    const count = load<i32>(counts + code * 4)
    if (count > 0) countTerms.push(countRow(code, count))
  }
  countTerms.sumInto(sums)
  for (let x = 0; x < columns; x++) {
    encodeColumn(board + (MARGIN + x) * COLUMN_BYTES, features[x], active[x], scratch)
    add(sums, sums, scratch)
  }
  const misses = f32x4.sub(outputsOf(sums), v128.load(lesson))
  const bounded = f32x4.pmin(f32x4.pmax(misses, f32x4.splat(-1)), f32x4.splat(1))
  v128.store(errors, f32x4.mul(bounded, v128.load(lesson, 16)))

  backThroughOutputs()
  addGradients(countTerms, boardErrors)
  for (let unit = 0; unit < UNITS; unit++) {
    store<f32>(unitErrors + unit * 4, dot(weightRow(POOLING_ROWS + unit), boardErrors))
  }
  for (let x = 0; x < columns; x++) {
    const on = active[x]
    addGradients(on, boardErrors)
    memory.fill(scratch, 0, VECTOR_BYTES)
    for (let term = 0; term < on.length; term++) {
      const at = (on.row(term) - POOLING_ROWS) * 4
      store<f32>(scratch + at, load<f32>(unitErrors + at))
    }
    addGradients(features[x], scratch)
  }
}

/** One step of Adam, which uses up the gradients. */
export function descend(rate: f32): void {
  for (let at = 0; at < ROWS * VECTOR_BYTES; at += 16) {
    const gradient = v128.load(gradients + at)
    // The tiny addition keeps the averages of unused rows from becoming denormal, which is slow.
    const mean = blend(v128.load(means + at), f32x4.add(gradient, f32x4.splat(1e-12)), MOMENTUM)
    const square = f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(1e-12))
    const variance = blend(v128.load(variances + at), square, VARIANCE_MEMORY)
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(variance), f32x4.splat(0.01)))
    v128.store(weights + at, f32x4.sub(v128.load(weights + at), f32x4.mul(step, f32x4.splat(rate))))
    v128.store(means + at, mean)
    v128.store(variances + at, variance)
    v128.store(gradients + at, f32x4.splat(0))
  }
}

function backThroughOutputs(): void {
  const zero = f32x4.splat(0)
  addTo(gradientRow(OUTPUT_BIAS_ROW), v128.load(errors))
  for (let at = 0; at < VECTOR_BYTES; at += 16) {
    const units = f32x4.pmax(v128.load(sums + at), zero)
    let total = zero
    for (let output = 0; output < 4; output++) {
      const error = v128.load32_splat(errors + output * 4)
      addTo(gradientRow(OUTPUT_ROWS + output) + at, f32x4.mul(error, units))
      total = f32x4.add(total, f32x4.mul(error, v128.load(weightRow(OUTPUT_ROWS + output) + at)))
    }
    v128.store(boardErrors + at, v128.and(total, f32x4.gt(units, zero)))
  }
}

function addGradients(terms: Terms, layerErrors: usize): void {
  const length = terms.length
  for (let at = 0; at < VECTOR_BYTES; at += 64) {
    const a = v128.load(layerErrors + at)
    const b = v128.load(layerErrors + at, 16)
    const c = v128.load(layerErrors + at, 32)
    const d = v128.load(layerErrors + at, 48)
    for (let term = 0; term < length; term++) {
      const row = gradientRow(terms.row(term)) + at
      const factor = terms.factor(term)
      addTo(row, f32x4.mul(factor, a))
      addTo(row + 16, f32x4.mul(factor, b))
      addTo(row + 32, f32x4.mul(factor, c))
      addTo(row + 48, f32x4.mul(factor, d))
    }
  }
}

function dot(a: usize, b: usize): f32 {
  let total = f32x4.splat(0)
  for (let at = 0; at < VECTOR_BYTES; at += 16) {
    total = f32x4.add(total, f32x4.mul(v128.load(a + at), v128.load(b + at)))
  }
  return sumOfLanes(total)
}

function blend(old: v128, fresh: v128, memory: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(memory)), f32x4.mul(fresh, f32x4.splat(1 - memory)))
}

function addTo(address: usize, lanes: v128): void {
  v128.store(address, f32x4.add(v128.load(address), lanes))
}

function gradientRow(row: i32): usize {
  return gradients + row * VECTOR_BYTES
}
