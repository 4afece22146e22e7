import { expect, it } from 'vitest'
import { QUADRANTS } from '@shared/games/gripple/board'
import { t } from '@shared/messages'
import { applyMoves, pegsOfId } from './rules'
import { explainTurn, ideaOf } from './reasons'

it('says whether a turn went nearer, level or further', () => {
  const said = [0, 2, 3, 4].map((after) => t(explainTurn('5+', after ? 3 : 1, after).sentence))
  expect(said).toEqual([
    'This turn solves the board.',
    'This turn goes nearer: 2 turns from solved.',
    'This turn gets no nearer: still 3 turns from solved.',
    'This turn goes further away: 4 turns from solved.',
  ])
  expect(explainTurn('1-', 3, 3)).toMatchObject({ kind: 'level', cells: [0, 1, 5, 4] })
})

it('names a colour, and the quadrant in which the line gathers it', () => {
  const solved = { pegs: pegsOfId('RRYYRRYYBBGGBBGG'), turns: 0 }
  const state = applyMoves(solved, ['5+', '1+', '2+', '3+', '5+'])
  const { sentence, cells } = ideaOf(state, ['5-', '3-', '2-', '1-', '5-'])
  expect(t(sentence)).toBe('Gather the green pegs in the bottom right.')
  expect(cells.map((cell) => state.pegs[cell])).toEqual(QUADRANTS[3].cells.map((cell) => solved.pegs[cell]))
  expect(ideaOf(applyMoves(solved, ['5+']), ['5-'])).toMatchObject({ kind: 'finish', cells: [] })
})
