import { describe, expect, it } from 'vitest'
import { endlessSearch, stopAfter } from '../../../../../test/support/searches'
import { STOREROOM } from '../../../../../test/support/soluble-levels'
import { Notebook } from '../../../lib/notebook'
import { WorkMeter } from '../../../lib/work-meter'
import { Board } from '../../board/board'
import { Level } from '../../board/level'
import { SearchDirection } from '../../board/search-direction'
import { explainLoss } from '../../coach/reasons'
import { engine } from '../../engine'
import { sokoban } from '../../game'
import { positionOfRows, type Position } from '../../rules/position'
import { Notes } from './notes'
import { solve } from './solve'

function reader(position: Position, pulls: boolean, memory: SharedArrayBuffer) {
  const direction = new SearchDirection(new Level(position), pulls)
  return { direction, notes: new Notes(direction, memory) }
}

function patternsRead(position: Position, pulls: boolean, memory: SharedArrayBuffer): number {
  const { direction, notes } = reader(position, pulls, memory)
  notes.read()
  return direction.patterns.count
}

describe('notes', () => {
  const start = positionOfRows(STOREROOM)
  const [pushed] = sokoban.steps(start).map((step) => sokoban.apply(start, step))
  const otherGoals = positionOfRows(STOREROOM.with(7, '# .    .  #'))

  it.each([false, true])('pass a pattern on only to searches for the same targets (pulls: %s)', (pulls) => {
    const { memory } = new Notebook()
    const { direction } = reader(start, pulls, memory)
    const board = new Board(direction.level)
    board.load(direction.level.setOf(direction.sources.slice(0, 2)))
    board.explore(start.player)
    direction.patterns.add(board)
    const counts = [start, pushed, otherGoals].map((position) => patternsRead(position, pulls, memory))
    expect(counts).toEqual(pulls ? [1, 0, 1] : [1, 1, 0])
    expect(patternsRead(start, !pulls, memory)).toBe(0)
  })

  it('pass a line on to the other threads', () => {
    const { memory } = new Notebook()
    const [writer, other, elsewhere] = [start, start, pushed].map((position) => reader(position, false, memory).notes)
    const moves = [{ from: 24, to: 25, side: 0 }]
    writer.writeLine(start.player, moves)
    expect(other.read()).toEqual([{ player: start.player, moves, isSolution: false }])
    expect([writer.read(), other.read(), elsewhere.read()]).toEqual([[], [], []])
  })

  it('let a search from a nearby position rejoin the last solution', () => {
    const { memory: notes } = new Notebook()
    engine.analyse(start, { goal: 'win', mode: 'first' }, endlessSearch({ notes }))
    const positionsFor = (position: Position, given?: SharedArrayBuffer) => {
      const meter = new WorkMeter()
      return solve(position, endlessSearch({ notes: given }), meter).outcome === 'solved' ? meter.positions : 0
    }
    const nearby = sokoban.steps(start).map((step) => sokoban.apply(start, step))
    const [afresh, reusing] = [undefined, notes].map((given) => nearby.map((position) => positionsFor(position, given)))
    expect(reusing.map(Boolean)).toEqual(afresh.map(Boolean))
    expect(Math.max(...reusing)).toBeLessThan(0.7 * Math.max(...afresh))
  })

  it('carry the proof of one reason to the next', () => {
    const lost = positionOfRows(['########', '#   ####', '# $ $ .#', '#   #@.#', '########'])
    const { memory: notes } = new Notebook()
    const first = explainLoss(lost, endlessSearch({ notes }))
    expect(patternsRead(lost, false, notes)).toBeGreaterThan(0)
    expect(explainLoss(lost, endlessSearch({ notes, shouldStop: stopAfter(2) }))).toEqual(first)
  })
})
