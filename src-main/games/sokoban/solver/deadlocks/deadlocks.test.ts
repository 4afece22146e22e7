import { describe, expect, it } from 'vitest'
import { endlessSearch } from '../../../../../test/support/searches'
import { positionOfRows } from '../../rules/position'
import { Board } from '../board/board'
import { Course } from '../board/course'
import { Maze } from '../board/maze'
import { Budget } from '../budget'
import { Corrals } from './corrals'
import { ForcedPushes } from './forced-pushes'
import { Freeze } from './freeze'
import { Matching } from './matching'

function setUp(rows: string[]) {
  const maze = new Maze(positionOfRows(rows), new Budget(endlessSearch()))
  const board = new Board(maze)
  board.load(maze.setOf(maze.boxes))
  board.explore(maze.player)
  return { board, course: new Course(maze, false) }
}

/** The first of the checks, cheapest first, that finds the level dead. */
function verdictOn(rows: string[]) {
  const { board, course } = setUp(rows)
  const freeze = new Freeze(course)
  if (freeze.isDead(board)) return 'frozen'
  if (new Matching(course).isDead(board, freeze)) return 'unmatched'
  return new Corrals(course).isDead(board) ? 'corral' : 'alive'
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
    const { board, course } = setUp(['#########', '####    #', '#. $@ $.#', '####    #', '#########'])
    const allowedSides = new ForcedPushes(course).find(board, course.isTarget)!
    expect(course.maze.boxes.map((box) => allowedSides[box])).toEqual([1 << 2, 0])
  })
})
