import { describe, expect, test } from 'vitest'
import { moveOfCell } from '@shared/cells'
import { t } from '@shared/messages'
import { startOf, triesOf } from '../../../test/support/lessons'
import { wordsOf } from '../lesson'
import { samegame } from '.'
import { LESSONS } from './lessons'
import { allRegions, countColours, countTiles } from './regions'

const anyGroup = (groups) => groups
const rowOf = (cell, { grid }) => Math.floor(cell / grid.width)
const play = (position, [cell], phases?) => samegame.apply(position, [moveOfCell(cell, position.grid.width)], phases)

const most = (measure) => (groups, position) => {
  const greatest = Math.max(...groups.map((group) => measure(group, position)))
  return groups.filter((group) => measure(group, position) === greatest)
}
const biggest = most((group) => group.length)
const highest = most((group, position) => -rowOf(Math.min(...group), position))
const lowest = most((group, position) => rowOf(Math.max(...group), position))
const heartsLast = most(([cell], { grid }) => Number(grid.cells[cell] !== 1))
const heartsFirst = most(([cell], { grid }) => Number(grid.cells[cell] === 1))
const strandingFirst = most((group, { grid }) => Number(countColours(grid)[grid.cells[group[0]]] === group.length + 1))
const without = (kind) => (groups, position) =>
  groups.filter((group) => {
    const phases = []
    play(position, group, phases)
    return phases.every((phase) => phase.kind !== kind || phase.from.length === 0)
  })

/** The score of every game that keeps to the groups that `choose` allows; -1 for one that does not clear the board. */
function scores(position, choose): number[] {
  const groups = choose(allRegions(position.grid), position)
  if (groups.length === 0) return [countTiles(position.grid) === 0 ? position.points : -1]
  return groups.flatMap((group) => scores(play(position, group), choose))
}

/** Ways to play that ignore each lesson's idea, and for some the way that follows it. */
const WAYS = {
  groups: { ignoring: [], following: anyGroup },
  falling: { ignoring: [without('fall')], following: anyGroup },
  columns: { ignoring: [without('close')], following: anyGroup },
  bigger: { ignoring: [biggest] },
  noneAlone: { ignoring: [strandingFirst, biggest] },
  topFirst: { ignoring: [lowest], following: highest },
  digDown: { ignoring: [highest], following: lowest },
  smallFirst: { ignoring: [biggest], following: most((group) => -group.length) },
  saveColour: { ignoring: [heartsFirst], following: heartsLast },
  lookAhead: { ignoring: [biggest, highest, lowest] },
}

describe.each(LESSONS)('$name', (lesson) => {
  const start = startOf(samegame, lesson.board)
  const { ignoring, following } = WAYS[lesson.name]

  test('par is the best score that clears the board, and takes the idea', () => {
    expect(Math.max(...scores(start, anyGroup))).toBe(lesson.par)
    for (const way of ignoring) expect(Math.max(...scores(start, way))).toBeLessThan(lesson.par)
    if (following) expect(new Set(scores(start, following))).toEqual(new Set([lesson.par]))
  })

  test('the demonstration ends with the best score of its example, and an earlier try is worse', () => {
    const example = startOf(samegame, lesson.example)
    const best = Math.max(...scores(example, anyGroup))
    const reachable = triesOf(lesson).map((moves) => Math.max(...scores(samegame.apply(example, moves), anyGroup)))
    expect(reachable.pop()).toBe(best)
    expect(reachable).not.toContain(best)
  })
})

test('a caption that names a score names what each of its moves earns', () => {
  const claims = LESSONS.flatMap(({ example, scenes }) => {
    const start = startOf(samegame, example)
    let position = start
    return scenes.flatMap(({ caption, restarts, moves }) => {
      if (restarts) position = start
      const said = /(\d+) point/.exec(t(caption))?.[1]
      return wordsOf(moves).flatMap((move) => {
        const before = position.points
        position = samegame.apply(position, [move])
        return said ? [{ caption, said: Number(said), earned: position.points - before }] : []
      })
    })
  })
  expect(claims).not.toEqual([])
  for (const { caption, said, earned } of claims) expect(earned, caption).toBe(said)
})

test('the last lesson has one first move that clears the board, as it says', () => {
  const start = startOf(samegame, LESSONS.at(-1)!.board)
  const clearing = allRegions(start.grid).filter((group) => Math.max(...scores(play(start, group), anyGroup)) >= 0)
  expect(clearing).toHaveLength(1)
})
