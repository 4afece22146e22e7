import type { Page } from 'playwright-core'

const INDEX = { A: 0, B: 1, X: 2, Y: 3, L: 4, R: 5, Select: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 }

/** Plugs in a pad simulated at the Gamepad API: no real device or driver is involved. Chords are like `R+A`. */
export async function connectGamepad(page: Page, { mapping = 'standard' } = {}) {
  await page.evaluate((mapping) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
    const pad = { index: 0, id: 'USB Joystick (Vendor: 0079 Product: 0006)', mapping, buttons, axes: [0, 0, 0, 0] }
    const readers = []
    navigator.getGamepads = () => {
      readers.shift()?.()
      return [pad]
    }
    window.simulatedPad = { pad, read: () => new Promise((resolve) => readers.push(resolve)) }
    dispatchEvent(new Event('gamepadconnected'))
  }, mapping)

  // Each change waits until the app has read it. A tap happens within the page, so no delay can turn it into a hold.
  const set = (chord: string, states: boolean[]) =>
    page.evaluate(
      async ({ indices, states }) => {
        for (const pressed of states) {
          for (const index of indices) window.simulatedPad.pad.buttons[index].pressed = pressed
          await window.simulatedPad.read()
        }
      },
      { indices: chord.split('+').map((button) => INDEX[button]), states },
    )

  return {
    async press(...chords: string[]) {
      for (const chord of chords) await set(chord, [true, false])
    },
    /** For when a dialog reads the pad too, and so could miss a state that lasts for one reading. */
    pressSlowly: (chord: string) =>
      set(
        chord,
        [false, true, false].flatMap((state) => Array(8).fill(state)),
      ),
    hold: (chord: string) => set(chord, [true]),
    release: (chord: string) => set(chord, [false]),
    /** Flicks the left stick, and lets it go. */
    flick: (x: number, y: number) =>
      page.evaluate(
        async (leaning) => {
          for (const axes of [leaning, [0, 0]]) {
            window.simulatedPad.pad.axes = axes
            await window.simulatedPad.read()
          }
        },
        [x, y],
      ),
  }
}
