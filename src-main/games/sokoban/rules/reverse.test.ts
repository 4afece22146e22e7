import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { randomLevels } from '../../../../test/support/random-levels'
import { Random } from '../../lib/random'
import { replayLurd } from '../formats/lurd'
import { sokoban } from '../game'
import { movesOfGesture } from './gestures'
import { positionOfRows } from './position'
import { applyPulls, forwardSolution, isWon, reversed, withJump, withoutJump } from './reverse'

const CORRIDOR = reversed(positionOfRows(['#######', '#@ $ .#', '#######']))

describe('reverse play', () => {
  it('starts with the boxes on the goals, and wins by pulling them back', () => {
    expect(sokoban.text(CORRIDOR)).toContain('#@ . $#')
    const end = applyPulls(CORRIDOR, 'rrrLL')
    expect(isWon(end)).toBe(true)
    expect(forwardSolution('rrrLL', end)).toBe('rRR')
  })

  it('climbs over boxes only until the first pull', () => {
    const start = reversed(positionOfRows(['########', '#@ . $ #', '#      #', '########']))
    expect(applyPulls(start, 'rrrR').pushes).toBe(1)
    expect(() => applyPulls(start, 'rrrRl')).toThrow('walks into a wall or a box')
    expect(() => applyPulls(start, 'R')).toThrow('has no box to pull')
  })

  it('is not won while the way to the starting square is shut', () => {
    const end = applyPulls(reversed(positionOfRows(['#######', '#@ .$ #', '#######'])), 'rrrR')
    expect(end.loose).toBe(0)
    expect([isWon(end), forwardSolution('rrrR', end)]).toEqual([false, undefined])
  })

  it('gives solutions that verify forwards', () => {
    let wins = 0
    const property = fc.property(randomLevels({ side: 4, mostBoxes: 2 }), ({ rows, position: start }) => {
      const random = new Random(rows.join())
      for (let attempt = 0; attempt < 20; attempt++) {
        let [position, moves] = [reversed(start), '']
        for (let tries = 0; tries < 80 && !isWon(position); tries++) {
          const move = movesOfGesture(position, {
            kind: random.pick(['step', 'express'] as const),
            direction: random.below(4),
          })
          position = applyPulls(position, move ?? '')
          moves += move ?? ''
        }
        const solution = forwardSolution(moves, position)
        if (solution === undefined) continue
        wins++
        expect(replayLurd(start, solution)).toMatchObject({ solved: true, lurd: solution, pushes: position.pushes })
      }
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
    expect(wins).toBeGreaterThan(50)
  })

  it('writes the way to the first pull as a jump, and reads a jump through walls', () => {
    expect(withJump('rrrLL', 4)).toEqual({ lurd: '[rrr]LL', ply: 4, reverse: true })
    expect(withoutJump(CORRIDOR, { lurd: '[urrrd]LL', ply: 6, reverse: true })).toEqual({ moves: 'rrrLL', ply: 4 })
    expect(() => withoutJump(CORRIDOR, { lurd: '[uu]L', ply: 0, reverse: true })).toThrow('outside the room')
  })
})
