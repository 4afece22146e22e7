import { describe, expect, it } from 'vitest'
import type { Phase } from '@shared/game'
import { t } from '@shared/messages'
import { sokoban } from './game'

const play = (id: string, moves: string) => sokoban.apply(sokoban.start(id, {}), [...moves])
const CORRIDOR = '#######|#@ $ .#|#######'

describe('the rules', () => {
  it('pushes a box to its goal, whatever the case of the letters', () => {
    const end = play(CORRIDOR, 'RrR')
    expect(sokoban.outcome(end)).toEqual({ status: 'won', score: 3 })
    expect(sokoban.facts(end)).toEqual({ moves: 3, pushes: 2, loose: 0 })
    expect(sokoban.text(end)).toBe('#######\n#   @*#\n#######')
  })

  it('never pulls, and leaves the earlier position untouched', () => {
    const before = play(CORRIDOR, 'r')
    expect(sokoban.text(sokoban.apply(before, ['l']))).toContain('#@ $ .#')
    expect(sokoban.text(before)).toContain('# @$ .#')
  })

  it.each([
    [CORRIDOR, 'ru', 'Move 2, "u", walks into a wall.'],
    [CORRIDOR, 'rrrr', 'Move 4, "r", pushes a box that cannot move.'],
    ['#######|#@$$..#|#######', 'r', 'pushes a box that cannot move'],
    [CORRIDOR, 'x', 'is not a LuRd letter'],
  ])('refuses an illegal move on %s: %s', (id, moves, message) => {
    expect(() => play(id, moves)).toThrow(message)
  })

  it('ignores decoration outside the room', () => {
    expect(sokoban.outcome(play('$ #####|  #@$.#|. ##### $', 'R')).status).toBe('won')
  })

  it('wins a level that starts solved only after a push', () => {
    const id = '#######|#     #|# @*  #|#######'
    expect(sokoban.outcome(play(id, 'l')).status).toBe('playing')
    expect(sokoban.outcome(play(id, 'RurrdL')).status).toBe('won')
  })

  it('reports what moved', () => {
    const phases: Phase[] = []
    sokoban.apply(sokoban.start(CORRIDOR, {}), ['r', 'R'], phases)
    expect(phases).toMatchObject([
      { kind: 'walk', from: [8], to: [9] },
      { kind: 'push', from: [9, 10], to: [10, 11] },
    ])
  })

  it('describes the position and narrates a push', () => {
    const [before, after] = [play(CORRIDOR, 'rR'), play(CORRIDOR, 'rRR')]
    expect(t(sokoban.describe(before))).toContain('You are at D2: left floor, up wall, right box, down wall.')
    expect(t(sokoban.narrate(before, ['R'], after))).toBe('Pushed right, now at E2. Solved.')
  })
})

describe('IDs and parameters', () => {
  it.each([
    ['#####|#@$.|#####', 'gap'],
    ['#####|# $.#|#####', 'no player'],
    ['#####|#@x.#|#####', 'cannot hold "x"'],
    ['#|'.repeat(1000), '255x255'],
  ])('refuses a bad ID (%#)', (id, message) => {
    expect(() => sokoban.start(id, {})).toThrow(message)
  })

  it('reads a grade in any case, and refuses others', () => {
    expect(sokoban.params.print(sokoban.params.parse(' Hard '))).toBe('hard')
    expect(sokoban.params.print(sokoban.params.parse('Expert-Goal-Room'))).toBe('expert-goal-room')
    for (const text of ['huge', 'hard-', 'rooms', 'easy-any'])
      expect(() => sokoban.params.parse(text)).toThrow('easy, medium, hard or expert')
  })
})
