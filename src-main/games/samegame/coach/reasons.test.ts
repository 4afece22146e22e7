import { expect, it } from 'vitest'
import { t } from '@shared/messages'
import { endlessSearch } from '../../../../test/support/searches'
import { samegame } from '..'
import { NO_ANALYSIS } from '../../analysis'
import { Random } from '../../lib/random'
import { analyse } from '../engine/analyse'
import { countColours, regionAt } from '../regions'
import { apply, start, type Position } from '../rules'
import { explainLoss, explainStep, ideaOf } from './reasons'
import { groupsOfLine } from './tracked-board'

const board = (...rows: string[]) => start(`${rows[0].length}x${rows.length}c3s2r:${[...rows.join('')]}`)
const best = (position: Position, goal: string) => analyse(position, { goal }, endlessSearch())

function explained(position: Position, move: string, goal: string) {
  const step = { moves: [move], goal, before: best(position, goal), after: best(apply(position, [move]), goal) }
  const reason = explainStep(position, step, endlessSearch())
  return reason && [t(reason.sentence), reason.cells.toSorted((a, b) => a - b)]
}

function randomBoards(count: number, width: number, height: number): Position[] {
  const random = new Random('reasons')
  const row = () => Array.from({ length: width }, () => 1 + random.below(3)).join('')
  const boards = Array.from({ length: count }, () => board(...Array.from({ length: height }, row)))
  return boards.filter((position) => samegame.steps(position).length > 0)
}

function canRemove(position: Position, colour: number): boolean {
  if (countColours(position.grid)[colour] === 0) return true
  return samegame.steps(position).some((step) => canRemove(apply(position, step), colour))
}

it('names the last tile of a colour, and a board with no group', () => {
  const { sentence, cells } = explainLoss(board('1121', '1133'), endlessSearch())
  expect([t(sentence), cells]).toEqual(['Only 1 blue circle is left, and a tile on its own can never be removed.', [2]])
  expect(explainLoss(board('10'), endlessSearch())).toMatchObject({ kind: 'stranded', cells: [0] })
  expect(explainLoss(board('12', '21'), endlessSearch())).toMatchObject({ kind: 'noGroups', cells: [0, 1, 2, 3] })
})

it('calls a colour stranded exactly when no line removes it', () => {
  const kinds = new Set()
  for (const position of randomBoards(150, 4, 3).filter((position) => best(position, 'clear').verdict === 'lost')) {
    const { kind, cells } = explainLoss(position, endlessSearch())
    const stranded = [1, 2, 3].filter((colour) => !canRemove(position, colour))
    kinds.add(kind)
    if (kind === 'stranded') expect(stranded).toContain(position.grid.cells[cells[0]])
    else expect(stranded).toEqual([])
  }
  expect(kinds).toEqual(new Set(['stranded', 'noOrder']))
})

it('blames no colour when it has no time to prove it', () => {
  const position = board('2332121')
  expect(explainLoss(position, endlessSearch()).kind).toBe('stranded')
  expect(explainLoss(position, endlessSearch({ shouldStop: () => true }))).toMatchObject({ kind: 'noOrder', cells: [] })
})

it('says what a move stranded, broke up, made or took too early, on the board before it', () => {
  expect(explained(board('11221'), '0,0', 'clear')).toEqual([
    'This move leaves only 1 red heart, and a tile on its own can never be removed.',
    [4],
  ])
  expect(explained(board('11111', '33233', '33233'), '2,2', 'score')).toEqual([
    'This move breaks up a group of 5 red hearts.',
    [0, 1, 2, 3, 4],
  ])
  expect(explained(board('1112211'), '3,0', 'score')).toEqual([
    'This move makes a group of 5 red hearts.',
    [0, 1, 2, 5, 6],
  ])
  expect(explained(board('1112211'), '0,0', 'score')).toEqual([
    'This move takes tiles that could have joined a group of 5 red hearts.',
    [0, 1, 2, 5, 6],
  ])
  const unjudged = { moves: ['0,0'], goal: 'score', before: NO_ANALYSIS, after: NO_ANALYSIS }
  expect(explainStep(board('1112211'), unjudged, endlessSearch())).toBeUndefined()
})

it('gives an idea that its line carries out, and that leaves out the next move', () => {
  const kinds = new Set()
  for (const position of [...randomBoards(40, 5, 3), board('1122')]) {
    const { line } = best(position, 'score')
    const { kind, cells } = ideaOf(position, line)
    const groups = groupsOfLine(position, line)
    kinds.add(kind)
    groups.forEach((group, index) => {
      const [before, after] = [index, index + 1].map((made) => countColours(apply(position, line.slice(0, made)).grid))
      const colour = position.grid.cells[group[0]]
      expect(group.filter((tile) => position.grid.cells[tile] === colour)).toHaveLength(before[colour] - after[colour])
    })
    if (kind === 'ready') continue
    expect(groups.slice(1)).toContainEqual(cells)
    expect(regionAt(position.grid, cells[0])).not.toEqual(expect.arrayContaining(cells))
  }
  expect(kinds).toEqual(new Set(['save', 'join', 'ready']))
})

it('coaches tournament boards for score by default', () => {
  expect(['15x15c5s2rb', '15x10c3s2'].map((params) => samegame.defaultGoal!(params))).toEqual(['score', undefined])
})
