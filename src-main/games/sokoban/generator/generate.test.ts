import { describe, expect, test } from 'vitest'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import { BOX, GOAL, PLAYER, WALL } from '@shared/games/sokoban/squares'
import { fewest } from '../../../../test/support/plain-sokoban-search'
import { Random } from '../../lib/random'
import { isSolved, levelProblems, positionOfId, positionOfRows, roomCells } from '../rules/position'
import { applyMoves } from '../rules/rules'
import { designLevel, generateLevel } from './generate'
import { GRADE_PLANS, GRADES } from './grades'

const context = { shouldStop: () => false, table: (_name, build) => build() }
const easyLevels = Array.from({ length: 12 }, (_, seed) => designLevel('easy', new Random(`${seed}`), context))

describe('the generator', () => {
  test.each(GRADES)('proves a level graded %s with its solution', { timeout: 60_000 }, (grade) => {
    const { id, solution } = generateLevel(grade, new Random('proof'), context)
    const end = applyMoves(positionOfId(id), solution)
    expect(isSolved(end)).toBe(true)
    expect(end.pushes).toBeGreaterThanOrEqual(GRADE_PLANS[grade].minPushes)
    expect(GRADE_PLANS[grade].boxes).toContain(roomCells(end, BOX).length)
  })

  test('gives one level for a seed, and others for other seeds', () => {
    expect(designLevel('easy', new Random('0'), context)).toEqual(easyLevels[0])
    expect(new Set(easyLevels.map(({ rows }) => rows.join())).size).toBe(easyLevels.length)
  })

  test('measures what a plain forward search measures', { timeout: 60_000 }, () => {
    for (const { rows, pushes, runs } of easyLevels) {
      const start = positionOfRows(rows)
      expect([fewest('pushes', start), fewest('runs', start)]).toEqual([pushes, runs])
    }
  })

  test('leaves no square that could be walled up, unless for symmetry', { timeout: 60_000 }, () => {
    const levels = easyLevels.filter(({ symmetry }) => symmetry === 'none')
    expect(levels.length).toBeGreaterThan(3)
    for (const { rows } of levels) {
      const start = positionOfRows(rows)
      for (const cell of roomCells(start).filter((cell) => !(start.cells[cell] & (BOX | GOAL | PLAYER)))) {
        const walled = rowsOfGrid({ ...start, cells: start.cells.with(cell, WALL) })
        if (levelProblems(walled).length > 0) continue
        expect(fewest('pushes', positionOfRows(walled)), walled.join('\n')).toBeUndefined()
      }
    }
  })

  test('gives no level once it is told to stop', () => {
    let asked = 0
    const stopping = { ...context, shouldStop: () => ++asked > 50 }
    expect(() => generateLevel('hard', new Random('stop'), stopping)).toThrow('cancelled')
  })
})
