import type { Metric } from '@shared/games/sokoban/metric'
import type { Random } from '../../lib/random'
import { Layer } from './layer'
import type { Terrain } from './terrain'

/** How many more pushes than the old stretch a detour may have, since they may save walking. */
export const SPARE_PUSHES = 32
/** A longer solution is swept a stretch at a time. */
export const MAX_STRETCH = 1500

/** How one sweep searches. A position's rank estimates the whole solution through it; lower is better. */
export interface Plan {
  metric: Metric
  /** By number of strays: the positions kept in each layer. */
  widths: number[]
  /** What a push and a step add to a rank. */
  pushRank: number
  stepRank: number
  /** By placement: what a box adds to a rank for the work that it still needs. */
  worths: Float64Array
  /** How far above the best solution's a rank may be. */
  slack: number
}

/** A family of plans. Each draws its own from the ranges given, so that no two sweeps are blind in the same way. */
export interface Style {
  metric: Metric
  pushRank: number
  stepRank: number
  slack: number
  /** What a push that a box still needs is worth, in rank. Above `pushRank`, it allows for the walk back. */
  pushWorth: [number, number]
  /** The most that chance adds to a square's worth. */
  noise: number
  strays: [number, number]
}

const FEWER_PUSHES: Style = {
  metric: 'pushes',
  pushRank: 1,
  stepRank: 0,
  slack: 4,
  pushWorth: [0.8, 1.1],
  noise: 2,
  strays: [2, 5],
}
const FEWER_STEPS: Style = {
  metric: 'pushes',
  pushRank: 30,
  stepRank: 1,
  slack: 80,
  pushWorth: [31, 33],
  noise: 6,
  strays: [1, 2],
}
const FEWER_MOVES: Style = {
  metric: 'moves',
  pushRank: 1,
  stepRank: 1,
  slack: 100,
  pushWorth: [2, 4],
  noise: 6,
  strays: [1, 1],
}
const BOLDER_MOVES: Style = { ...FEWER_MOVES, strays: [2, 3] }

interface Schedule {
  /** A round is a sweep in each. */
  styles: Style[]
  firstBeam: number
  /** How much the beam widens after a sweep that gains nothing. */
  growth: number
}

export const SCHEDULES: Record<Metric, Schedule> = {
  pushes: { styles: [FEWER_PUSHES, FEWER_PUSHES, FEWER_STEPS], firstBeam: 24, growth: 1.25 },
  moves: { styles: [FEWER_MOVES, FEWER_MOVES, BOLDER_MOVES], firstBeam: 100, growth: 1.5 },
}

/** The widest beam that fits in memory. Half is left for the last sweep's arrays, which may not be freed yet. */
export function widestBeam({ room }: Terrain, pushes: number, memoryBytes: number): number {
  const historyBytes = 12 * (Math.min(pushes, MAX_STRETCH) + SPARE_PUSHES)
  return memoryBytes / 2 / (2 * Layer.bytesPerPosition(room.boxes.length) + historyBytes)
}

/** A plan that keeps about `beam` positions a layer. */
export function drawPlan(terrain: Terrain, style: Style, beam: number, random: Random): Plan {
  const { metric, pushRank, stepRank, slack } = style
  const strays = style.strays[0] + random.below(style.strays[1] - style.strays[0] + 1)
  const pushWorth = style.pushWorth[0] + random.fraction() * (style.pushWorth[1] - style.pushWorth[0])
  const loudness = style.noise * random.fraction()
  const noise = Float64Array.from({ length: terrain.room.size }, () => loudness * random.fraction())
  return {
    metric,
    widths: [4 + Math.ceil(beam / 8), ...new Array<number>(strays).fill(Math.ceil(beam / strays))],
    pushRank,
    stepRank,
    worths: terrain.prices.map((price, placement) => price * pushWorth + noise[placement >> 2]),
    slack,
  }
}
