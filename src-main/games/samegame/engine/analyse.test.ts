import { describe, expect, it } from 'vitest'
import { moveOfCell } from '@shared/cells'
import type { Analysis } from '@shared/game'
import { endlessSearch } from '../../../../test/support/searches'
import type { Search } from '../../contract'
import { Notebook } from '../../lib/notebook'
import { Random } from '../../lib/random'
import { samegame } from '..'
import { grade } from '../coach/grading'
import { generate } from '../generator/generate'
import { allRegions } from '../regions'
import { apply, outcome, start, type Position } from '../rules'
import { analyse } from './analyse'

/** A search that stops after so many boards. */
function searchOf(boards: number, overrides: Partial<Search> = {}): Search {
  let examined = 0
  return endlessSearch({ progress: (total) => (examined = total), shouldStop: () => examined >= boards, ...overrides })
}

const newBoard = (params: string, seed = 'a') => generate(params, new Random(seed), searchOf(Infinity))

/** The analysis, checked against what its line really does. */
function answer(position: Position, goal: string, search: Search, known?: string[]) {
  const analysis = analyse(position, { goal, known }, search)
  const { status, score } = outcome(apply(position, analysis.line))
  expect(status).not.toBe('playing')
  expect(analysis.value).toBe(score)
  expect(analysis.verdict === 'winnable').toBe(status === 'won')
  return { ...analysis, score }
}

function exhaust(position: Position, seen = new Map()): { clears: boolean; best: number } {
  const key = `${position.points} ${position.grid.cells}`
  if (!seen.has(key)) {
    const { status, score } = outcome(position)
    const below = allRegions(position.grid).map(([cell]) =>
      exhaust(apply(position, [moveOfCell(cell, position.grid.width)]), seen),
    )
    seen.set(key, {
      clears: status === 'won' || below.some(({ clears }) => clears),
      best: below.length > 0 ? Math.max(...below.map(({ best }) => best)) : score,
    })
  }
  return seen.get(key)
}

function expectExact(position: Position) {
  const { clears, best } = exhaust(position)
  const verdict = clears ? 'winnable' : 'lost'
  expect(answer(position, 'clear', searchOf(1e6))).toMatchObject({ verdict, proven: true })
  expect(answer(position, 'score', searchOf(1e6))).toMatchObject({ value: best, proven: true })
}

describe('small boards are settled as by trying everything', () => {
  it.each(['5x4c3s1r', '4x6c3s2r', '5x5c4s2rb', '8x2c2s2rb', '6x5c9s1rb', '1x22c3s2r', '18x1c3s2rb'])(
    '%s',
    (params) => {
      for (let seed = 0; seed < 8; seed++) expectExact(start(newBoard(params, String(seed)).id))
    },
  )

  it('with gaps', () => {
    const random = new Random('gaps')
    for (let board = 0; board < 30; board++) {
      expectExact(start(`5x4c3s2rb:${Array.from({ length: 20 }, () => random.below(4))}`))
    }
  })
})

describe('large boards', () => {
  it.each(['15x10c4s2', '10x10c6s2', '6x30c4s1', '4x60c3s2'])('%s is cleared without its solution', (params) => {
    expect(answer(start(newBoard(params).id), 'clear', searchOf(200_000)).verdict).toBe('winnable')
  })

  it('get a whole line even with no time at all', () => {
    expect(answer(start(newBoard('100x100c5s2r').id), 'score', searchOf(0)).proven).toBe(false)
  })

  it('are not called lost or proven for want of time', () => {
    const position = start(newBoard('16x16c9s2').id)
    for (const goal of ['clear', 'score']) {
      expect(answer(position, goal, searchOf(1000))).toMatchObject({ verdict: 'unknown', proven: false })
    }
  })

  it('are lost at once when a colour has one tile', () => {
    const position = start(newBoard('20x15c4s2r').id.replace(/c4(.*:)\d/, 'c5$15'))
    expect(answer(position, 'clear', searchOf(Infinity))).toMatchObject({ verdict: 'lost', proven: true })
  })

  it('keep a line already known to clear', () => {
    const { id, solution } = newBoard('16x16c9s2')
    expect(answer(start(id), 'clear', searchOf(1000), solution).verdict).toBe('winnable')
  })

  it('score better with every answer, and differently on each thread', () => {
    const position = start(newBoard('15x15c5s2rb').id)
    const improvements: Analysis[] = []
    const { score, line } = answer(
      position,
      'score',
      searchOf(8000, { improve: (better) => improvements.push(better) }),
    )
    const values = improvements.map(({ value }) => Number(value))
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b))
    expect(values.at(-1)).toBe(score)
    expect(score).toBeGreaterThan(values[0])
    expect(answer(position, 'score', searchOf(8000, { random: new Random('other thread') })).line).not.toEqual(line)
  })
})

describe('searches that share notes', () => {
  const position = start(newBoard('15x15c5s2rb').id)

  it("take up each other's best game", () => {
    const notes = new Notebook().memory
    const { score } = answer(position, 'score', searchOf(30_000, { notes }))
    expect(answer(position, 'score', searchOf(1)).score).toBeLessThan(score)
    expect(answer(position, 'score', searchOf(1, { notes })).score).toBe(score)
  })

  it('pass over the games of another position', () => {
    const notes = new Notebook().memory
    const { line } = answer(position, 'score', searchOf(5000, { notes }))
    const later = apply(position, line.slice(0, 1))
    expect(answer(later, 'score', searchOf(5000, { notes }))).toEqual(answer(later, 'score', searchOf(5000)))
  })
})

describe('grading', () => {
  /** The grades, each checked against what its line really does. */
  function grades(position: Position, goal: string, search: Search, known?: string[]) {
    const candidates = grade(position, samegame.steps(position), { goal, known }, search, () => {})
    for (const { step, line, value, verdict } of candidates.filter(({ value }) => value !== undefined)) {
      const { status, score } = outcome(apply(position, line))
      expect([line[0], value, verdict === 'winnable']).toEqual([step[0], score, status === 'won'])
      expect(status).not.toBe('playing')
    }
    return candidates
  }

  it.each(['5x4c3s2r', '4x4c3s1rb', '6x3c4s2r'])('proves each region of %s as an exhaustive search does', (params) => {
    for (const seed of 'abcde') {
      const position = start(newBoard(params, seed).id)
      const truths = samegame.steps(position).map((step) => exhaust(apply(position, step)))
      expect(grades(position, 'score', searchOf(1e6))).toMatchObject(
        truths.map(({ best }) => ({ value: best, proven: true })),
      )
      expect(grades(position, 'clear', searchOf(1e6))).toMatchObject(
        truths.map(({ clears }) => ({ verdict: clears ? 'winnable' : 'lost', proven: true })),
      )
    }
  })

  it('improves on its first grades, and claims no proof on a large board', () => {
    const position = start(newBoard('12x8c4s2r').id)
    const [first, later] = [1, 20_000].map((boards) => grades(position, 'score', searchOf(boards)))
    expect(later.filter(({ value }, index) => value > first[index].value).length).toBeGreaterThan(later.length / 2)
    expect(later.filter(({ proven }) => proven)).toEqual([])
  })

  it('keeps a known win, and leaves unjudged the regions that it had no time for', () => {
    const { id, solution } = newBoard('15x10c5s2')
    expect(grades(start(id), 'clear', searchOf(1), solution).some(({ verdict }) => verdict === 'winnable')).toBe(true)
    const [, ...rest] = grades(start(id), 'clear', searchOf(0))
    expect(rest).toMatchObject(rest.map(({ step }) => ({ line: step, value: undefined, verdict: 'unknown' })))
  })
})
