import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { BOX, GOAL, PLAYER } from '@shared/games/sokoban/squares'
import { randomLevels } from '../../../../test/support/random-levels'
import { sokoban } from '../game'
import { movesOfGesture, walkTo } from '../rules/gestures'
import { obstaclesOf, positionOfRows, roomCells, type Position } from '../rules/position'
import { reversed } from '../rules/reverse'
import { Walker } from '../rules/walker'
import { boxPath, boxReach, movableBoxes } from './box-paths'

type Cost = [first: number, second: number]

/** The best cost of taking a box to each cell, by trying every legal move until nothing improves. */
function bruteForce(start: Position, box: number, measure: 'pushes' | 'moves'): Map<number, Cost> {
  const others = roomCells(start, BOX).filter((cell) => cell !== box)
  const [byState, byCell] = [new Map<string, Cost>(), new Map<number, Cost>()]
  const improves = <Key>(best: Map<Key, Cost>, key: Key, cost: Cost) => {
    const old = best.get(key)
    if (old && (old[0] - cost[0] || old[1] - cost[1]) <= 0) return false
    return Boolean(best.set(key, cost))
  }
  const queue = [start]
  for (const position of queue) {
    if (others.some((cell) => !(position.cells[cell] & BOX))) continue
    const at = roomCells(position, BOX).find((cell) => !others.includes(cell))!
    const cost = costOf(position, measure)
    if (!improves(byState, `${at} ${position.player} ${position.pushes > 0}`, cost)) continue
    if (at !== box) improves(byCell, at, cost)
    for (const kind of start.reverse ? (['step', 'express'] as const) : (['step'] as const)) {
      for (const direction of [0, 1, 2, 3]) {
        const move = movesOfGesture(position, { kind, direction })
        if (move) queue.push(sokoban.apply(position, [move]))
      }
    }
  }
  return byCell
}

const costOf = ({ pushes, moves }: Position, measure: string): Cost =>
  measure === 'pushes' ? [pushes, moves] : [moves, pushes]

describe.each(['pushing', 'pulling'])('%s one box', (mode) => {
  it.each(['pushes', 'moves'] as const)('matches brute force for reach and for the fewest %s', (measure) => {
    let paths = 0
    const property = fc.property(randomLevels({ side: 6 }), (level) => {
      const start = mode === 'pulling' ? reversed(level.position) : level.position
      const [box] = roomCells(start, BOX)
      const best = bruteForce(start, box, measure)
      const reach = boxReach(start, box)
      for (const target of roomCells(start).filter((cell) => cell !== box)) {
        const path = boxPath(start, box, target, measure)
        const end = path === undefined ? undefined : sokoban.apply(start, [...path])
        expect(end && costOf(end, measure)).toEqual(best.get(target))
        expect(reach[target] === 1).toBe(best.has(target))
        if (end && end.cells[target] & BOX) paths++
      }
      const walkable = new Walker(start, obstaclesOf(start)).reach(start.player)
      expect(movableBoxes(start, walkable).includes(box)).toBe(best.size > 0)
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
    expect(paths).toBeGreaterThan(300)
  })
})

describe('gestures', () => {
  const position = positionOfRows(['########', '#@   $.#', '# ## ###', '#    # #', '########'])
  const cell = (x: number, y: number) => y * position.width + x

  it('walks by a shortest path, round boxes', () => {
    expect(movesOfGesture(position, { kind: 'walk', to: cell(2, 3) })).toBe('ddr')
    expect(movesOfGesture(position, { kind: 'walk', to: cell(1, 1) })).toBe('')
  })

  it.each([cell(6, 1), cell(6, 3), cell(0, 0), 9999])('cannot walk to cell %i', (to) => {
    expect(movesOfGesture(position, { kind: 'walk', to })).toBeUndefined()
  })

  it('runs as far as possible without pushing', () => {
    expect(movesOfGesture(position, { kind: 'express', direction: 2 })).toBe('rrr')
    expect(movesOfGesture(sokoban.apply(position, [...'rrr']), { kind: 'express', direction: 2 })).toBeUndefined()
  })

  it('walks to another position only if no box has moved', () => {
    expect(walkTo(position, sokoban.apply(position, [...'rrrddl']))).toEqual([...'ddrr'])
    expect(walkTo(position, sokoban.apply(position, [...'rrrR']))).toBeUndefined()
  })

  it('carries only a box, and only within the room', () => {
    const carry = (box: number, to: number) => movesOfGesture(position, { kind: 'carry', box, to, measure: 'pushes' })
    const [[player], [box], [goal]] = [PLAYER, BOX, GOAL].map((flag) => roomCells(position, flag))
    expect([carry(box, goal), carry(player, goal), carry(box, 9999)]).toEqual(['rrrR', undefined, undefined])
  })
})
