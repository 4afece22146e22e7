import { expect, test } from 'vitest'
import { ResultHold } from './result-hold'

/** A game played with Enter and U, whose last move is still being shown. */
function endedGame() {
  const clock = { now: 0 }
  const hold = new ResultHold(() => clock.now)
  hold.note(['Enter'], 'add')
  hold.note(['u'], 'undo')
  hold.begin()
  const dropsEnterAt = (time: number) => {
    clock.now = time
    return hold.drops(['Enter'], 'next')
  }
  return { hold, dropsEnterAt }
}

test('holds through the last move, however long, and for a second after it', () => {
  const { hold, dropsEnterAt } = endedGame()
  expect(dropsEnterAt(60_000)).toBe(true)
  hold.resultShown()
  expect([60_500, 61_000].map(dropsEnterAt)).toEqual([true, false])
})

test('outlasts a burst of presses', () => {
  const { hold, dropsEnterAt } = endedGame()
  hold.resultShown()
  expect([900, 1200, 1500, 2000].map(dropsEnterAt)).toEqual([true, true, true, false])
})

test('lets through a key that means what it did, or that the game did not use', () => {
  const { hold } = endedGame()
  expect([hold.drops(['u'], 'undo'), hold.drops(['X'], 'next')]).toEqual([false, false])
})

test('forgets the keys of an earlier game', () => {
  const { hold, dropsEnterAt } = endedGame()
  hold.changeGame()
  hold.begin()
  expect(dropsEnterAt(0)).toBe(false)
})
