import { describe, expect, it } from 'vitest'
import type { Phase } from '@shared/game'
import { t } from '@shared/messages'
import { samegame } from '.'

const play = (id: string, ...moves: string[]) => samegame.apply(samegame.start(id, {}), moves)

describe('moves', () => {
  it.each([
    ['tiles fall', '2x3c3s2:1,2,3,1,3,2', ['0,2'], '.2\n.1\n12'],
    ['empty columns close leftwards', '3x2c3s2:2,1,3,3,1,2', ['1,0'], '23.\n32.'],
    ['a region does not wrap round the edge', '3x2c3s2:2,1,1,1,2,3', ['2,0'], '2..\n123'],
    ['a region does not join diagonally', '3x2c3s2:1,1,2,2,3,1', ['0,0'], '..2\n231'],
    ['gaps in an ID close at the first move', '4x2c3s2:0,2,0,1,0,0,0,1', ['3,1'], '....\n2...'],
  ])('%s', (_, id, moves, board) => {
    expect(samegame.text(play(id, ...moves))).toBe(board)
  })

  it.each([
    ['2,0', 'Move 1, "2,0", is a lone tile.'],
    ['3,0', 'Move 1, "3,0", is not an x,y on the 3×2 board.'],
    ['a1', 'Move 1, "a1", is not an x,y on the 3×2 board.'],
    ['0,0', 'Move 1, "0,0", is an empty cell.'],
  ])('refuses %s', (move, message) => {
    expect(() => play('3x2c2s2:0,1,2,2,2,1', move)).toThrow(message)
  })

  it('leaves the earlier position as it was', () => {
    const before = play('2x2c2s2:1,1,2,2')
    samegame.apply(before, ['0,1'])
    expect(samegame.text(before)).toBe('11\n22')
  })

  it('reports phases that lead from one board to the next', () => {
    const before = play('3x3c3s2:2,1,3,1,1,2,3,1,3')
    const phases: Phase[] = []
    const after = samegame.apply(before, ['1,1'], phases)
    expect(phases.map(({ kind, from, to }) => [kind, from, to])).toEqual([
      ['remove', [], []],
      ['fall', [0], [3]],
      ['close', [8, 5, 2], [7, 4, 1]],
    ])
    const cells = before.grid.cells.slice()
    for (const { changed, values } of phases) changed.forEach((cell, i) => (cells[cell] = values[i]))
    expect(cells).toEqual(after.grid.cells)
  })
})

describe('outcome', () => {
  it.each([
    ['3x2c2s2:1,1,1,1,2,2', ['0,0'], 'playing', 4],
    ['3x2c2s1:1,1,1,1,2,2', ['0,0', '0,1'], 'won', 10],
    ['3x2c2s2rb:1,1,1,1,2,2', ['0,0', '0,1'], 'won', 1004],
    ['4x2c2s2:1,2,1,2,2,1,2,1', [], 'lost', 0],
    ['4x2c2s2rb:1,2,1,2,2,1,2,1', [], 'lost', -8],
    ['4x1c2s2rb:1,1,1,2', ['0,0'], 'lost', 1],
  ])('%s after %j is %s with %i', (id, moves, status, score) => {
    expect(samegame.outcome(play(id, ...moves))).toEqual({ status, score })
  })
})

describe('what the screen is told', () => {
  const id = '3x2c3s1:1,1,1,2,3,2'

  it('counts the tiles of each colour', () => {
    expect(samegame.facts(play(id, '0,0'))).toEqual({ tiles: 3, colour1: 0, colour2: 2, colour3: 1 })
  })

  it('answers for any number which region is there', () => {
    const region = (cell: number) => samegame.queries['samegame.region'](play(id), { cell })
    expect(region(1)).toEqual({ cells: [1, 0, 2], colour: 1, points: 4 })
    for (const cell of [3, -1, 6, 0.5, NaN]) expect(region(cell)).toMatchObject({ cells: [], points: 0 })
  })

  it('describes the board and the move in words', () => {
    expect(t(samegame.describe(play(id)))).toBe(
      'A board 3 wide and 2 high, with 3 red hearts, 2 blue circles, 1 yellow star. 6 tiles left.',
    )
    expect(t(samegame.narrate(play(id), ['0,0'], play(id, '0,0')))).toBe(
      'Removed 3 red hearts for 4 points. No moves remain: 3 tiles left, 4 points.',
    )
  })
})
