import fc from 'fast-check'
import { expect, test } from 'vitest'
import { History } from './history'

const lineOf = (history) => history.line.text()

test('a new move after Undo starts a branch and destroys nothing', () => {
  const history = new History()
  history.add(0, [...'abc'], 'player')
  history.add(3, ['d'], 'player')
  history.add(2, ['x'], 'player')
  expect(lineOf(history)).toBe('abx')
  expect(history.leaves()).toEqual([2, 3])
  history.follow(2)
  expect(lineOf(history)).toBe('abcd')
})

test('a move made before is followed again, with what came after it', () => {
  const history = new History()
  history.add(0, ['a'], 'player')
  history.add(1, ['b'], 'player')
  history.add(0, ['x'], 'player')
  history.add(0, ['a'], 'player')
  expect([lineOf(history), history.steps.length]).toEqual(['ab', 3])
})

test("making an engine's moves by hand gives a line of the player's own", () => {
  const history = new History()
  history.add(0, [...'ab'], 'solver')
  history.add(0, ['a'], 'player')
  expect([...history.sources(0, 1)]).toEqual(['player'])
})

test('every line ever played can be reached, also after a reload', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 })), {
    minLength: 1,
  })
  const keepsEveryLine = fc.property(edits, (made) => {
    const history = new History()
    const played = made.map(([at, moves]) => {
      const ply = at % (history.line.length + 1)
      const expected = [...history.line.slice(0, ply), ...moves].join('')
      history.add(ply, moves, 'player')
      expect(lineOf(history).startsWith(expected)).toBe(true)
      return expected
    })
    expect(new History(history.steps, history.tip).line.slice()).toEqual(history.line.slice())
    const lines = history.leaves().map((tip) => lineOf(new History(history.steps, tip)))
    for (const line of played) expect(lines.some((kept) => kept.startsWith(line))).toBe(true)
  })
  fc.assert(keepsEveryLine, { seed: 1, numRuns: 300 })
})
