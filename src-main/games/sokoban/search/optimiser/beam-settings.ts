import type { Objective } from '@shared/games/sokoban/measures'
import type { Random } from '../../../lib/random'
import type { BeamContext } from './beam-context'
import { Layer } from './layer'

/** How many more pushes than the old segment a detour may have, since they may save walking. */
export const SPARE_PUSHES = 32
/** A longer solution is searched a segment at a time. */
export const MAX_SEGMENT = 1500

/** How one beam search runs. A position's rank estimates the whole solution through it; lower is better. */
export interface BeamSettings {
  objective: Objective
  /** By number of displaced boxes: the positions kept in each layer. */
  widths: number[]
  /** What a push, a step, and a box line or box change if that is the objective, add to a rank. */
  pushRank: number
  stepRank: number
  runRank: number
  /** By placement: what a box adds to a rank for the work that it still needs. */
  boxRanks: Float64Array
  /** How far above the best solution's a rank may be. */
  slack: number
}

/** Ranges from which settings are drawn at random, so that successive searches prune differently. */
export interface Style {
  objective: Objective
  pushRank: number
  stepRank: number
  runRank?: number
  slack: number
  /** What a push that a box still needs adds to a rank. Above `pushRank`, it allows for the walk back. */
  neededPushRank: [number, number]
  /** The most that chance adds to the rank of a box on a square. */
  noise: number
  /** The range of the limit on displaced boxes. */
  displaced: [number, number]
}

const FEWER_PUSHES: Style = {
  objective: 'pushes',
  pushRank: 1,
  stepRank: 0,
  slack: 4,
  neededPushRank: [0.8, 1.1],
  noise: 2,
  displaced: [2, 5],
}
const FEWER_STEPS: Style = {
  objective: 'pushes',
  pushRank: 30,
  stepRank: 1,
  slack: 80,
  neededPushRank: [31, 33],
  noise: 6,
  displaced: [1, 2],
}
const FEWER_MOVES: Style = {
  objective: 'moves',
  pushRank: 1,
  stepRank: 1,
  slack: 100,
  neededPushRank: [2, 4],
  noise: 6,
  displaced: [1, 1],
}
const FEWER_MOVES_FURTHER_OFF: Style = { ...FEWER_MOVES, displaced: [2, 3] }
const FEWER_BOX_LINES: Style = {
  objective: 'boxLines',
  pushRank: 1,
  stepRank: 0.2,
  runRank: 10,
  slack: 80,
  neededPushRank: [1.5, 4],
  noise: 10,
  displaced: [1, 3],
}
const FEWER_BOX_CHANGES: Style = { ...FEWER_BOX_LINES, objective: 'boxChanges', runRank: 30, neededPushRank: [1.2, 3] }

interface Schedule {
  /** A round is one search in each. */
  styles: Style[]
  firstBeam: number
  /** How much the beam widens after a search that gains nothing. */
  growth: number
}

export const SCHEDULES: Record<Objective, Schedule> = {
  pushes: { styles: [FEWER_PUSHES, FEWER_PUSHES, FEWER_STEPS], firstBeam: 24, growth: 1.25 },
  moves: { styles: [FEWER_MOVES, FEWER_MOVES, FEWER_MOVES_FURTHER_OFF], firstBeam: 100, growth: 1.5 },
  boxLines: { styles: [FEWER_BOX_LINES], firstBeam: 60, growth: 1.3 },
  boxChanges: { styles: [FEWER_BOX_CHANGES], firstBeam: 60, growth: 1.3 },
}

/** The widest beam that fits in memory. Half is left for the last search's arrays, which may not be freed yet. */
export function widestBeam({ level }: BeamContext, pushes: number, memoryBytes: number): number {
  const historyBytes = 16 * (Math.min(pushes, MAX_SEGMENT) + SPARE_PUSHES)
  return memoryBytes / 2 / (2 * Layer.bytesPerPosition(level) + historyBytes)
}

/** Settings that keep about `beam` positions a layer. */
export function drawSettings(context: BeamContext, style: Style, beam: number, random: Random): BeamSettings {
  const { objective, runRank = 0, pushRank, stepRank, slack } = style
  const displaced = style.displaced[0] + random.below(style.displaced[1] - style.displaced[0] + 1)
  const neededPushRank =
    style.neededPushRank[0] + random.fraction() * (style.neededPushRank[1] - style.neededPushRank[0])
  const amplitude = style.noise * random.fraction()
  const noise = new Float64Array(context.level.size)
  for (const square of context.level.floor) noise[square] = amplitude * random.fraction()
  return {
    objective,
    runRank,
    widths: [4 + Math.ceil(beam / 8), ...new Array<number>(displaced).fill(Math.ceil(beam / displaced))],
    pushRank,
    stepRank,
    boxRanks: context.prices.map((price, placement) => price * neededPushRank + noise[placement >> 2]),
    slack,
  }
}
