import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Analysis } from '@shared/game'
import { BOX, GOAL, squareName } from '@shared/games/sokoban/squares'
import { t } from '@shared/messages'
import { randomLevels } from '../../../../test/support/random-levels'
import { shippedPack } from '../../../../test/support/shipped-packs'
import { endlessSearch, stopAfter } from '../../../../test/support/searches'
import { solubleLevels, STOREROOM } from '../../../../test/support/soluble-levels'
import { NO_ANALYSIS } from '../../analysis'
import { Random } from '../../lib/random'
import { findWarnings } from '../deadlocks/warnings'
import { engine } from '../engine'
import { sokoban } from '../game'
import { idOfRows, obstaclesOf, positionOfRows, roomCells, type Position } from '../rules/position'
import { isWon } from '../rules/reverse'
import { Walker } from '../rules/walker'
import { IMPOSSIBLE } from '../strategies'
import { ideaOf } from './ideas'
import { explainLoss, explainStep } from './reasons'

const SHIPPED = ['still-water', 'below-deck', 'mooring-posts', 'harbour-lights']
  .flatMap((name) => shippedPack(name).levels)
  .map(({ rows }) => rows)
const WIN = { goal: 'win' }

/** The fewest steps that win, by the game's own rules. There may be fewer boxes than goals. */
function fewestSteps(start: Position, wins = isWon): number | undefined {
  const seen = new Set<string>()
  for (let layer = [start], count = 0; layer.length > 0; count++) {
    if (layer.some(wins)) return count
    layer = layer
      .flatMap((position) => sokoban.steps(position).map((step) => sokoban.apply(position, step)))
      .filter((position) => {
        const key = `${position.player} ${roomCells(position, BOX).join()}`
        return !seen.has(key) && seen.add(key)
      })
  }
  return undefined
}

function canGetHome(position: Position, boxes: number[]): boolean {
  const cells = position.cells.map((flags, cell) => (boxes.includes(cell) ? flags : flags & ~BOX))
  const loose = boxes.filter((box) => !(cells[box] & GOAL)).length
  const isHome = (end: Position): boolean => isWon(end) || (end.loose === 0 && end.pushes === 0)
  return fewestSteps({ ...position, cells, loose }, isHome) !== undefined
}

/** Unfinished positions a few steps into small levels. Most steps to a dead square are avoided, so losses are subtle. */
function positions(reverse: boolean) {
  const size = { side: 4, mostBoxes: 4 }
  const anyLevels = randomLevels(size).map(({ rows }) => rows)
  return fc
    .tuple(fc.oneof({ arbitrary: solubleLevels(size), weight: 4 }, { arbitrary: anyLevels, weight: 1 }), fc.nat())
    .map(([rows, seed]) => {
      const random = new Random(String(seed))
      let position = sokoban.start(idOfRows(rows), { reverse })
      const { dead } = findWarnings(position)
      for (let left = random.below(5); left > 0; left--) {
        const steps = sokoban.steps(position).filter((step) => !dead[sokoban.placeOf(position, step).destination[0]])
        if (steps.length > 0) position = sokoban.apply(position, random.pick(steps))
      }
      return position
    })
    .filter((position) => !isWon(position))
}

function namesOf({ width }: Position, cells: number[]): string {
  return cells.map((cell) => squareName(cell, width)).join(' ')
}

describe.each([
  ['forwards', false],
  ['in reverse', true],
])('against exhaustive search, %s', (_, reverse) => {
  it('finds the fewest pushes, and warns only of true losses', () => {
    const verdicts = new Set<string>()
    const property = fc.property(positions(reverse), (position) => {
      const fewest = fewestSteps(position)
      const warned = findWarnings(position).deadlock !== undefined
      if (warned) expect(fewest).toBeUndefined()
      for (const goal of ['win', 'pushes']) {
        const { verdict, line, value, proven } = engine.analyse(position, { goal }, endlessSearch())
        verdicts.add(warned ? 'warned' : verdict)
        expect(verdict).toBe(fewest === undefined ? 'lost' : 'winnable')
        if (verdict === 'winnable') expect(isWon(sokoban.apply(position, line))).toBe(true)
        if (proven || goal === 'pushes') expect(value).toBe(fewest)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 150 })
    expect([...verdicts].sort()).toEqual(['lost', 'warned', 'winnable'])
  })

  it('grades every step with its shortest win', () => {
    const property = fc.property(positions(reverse), (position) => {
      const steps = sokoban.steps(position)
      const candidates = engine.grade!(position, steps, WIN, endlessSearch(), () => {})
      expect(candidates.map(({ step }) => step)).toEqual(steps)
      for (const { step, line, verdict, value, proven } of candidates) {
        const rest = fewestSteps(sokoban.apply(position, step))
        expect([verdict, value, proven]).toEqual(
          rest === undefined ? ['lost', undefined, true] : ['winnable', rest + 1, true],
        )
        expect(line.slice(0, step.length)).toEqual(step)
        if (verdict === 'winnable') expect(isWon(sokoban.apply(position, line))).toBe(true)
      }
    })
    fc.assert(property, { seed: 2, numRuns: 80 })
  })

  it('blames a smallest set of boxes that cannot get home', () => {
    const sizes = new Set<number>()
    const property = fc.property(positions(reverse), (position) => {
      if (fewestSteps(position) !== undefined || (position.loose === 0 && position.pushes === 0)) return
      const { cells, minimal } = explainLoss(position, endlessSearch())
      sizes.add(cells.length)
      expect([canGetHome(position, cells), minimal]).toEqual([false, true])
      const subsets = roomCells(position, BOX).reduce<number[][]>(
        (sets, box) => sets.flatMap((set) => [set, [...set, box]]),
        [[]],
      )
      for (const subset of subsets) if (subset.length < cells.length) expect(canGetHome(position, subset)).toBe(true)
    })
    fc.assert(property, { seed: 3, numRuns: 400 })
    expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3]))
  })

  it('states only ideas that the line bears out', () => {
    const kinds = new Set<string>()
    const property = fc.property(
      fc.oneof(solubleLevels({ side: 5, mostBoxes: 4 }), fc.constantFrom(...SHIPPED)),
      (rows) => {
        const start = sokoban.start(idOfRows(rows), { reverse })
        const { line } = engine.analyse(start, { ...WIN, mode: 'first' }, endlessSearch())
        const { kind, cells } = ideaOf(start, line)
        kinds.add(kind)
        // Each box is named by the square where it starts.
        const names = new Map(roomCells(start, BOX).map((box) => [box, box]))
        let position = start
        const moved = line
          .join('')
          .match(/[lurd]*[LURD]/g)!
          .map((step) => {
            const { piece, destination } = sokoban.placeOf(position, [...step])
            position = sokoban.apply(position, [...step])
            names.set(destination[0], names.get(piece[0])!)
            return { name: names.get(piece[0])!, to: destination[0], player: position.player }
          })
        const runs = moved.filter(({ name }, index) => name !== moved[index + 1]?.name)
        const isMovedAgain = runs.slice(1).some(({ name }) => name === runs[0].name)
        const finalRuns = runs.filter((run) => run === runs.findLast(({ name }) => name === run.name))
        const reach = new Walker(start, obstaclesOf(start)).reach(start.player)
        const claims: Record<string, () => boolean> = {
          'last-box': () => runs.length === 1 && cells[0] === runs[0].to,
          'fill-goal': () => !isMovedAgain && cells[0] === runs[0].to,
          'leave-goal': () => (start.cells[runs[0].name] & GOAL) !== 0,
          'open-area': () => cells.length > 0 && cells.every((cell) => !reach[cell] && !(start.cells[cell] & BOX)),
          park: () => isMovedAgain && cells[0] === runs[0].name,
          'prepare-goal': () => cells[0] === finalRuns.find(({ to }) => !(start.cells[to] & BOX))!.to,
        }
        expect(claims[kind](), kind).toBe(true)
      },
    )
    fc.assert(property, { seed: 4, numRuns: 200 })
    expect(kinds.size).toBeGreaterThanOrEqual(5)
  })
})

describe('reasons', () => {
  it.each([
    ['dead B2', ['######', '#$  .#', '# @$.#', '######']],
    ['wrong-side D2', ['#######', '#@.$  #', '#######']],
    ['frozen C2 D2', ['########', '# *$ . #', '#   @$.#', '########']],
    ['unmatched C2 E2', ['########', '# $ $ .#', '#      #', '# @  . #', '#      #', '########']],
    ['closed-off E2 D3', ['#########', '#   $  .#', '## $  @.#', '### #   #', '  #######']],
    ['must-move C2', ['#####', '#@* #', '#####']],
  ])('finds %s', (expected, rows) => {
    const position = positionOfRows(rows)
    const { kind, cells } = explainLoss(position, endlessSearch())
    expect(`${kind} ${namesOf(position, cells)}`).toBe(expected)
  })

  it('says when pulling a box home would shut the player away from the start', () => {
    const start = sokoban.start(idOfRows(['#######', '# $ .@#', '#######']), { reverse: true })
    expect(engine.analyse(start, WIN, endlessSearch()).verdict).toBe('lost')
    expect(explainLoss(start, endlessSearch())).toMatchObject({ kind: 'no-way-back', minimal: true })
  })

  it('names the boxes at fault on the shipped level Jetty', () => {
    const jetty = ['######', '#.   #', '# #$ ###', '#$  $  #', '#  $. @#', '###  . #', '  #   .#', '  ######']
    const position = sokoban.apply(positionOfRows(jetty), [...'ldllU'])
    const { cells, minimal } = explainLoss(position, endlessSearch())
    expect([canGetHome(position, cells), minimal]).toEqual([false, true])
  })

  it('blames every box, and does not call that minimal, when it has no time', () => {
    const position = positionOfRows(['########', '# $$ ..#', '#   @$.#', '########'])
    const { cells, minimal } = explainLoss(position, endlessSearch({ shouldStop: () => true }))
    expect([namesOf(position, cells), minimal]).toEqual(['C2 D2 F3', false])
  })

  it('explains a losing push by the boxes as they stood, and no other push', () => {
    const position = positionOfRows(['########', '# $  ..#', '#  $   #', '#  @   #', '########'])
    const explain = (before: Analysis, after: Analysis) =>
      explainStep(position, { moves: ['U'], goal: 'win', before, after }, endlessSearch())
    const { cells, sentence } = explain(NO_ANALYSIS, IMPOSSIBLE)!
    expect([namesOf(position, cells), t(sentence)]).toEqual(['C2 D3', 'After that move, these boxes jam each other.'])
    expect([explain(IMPOSSIBLE, IMPOSSIBLE), explain(NO_ANALYSIS, NO_ANALYSIS)]).toEqual([undefined, undefined])
  })
})

describe('grades', () => {
  const start = positionOfRows(STOREROOM)
  const steps = sokoban.steps(start)

  it('leaves every step unknown when it has no time', () => {
    const candidates = engine.grade!(start, steps, WIN, endlessSearch({ shouldStop: () => true }), () => {})
    expect(candidates).toEqual(steps.map((step) => ({ step, line: step, verdict: 'unknown', proven: false })))
  })

  it('grades from a known line before any search', () => {
    const { line: known, value } = engine.analyse(start, WIN, endlessSearch())
    // The detector and the known line each ask once a step whether to stop.
    const search = endlessSearch({ shouldStop: stopAfter(2 * steps.length + 1) })
    const values = engine.grade!(start, steps, { ...WIN, known }, search, () => {}).flatMap((one) => one.value ?? [])
    expect(Math.min(...values)).toBe(value)
    expect(values.length).toBeGreaterThan(1)
  })
})

it.each([
  [
    'open-area D2 E2 F2 G2 D3 E3 F3 G3 D4 F4 G4',
    ['########', '#@$   .#', '###    #', '### $ .#', '########'],
    'RRddRRulluRR',
  ],
  ['leave-goal ', ['#######', '#     #', '#@$* .#', '#     #', '#     #', '#######'], 'urrDulldRRRddlU'],
  ['park D3', ['#######', '#     #', '#@$$ .#', '#    .#', '#######'], 'urrDulldRRRlldRR'],
])('has the idea %s', (expected, rows, line) => {
  const start = positionOfRows(rows)
  const { kind, cells } = ideaOf(start, [...line])
  expect(`${kind} ${namesOf(start, cells)}`).toBe(expected)
})

it('has no idea to give of a line that does not win', () => {
  expect(ideaOf(positionOfRows(STOREROOM), ['l'])).toMatchObject({ kind: 'none', cells: [] })
})
