import fc from 'fast-check'
import { expect, test } from 'vitest'
import { solubleLevels } from '../../../../../../test/support/soluble-levels'
import { Random } from '../../../../lib/random'
import { Level } from '../../../board/level'
import { SearchDirection } from '../../../board/search-direction'
import { NO_PATTERN } from '../../../deadlocks/patterns'
import { positionOfRows } from '../../../rules/position'
import { SearchSpace } from '../search-space'
import { PatternFinder } from './pattern-finder'

/** Whether some boxes can all be taken to targets, by a search of every step that prunes nothing. */
function canGetHome({ level, pulls, isTarget }: SearchDirection, start: number[], player: number): boolean {
  const states = new Map([['', { boxes: start, player }]])
  for (const { boxes, player } of states.values()) {
    if (boxes.every((box) => isTarget[box])) return true
    const isFree = (square: number) => !level.isWall[square] && !boxes.includes(square)
    for (const step of level.steps) {
      const [from, to] = pulls ? [player - step, player] : [player + step, player + 2 * step]
      const next = isFree(player + step) ? [boxes] : []
      if (boxes.includes(from) && isFree(pulls ? player + step : to))
        next.push(boxes.map((box) => (box === from ? to : box)))
      for (const after of next)
        states.set(`${after.toSorted()} ${player + step}`, { boxes: after, player: player + step })
    }
  }
  return false
}

test.each([false, true])('every pattern is dead by brute force, and prunes what holds it (pulls: %s)', (pulls) => {
  let patterns = 0
  fc.assert(
    fc.property(solubleLevels({ side: 4, mostBoxes: 4 }), (rows) => {
      const direction = new SearchDirection(new Level(positionOfRows(rows)), pulls)
      const { level, isLive, sources } = direction
      const space = new SearchSpace(direction)
      const { board } = space
      const finder = new PatternFinder(space)
      const random = new Random(rows.join())
      direction.patterns.onAdd = (dead) => {
        patterns++
        expect(canGetHome(direction, dead.boxList(), dead.player)).toBe(false)
      }
      for (let trial = 0; trial < 10; trial++) {
        const boxes = [...random.shuffle(level.floor.filter((square) => isLive[square])).slice(0, sources.length)]
        const player = random.pick(level.floor.filter((square) => !boxes.includes(square)))
        board.load(level.setOf(boxes))
        board.explore(player)
        const isDead = finder.examine(board, boxes[0], Infinity)
        const pattern = direction.patterns.find(board, player)
        if (isDead) expect(pattern).not.toBe(NO_PATTERN)
        if (pattern === NO_PATTERN) continue
        expect(boxes).toEqual(expect.arrayContaining(direction.patterns.boxesOf(pattern)))
        expect(canGetHome(direction, boxes, player)).toBe(false)
      }
    }),
    { seed: 5, numRuns: 60 },
  )
  expect(patterns).toBeGreaterThan(20)
})
