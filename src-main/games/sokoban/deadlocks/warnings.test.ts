import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { squareName } from '@shared/games/sokoban/squares'
import { fewest } from '../../../../test/support/plain-sokoban-search'
import { randomLevels } from '../../../../test/support/random-levels'
import { positionOfRows, roomCells } from '../rules/position'
import { findWarnings } from './warnings'

function warningOf(rows: string[]) {
  const position = positionOfRows(rows)
  const deadlock = findWarnings(position).deadlock
  return deadlock && [deadlock.kind, ...deadlock.boxes.map((box) => squareName(box, position.width)).sort()].join(' ')
}

describe('warnings', () => {
  it('marks corners, and walls with no goal along them, as dead', () => {
    const position = positionOfRows(['######', '#  . #', '# $@ #', '#    #', '######'])
    const dead = findWarnings(position).dead
    const live = roomCells(position).filter((cell) => !dead[cell])
    expect(live.map((cell) => squareName(cell, position.width))).toEqual(['C2', 'D2', 'C3', 'D3'])
  })

  it.each([
    ['dead B2', ['#####', '#$ .#', '# @ #', '#####']],
    ['frozen C2 D2', ['########', '# $$ ..#', '#   @  #', '########']],
    ['frozen D2', ['########', '# *$ . #', '#   @  #', '########']],
    ['unmatched C2 E2', ['########', '# $ $ .#', '#      #', '# @  . #', '#      #', '########']],
    ['closed-off D3 E2', ['#########', '#   $  .#', '## $  @.#', '### #   #', '  #######']],
    [undefined, ['########', '# ** $.#', '#   @  #', '########']],
  ])('finds %s', (expected, rows) => {
    expect(warningOf(rows)).toBe(expected)
  })

  it.each([
    ['unmatched C2 E2', ['# $ $ .', '#', '# @  .']],
    ['closed-off D3 E2', ['#   $  .', '## $  @.', '### #']],
  ])('finds %s on a huge level', (expected, corner) => {
    const inside = Array.from({ length: 148 }, (_, y) => `${(corner[y] ?? '#').padEnd(149)}#`)
    expect(warningOf(['#'.repeat(150), ...inside, '#'.repeat(150)])).toBe(expected)
  })

  it('never warns about a position that exhaustive search can win', () => {
    const kinds = new Set<string>()
    const property = fc.property(randomLevels({ side: 4, mostBoxes: 4 }), ({ position }) => {
      const deadlock = findWarnings(position).deadlock
      if (!deadlock) return
      kinds.add(deadlock.kind)
      expect(fewest('pushes', position)).toBeUndefined()
    })
    fc.assert(property, { seed: 1, numRuns: 1000 })
    expect([...kinds].sort()).toEqual(['closed-off', 'dead', 'frozen', 'unmatched'])
  })
})
