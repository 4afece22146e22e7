import { describe, expect, test } from 'vitest'
import { LEVEL_FAMILIES, type LevelFamily } from '@shared/games/sokoban/generation'
import { BOX, GOAL, PLAYER, ROOM, WALL } from '@shared/games/sokoban/squares'
import { fewest } from '../../../../test/support/plain-sokoban-search'
import { Random } from '../../lib/random'
import { isSolved, positionOfId, positionOfRows, roomCells, type Position } from '../rules/position'
import { applyMoves } from '../rules/rules'
import { architectureOf } from './architecture'
import type { GeneratedLevel } from './finish'
import { designLevel, generateLevel } from './generate'
import { groupsOf } from './layout'
import { GRADE_PLANS } from './recipes'
import { orbitOf } from './symmetry'

const context = { shouldStop: () => false, table: (_name, build) => build() }
const easy = (family: LevelFamily, seed: number): GeneratedLevel =>
  designLevel({ grade: 'easy', family }, new Random(`${seed}`), context)
const LEVELS = new Map(LEVEL_FAMILIES.map((family) => [family, [0, 1].map((seed) => easy(family, seed))]))
const ALL_LEVELS = [...LEVELS.values()].flat()

const architecture = (start: Position) =>
  architectureOf({ ...start, cells: start.cells.map((flags) => (flags & ROOM ? flags : WALL)) })
const placedBoxes = (start: Position): number[] => roomCells(start, BOX).filter((box) => start.cells[box] & GOAL)

const SHOWS_FAMILY: Record<LevelFamily, (start: Position) => boolean> = {
  'goal-room': (start) => groupsOf(start, roomCells(start, GOAL)).length === 1 && placedBoxes(start).length === 0,
  doorways: (start) => architecture(start).doors >= 1 && architecture(start).loops >= 1,
  rooms: (start) => architecture(start).rooms.length >= 3,
  symmetric: (start) =>
    (['mirror', 'half-turn', 'diagonal'] as const).some((symmetry) =>
      roomCells(start).every((cell) =>
        orbitOf({ ...start, symmetry }, cell).every(
          (image) => (start.cells[image] | PLAYER) === (start.cells[cell] | PLAYER),
        ),
      ),
    ),
  'nearly-solved': (start) => placedBoxes(start).length >= roomCells(start, BOX).length - 1,
}

describe('the generator', () => {
  test.each(['easy', 'medium-doorways'])('proves a level of %s with its solution', { timeout: 60_000 }, (params) => {
    const { id, solution } = generateLevel(params, new Random('proof'), context)
    const end = applyMoves(positionOfId(id), solution)
    expect(isSolved(end)).toBe(true)
    expect(end.pushes).toBeGreaterThanOrEqual(GRADE_PLANS[params.split('-')[0]].pushes[0])
  })

  test.each(LEVEL_FAMILIES)('makes %s levels that show their family', (family) => {
    for (const { rows } of LEVELS.get(family))
      expect(SHOWS_FAMILY[family](positionOfRows(rows)), rows.join('\n')).toBe(true)
  })

  test('gives one level for a seed, and others for other seeds', () => {
    expect(easy('rooms', 0)).toEqual(LEVELS.get('rooms')[0])
    expect(new Set(ALL_LEVELS.map(({ rows }) => rows.join())).size).toBe(ALL_LEVELS.length)
  })

  test(
    'finds the fewest pushes, and counts no park that a plain forward search can do without',
    { timeout: 60_000 },
    () => {
      for (const [{ rows, pushes, parks }] of LEVELS.values()) {
        const start = positionOfRows(rows)
        expect(fewest('pushes', start)).toBe(pushes)
        expect(fewest('runs', start)).toBeGreaterThanOrEqual(parks + roomCells(start, BOX).length)
        expect(parks).toBeGreaterThan(0)
      }
    },
  )

  test('leaves little floor that the solution does not need', () => {
    for (const { rows, lurd } of ALL_LEVELS) {
      let position = positionOfRows(rows)
      const used = new Set([position.player, ...roomCells(position, GOAL)])
      for (const move of lurd) used.add((position = applyMoves(position, [move])).player)
      expect(roomCells(position).length - used.size, rows.join('\n')).toBeLessThanOrEqual(4)
    }
  })

  test('gives no level once it is told to stop', () => {
    let asked = 0
    const stopping = { ...context, shouldStop: () => ++asked > 50 }
    expect(() => generateLevel('hard', new Random('stop'), stopping)).toThrow('cancelled')
  })
})
