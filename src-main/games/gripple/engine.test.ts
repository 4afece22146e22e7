import { expect, it } from 'vitest'
import { moveOfTurn } from '@shared/games/gripple/board'
import { Random } from '../lib/random'
import { gripple } from '.'
import { engine } from './engine'
import { TURNS } from './packed'

const context = { shouldStop: () => false, table: (_name, build) => build() }
const analyse = (state) => engine.analyse(state, { goal: 'solve' }, context as never)
const isWon = (state) => gripple.outcome(state).status === 'won'

it('shuffles without the table, and never generates a won board', () => {
  const noTable = { ...context, table: () => expect.unreachable() }
  const ids = Array.from({ length: 200 }, (_, seed) => engine.generate('', new Random(`${seed}`), noTable).id)
  expect(new Set(ids).size).toBe(200)
  expect(ids.filter((id) => isWon(gripple.start(id, {})))).toEqual([])
})

it(
  'generates and solves boards at every distance, where no turn gains or loses more than one',
  { timeout: 60_000 },
  () => {
    for (let distance = 1; distance <= 16; distance++) {
      const start = gripple.start(engine.generate(`d${distance}`, new Random('a'), context).id, {})
      const { line, value, proven } = analyse(start)
      expect([line.length, value, proven]).toEqual([distance, distance, true])
      expect(isWon(gripple.apply(start, line))).toBe(true)
      const after = TURNS.map((turn) => analyse(gripple.apply(start, [moveOfTurn(turn)])).value)
      expect(Math.min(...after)).toBe(distance - 1)
      expect(Math.max(...after)).toBeLessThanOrEqual(Math.min(16, distance + 1))
    }
  },
)
