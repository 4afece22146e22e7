import { describe, expect, it } from 'vitest'
import { endlessSearch } from '../../../../test/support/searches'
import { positionOfRows } from '../rules/position'
import { Board } from '../board/board'
import { SearchDirection } from '../board/search-direction'
import { Level } from '../board/level'
import { WorkMeter } from '../board/work-meter'
import { Corrals } from './corrals'
import { PiCorrals } from './pi-corrals'
import { Freeze } from './freeze'
import { Matching } from './matching'

function setUp(rows: string[]) {
  const level = new Level(positionOfRows(rows), new WorkMeter(endlessSearch()))
  const board = new Board(level)
  board.load(level.setOf(level.boxes))
  board.explore(level.player)
  return { board, direction: new SearchDirection(level, false) }
}

/** The first of the checks, cheapest first, that finds the level dead. */
function verdictOn(rows: string[]) {
  const { board, direction } = setUp(rows)
  const freeze = new Freeze(direction)
  if (freeze.isDead(board)) return 'frozen'
  if (new Matching(direction).isDead(board, freeze)) return 'unmatched'
  return new Corrals(direction).isDead(board) ? 'corral' : 'alive'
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

  it('allows only the push into a corral that must be opened', () => {
    const { board, direction } = setUp(['#########', '####    #', '#. $@ $.#', '####    #', '#########'])
    const allowedSides = new PiCorrals(direction).find(board, direction.isTarget)!
    expect(direction.level.boxes.map((box) => allowedSides[box])).toEqual([1 << 2, 0])
  })
})
