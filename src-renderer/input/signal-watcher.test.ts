import { expect, test } from 'vitest'
import { buttonsDown, type PadButton } from './pad-chords'
import { STANDARD_LAYOUT } from './pad-layouts'
import { SignalWatcher } from './signal-watcher'

const HAT = { up: -1, upRight: -5 / 7, right: -3 / 7, down: 1 / 7, left: 5 / 7, upLeft: 1, rest: 9 / 7 }

const padWith = (axes: number[], ...pressed: number[]) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
})
const onAxis = (...values: number[]) => values.map((value) => padWith([value]))

/** The signals found in readings that are 50 ms apart. */
function signalsIn(readings) {
  const watcher = new SignalWatcher()
  return readings.flatMap((pad, index) => watcher.read(pad, index * 50) ?? [])
}

/** What is down after each reading. */
function played(layout, readings) {
  let down = new Set<PadButton>()
  return readings.map((pad) => [...(down = buttonsDown([{ pad, layout }], down))].join('+'))
}

test('a button counts when it is let go, but not one that was down from the start', () => {
  const readings = [[0, 5], [5], [5], [5, 3], [5, 3], [5], [5], [5]].map((pressed) => padWith([], ...pressed))
  expect(signalsIn(readings.slice(0, 5))).toEqual([])
  expect(signalsIn(readings)).toEqual([{ kind: 'button', index: 3 }])
})

test('a stick that swings back past the middle counts once', () => {
  expect(signalsIn(onAxis(0.1, -0.4, -1, 0.7, 0, 0, 0, 0, 0))).toEqual([{ kind: 'axis', index: 0, sign: -1 }])
})

test.each([0, -1])('a trigger that reads %d at first, and then rests at one end, counts once', (first) => {
  const signals = signalsIn(onAxis(first, 0.2, 1, 0, -1, -1, -1, -1, -1, -1, -1))
  expect(signals).toEqual([{ kind: 'axis', index: 0, sign: 1 }])
  expect(played({ L: signals }, onAxis(-1, 1, 0.5, -1))).toEqual(['', 'L', 'L', ''])
})

test.each([0, HAT.rest])(
  'a hat that reads %d at first is learnt, and rolling over a diagonal repeats nothing',
  (first) => {
    const taps = [HAT.up, HAT.down, HAT.left, HAT.right].flatMap((value) => [value, ...Array(4).fill(HAT.rest)])
    const [up, down, left, right] = signalsIn(onAxis(first, ...taps))
    const layout = { Up: [up], Down: [down], Left: [left], Right: [right] }
    const rolled = onAxis(
      0,
      HAT.upLeft,
      HAT.up,
      HAT.upLeft,
      HAT.up,
      HAT.upRight,
      HAT.right,
      HAT.rest,
      HAT.down,
      HAT.left,
    )
    expect(played(layout, rolled)).toEqual(['', '', 'Up', 'Up', 'Up', 'Up', 'Right', '', 'Down', 'Left'])
  },
)

test('a standard pad has its triggers as shoulders, and its stick as the one direction that it leans most', () => {
  const readings = [padWith([0, 0], 0, 7), padWith([0.7, -0.8]), padWith([0.9, -0.5]), padWith([0.9, 0], 13)]
  expect(played(STANDARD_LAYOUT, readings)).toEqual(['A+R', 'Up', 'Up', 'Down+Right'])
})
