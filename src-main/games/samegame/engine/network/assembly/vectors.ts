// Vectors of UNITS floats, by address.
import { ROWS, UNITS } from '../shape'

export const VECTOR_BYTES = UNITS * 4
const MAX_TERMS = 192

export const weights: usize = heap.alloc(ROWS * VECTOR_BYTES)

export function vectors(count: i32): usize {
  return heap.alloc(count * VECTOR_BYTES)
}

export function weightRow(row: i32): usize {
  return weights + row * VECTOR_BYTES
}

/** out = a + b - c */
export function addAndSubtract(out: usize, a: usize, b: usize, c: usize): void {
  for (let at = 0; at < VECTOR_BYTES; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(a + at), f32x4.sub(v128.load(b + at), v128.load(c + at))))
  }
}

/** out = a + b */
export function add(out: usize, a: usize, b: usize): void {
  for (let at = 0; at < VECTOR_BYTES; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(a + at), v128.load(b + at)))
  }
}

export function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1))
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1)
}

/** The input of a layer: rows of the weights, each with a factor. */
export class Terms {
  length: i32 = 0
  private readonly items: usize = heap.alloc(MAX_TERMS * 8)

  push(row: i32, factor: f32 = 1): void {
    store<i32>(this.items + this.length * 8, row)
    store<f32>(this.items + this.length * 8, factor, 4)
    this.length++
  }

  row(term: i32): i32 {
    return load<i32>(this.items + term * 8)
  }

  factor(term: i32): v128 {
    return v128.load32_splat(this.items + term * 8, 4)
  }

  /** Sums sixteen units at a time, which keeps them in registers. */
  sumInto(out: usize): void {
    const length = this.length
    for (let at = 0; at < VECTOR_BYTES; at += 64) {
      let a = f32x4.splat(0)
      let b = a
      let c = a
      let d = a
      for (let term = 0; term < length; term++) {
        const row = weightRow(this.row(term)) + at
        const factor = this.factor(term)
        a = f32x4.add(a, f32x4.mul(factor, v128.load(row)))
        b = f32x4.add(b, f32x4.mul(factor, v128.load(row, 16)))
        c = f32x4.add(c, f32x4.mul(factor, v128.load(row, 32)))
        d = f32x4.add(d, f32x4.mul(factor, v128.load(row, 48)))
      }
      v128.store(out + at, a)
      v128.store(out + at, b, 16)
      v128.store(out + at, c, 32)
      v128.store(out + at, d, 48)
    }
  }
}
