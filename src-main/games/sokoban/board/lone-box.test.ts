import fc from 'fast-check'
import { expect, test } from 'vitest'
import { randomLevels } from '../../../../test/support/random-levels'
import { Board } from './board'
import { GoalDistances } from './distances'
import { Level } from './level'
import { LoneBox } from './lone-box'

test('the placement of a lone box is linked to just the sides that the player can walk to', () => {
  const property = fc.property(randomLevels({ side: 6 }), ({ position }) => {
    const level = new Level(position)
    const [board, loneBox, distances] = [new Board(level), new LoneBox(level, false), new GoalDistances(level)]
    for (const box of level.floor) {
      board.load(level.setOf([box]))
      for (const player of level.floor.filter((square) => square !== box)) {
        board.explore(player)
        expect(loneBox.sidesLinkedTo(distances.placementsFacing(player)[box])).toBe(board.reachedSides(box))
      }
    }
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})
