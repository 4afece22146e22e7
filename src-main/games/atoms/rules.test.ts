import { describe, expect, it } from 'vitest'
import { t } from '@shared/messages'
import { atoms } from '.'

const play = (id, moves, phases?) => atoms.apply(atoms.start(id, {}), moves ? moves.split(' ') : [], phases)

describe('the rules', () => {
  it('explodes a corner at two electrons, captures its neighbours and leaves it neutral', () => {
    expect(atoms.text(play('3x3p2', '0,0 1,0 2,2 1,1 0,0'))).toBe('.. A2 ..\nA1 B1 ..\n.. .. A1')
  })

  it('explodes in waves, whose phases lead to the final grid', () => {
    const phases = []
    const end = play('4x3p2', '0,0 3,2 1,0 2,2 1,0 3,1 0,0', phases)
    expect(phases.slice(6).map(({ kind, from }) => [kind, from])).toEqual([
      ['add', []],
      ['wave', [0, 0]],
      ['wave', [1, 1, 1]],
    ])
    const cells = new Uint8Array(12)
    for (const { changed, values } of phases) changed.forEach((cell, i) => (cells[cell] = values[i]))
    expect(cells).toEqual(end.cells)
  })

  it('stops at the wave that takes the last rival atom, though atoms are still critical', () => {
    const end = play('3x3p2', '0,0 1,0 2,2 1,0 0,0')
    expect(atoms.outcome(end)).toEqual({ status: 'won', winner: 1, score: [3, 0] })
    expect(atoms.text(end)).toBe('.. A3 ..\nA1 .. ..\n.. .. A1')
  })

  it('keeps in a player who has not moved, and skips one who is out', () => {
    expect(atoms.turn(play('4x3p3', '0,0 1,0'))).toBe(2)
    const state = play('4x3p3', '0,0 1,0 3,2 0,0')
    expect([atoms.turn(state), atoms.outcome(state)]).toEqual([2, { status: 'playing', score: [2, 0, 1] }])
  })

  it.each([
    ['3,3 3,3', /Move 2.*another player's atom/],
    ['8,0', /8x8 board/],
    ['a1', /8x8 board/],
    ['0,0 1,0 0,0 5,5', /after the end/],
  ])('refuses %s', (moves, message) => {
    expect(() => play('8x8p2', moves)).toThrow(message)
  })

  it('leaves the earlier state alone', () => {
    const before = play('3x3p2', '0,0 2,2')
    atoms.apply(before, ['0,0'])
    expect(before).toEqual(play('3x3p2', '0,0 2,2'))
  })

  it('narrates by name', () => {
    const before = atoms.start('3x3p2', { seats: [{ name: 'Left', strength: 0 }] })
    expect(t(atoms.narrate(before, ['2,0'], atoms.apply(before, ['2,0'])))).toBe(
      'Left played column 3, row 1. Atoms held: Left 1, Player 2 0. To move: Player 2.',
    )
  })
})

describe('parameters', () => {
  it.each([
    ['16x3p6', '16x3p6'],
    [' 9 × 6 ', '9x6p2'],
    ['5P3', '5x5p3'],
  ])('reads "%s"', (text, printed) => {
    expect(atoms.params.ofId(text)).toBe(printed)
  })

  it.each([
    ['2x8p2', /Width must be from 3 to 16/],
    ['8x17p2', /Height/],
    ['8x8p1', /Players must be from 2 to 6/],
    ['8x8p7', /Players/],
    ['large', /such as 8x8p2/],
  ])('refuses %s', (text, message) => {
    expect(() => atoms.params.parse(text)).toThrow(message)
  })
})
