import { expect, it } from 'vitest'
import { moveOfCell } from '@shared/cells'
import { Random } from '../../lib/random'
import { applyMoves, startState } from '../rules'
import { Evaluation } from './evaluation'
import { FEATURES, STAGE_ENDS } from './patterns'
import { Layout, Position } from './position'
import weights from './weights.json' with { type: 'json' }

it.each(['3x3p2', '8x8p2', '16x5p2'])('follows the rules, and scores quiet moves exactly, on %s', (id) => {
  const random = new Random(id)
  const evaluation = new Evaluation(FEATURES.map(() => random.below(100)))
  for (let game = 0; game < 10; game++) {
    let state = startState(id, {})
    const layout = new Layout(state)
    let position = Position.of(state, layout)
    for (;;) {
      const cell = random.pick([...state.cells.keys()].filter((open) => position.isOpen(layout.squares[open])))
      const move = layout.squares[cell]
      const next = new Position(layout)
      state = applyMoves(state, [moveOfCell(cell, state.width)])
      expect(next.playFrom(position, move)).toBe(state.won)
      if (state.won) break

      const expected = Position.of(state, layout)
      const summary = (it) => [evaluation.score(it), it.moverAtoms, it.rivalAtoms]
      expect(summary(next)).toEqual(summary(expected))
      if (position.atoms[move] !== (position.side | 1)) {
        evaluation.prepare(position)
        expect(evaluation.scoreAfterQuietMove(position, move)).toBe(evaluation.score(next))
      }
      position = next
    }
  }
})

it('has a weight for every feature in every stage', () => {
  expect(weights.map((stage) => stage.length)).toEqual(STAGE_ENDS.map(() => FEATURES.length))
})
