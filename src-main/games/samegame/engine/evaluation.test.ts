import { expect, it } from 'vitest'
import { moveOfCell } from '@shared/cells'
import { Random } from '../../lib/random'
import { generate } from '../generator/generate'
import { allRegions } from '../regions'
import { apply, outcome, start, type Position } from '../rules'
import { endlessSearch } from '../../../../test/support/searches'
import { beamSearch } from './beam'
import { chooseEvaluation } from './choose-evaluation'
import type { Evaluation } from './evaluation'
import { Expander } from './expander'
import { LearnedEvaluation } from './network/learned-evaluation'
import { pack } from './packed'
import { rankColours } from './ranking'
import { WeightedEvaluation } from './weighted-evaluation'
import { SCORING_WEIGHTS } from './weights'

const newBoard = (params: string, seed = 'a') => start(generate(params, new Random(seed), endlessSearch()).id)
const chosen = (position: Position) => chooseEvaluation(position, false, new Random('evaluation'))

/** The worth after each move, by the board that it leads to. */
function worths(position: Position, ranking: number[], evaluation: Evaluation): [string, number][] {
  const { width, height } = position.grid
  const expander = new Expander(width)
  expander.load(Int32Array.from([...pack(position.grid, ranking), 0, 0, 0, 0, 0]), 0)
  evaluation.load(expander, -1, 0)
  const found: [string, number][] = []
  while (expander.nextRegion()) {
    const { grid } = apply(position, [`${expander.column},${height - 1 - expander.row}`])
    found.push([String(grid.cells), evaluation.worthAfter(expander, 0, 1000)])
  }
  return found
}

it.each([
  ['9x30c2s2r', LearnedEvaluation],
  ['32x4c5s2r', LearnedEvaluation],
  ['8x8c4s2r', LearnedEvaluation],
  ['33x3c3s2r', WeightedEvaluation],
  ['8x16c9s2r', WeightedEvaluation],
])('gives a board of %s one worth, whichever move led to it and whatever is cached', (params, kind) => {
  const random = new Random('walks')
  const root = newBoard(params)
  const ranking = rankColours(root, 0, random)
  const evaluation = chosen(root)
  const known = new Map<string, number>()
  let repeats = 0
  let position = root
  for (let regions = allRegions(root.grid); regions.length > 0; regions = allRegions(position.grid)) {
    const children = regions.map(([cell]) => apply(position, [moveOfCell(cell, root.grid.width)]))
    for (const [board, worth] of children.slice(0, 6).flatMap((child) => worths(child, ranking, evaluation))) {
      if (known.has(board)) repeats++
      expect(Math.abs(worth - (known.get(board) ?? worth))).toBeLessThan(1)
      known.set(board, worth)
    }
    position = random.pick(children)
  }
  expect(evaluation).toBeInstanceOf(kind)
  expect(repeats).toBeGreaterThan(20)
})

it('scores more by the network than by the weights, in beams of one width', () => {
  const boards = [...'abcdefgh'].map((seed) => newBoard('15x15c5s2rb', seed))
  const total = (evaluationOf: (position: Position) => Evaluation) =>
    boards.reduce((sum, position) => {
      const ranking = rankColours(position, 0, new Random(''))
      const plan = { width: 20, ranking, evaluation: evaluationOf(position), salt: 0, mustClear: false }
      return sum + outcome(apply(position, beamSearch(position, plan, () => false).line!)).score
    }, 0)
  expect(total(chosen)).toBeGreaterThan(1.1 * total((position) => new WeightedEvaluation(position, SCORING_WEIGHTS)))
})
