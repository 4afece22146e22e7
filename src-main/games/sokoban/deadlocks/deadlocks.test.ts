import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { randomLevels } from '../../../../test/support/random-levels'
import { Board } from '../board/board'
import { Level } from '../board/level'
import { SearchDirection } from '../board/search-direction'
import { positionOfRows } from '../rules/position'
import { unmatchedInAreas } from './area-matching'
import { DeadlockDetector } from './detector'
import { PiCorrals } from './pi-corrals'

function setUp(rows: string[]) {
  const level = new Level(positionOfRows(rows))
  const board = new Board(level)
  board.load(level.setOf(level.boxes))
  board.explore(level.player)
  return { board, direction: new SearchDirection(level, false) }
}

/** The first of the checks, cheapest first, that finds the level dead. */
function verdictOn(rows: string[]) {
  const { board, direction } = setUp(rows)
  const { freeze, matching, corrals } = new DeadlockDetector(direction)
  if (freeze.isDead(board)) return 'frozen'
  if (matching.isDead(board)) return 'unmatched'
  return corrals.isDead(board) ? 'corral' : 'alive'
}

describe('deadlocks', () => {
  it.each([
    ['frozen', ['#######', '#.$$ .#', '#  @  #', '#######']],
    ['alive', ['#######', '#.$ $.#', '#  @  #', '#######']],
    ['unmatched', ['########', '# $ $ .#', '#  @ . #', '#      #', '########']],
    ['unmatched', ['########', '#.** $ #', '####  @#', '   #####']],
    ['corral', ['#########', '#.. $ $@#', '#########']],
  ])('finds a level %s', (verdict, rows) => {
    expect(verdictOn(rows)).toBe(verdict)
  })

  it('finds by areas only what it finds box by box', () => {
    let found = 0
    const property = fc.property(randomLevels({ side: 6, mostBoxes: 5 }), ({ rows }) => {
      const { board, direction } = setUp(rows)
      const { freeze, matching } = new DeadlockDetector(direction)
      if (freeze.isDead(board) || unmatchedInAreas(direction, board, freeze.isFixed).length === 0) return
      found++
      expect(matching.isDead(board)).toBe(true)
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
    expect(found).toBeGreaterThan(10)
  })

  it('allows only the push into a corral that must be opened', () => {
    const { board, direction } = setUp(['#########', '####    #', '#. $@ $.#', '####    #', '#########'])
    const allowedSides = new PiCorrals(direction).find(board, direction.isTarget)!
    expect(direction.level.boxes.map((box) => allowedSides[box])).toEqual([1 << 2, 0])
  })
})
