import { t } from '@shared/messages'

export const PAD_DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const
export type PadDirection = (typeof PAD_DIRECTIONS)[number]
export type PadButton = PadDirection | 'A' | 'B' | 'X' | 'Y' | 'L' | 'R' | 'Select' | 'Start'
type PlainButton = Exclude<PadButton, 'L' | 'R'>
/** The shoulders, L and R, are modifiers. */
export type PadChord = PlainButton | `L+${PlainButton}` | `R+${PlainButton}` | 'L+R'

/** By index in the standard mapping. Triggers count as shoulders. */
const BUTTONS: (PadButton | undefined)[] = [
  'A',
  'B',
  'X',
  'Y',
  'L',
  'R',
  'L',
  'R',
  'Select',
  'Start',
  undefined,
  undefined,
  ...PAD_DIRECTIONS,
]
/** A stick must come most of the way back before it can fire again, so that a small wobble does not repeat it. */
const STICK_PRESS = 0.6
const STICK_RELEASE = 0.4

/** The buttons that are down on any pad. A stick counts as the one direction that it leans most. */
export function buttonsDown(
  pads: readonly (Pick<Gamepad, 'buttons' | 'axes'> | null)[],
  before: ReadonlySet<PadButton>,
): Set<PadButton> {
  const down = new Set<PadButton>()
  for (const pad of pads) {
    if (!pad) continue
    BUTTONS.forEach((button, index) => button && pad.buttons[index]?.pressed && down.add(button))
    const [x = 0, y = 0] = pad.axes
    const leans: Record<PadDirection, number> = { Up: -y, Down: y, Left: -x, Right: x }
    const most = PAD_DIRECTIONS.reduce((a, b) => (leans[b] > leans[a] ? b : a))
    const kept = PAD_DIRECTIONS.find((direction) => before.has(direction) && leans[direction] > STICK_RELEASE)
    if (kept) down.add(kept)
    else if (leans[most] > STICK_PRESS) down.add(most)
  }
  return down
}

/** What pressing `button` means while `down` are held. */
export function chordOf(button: PadButton, down: ReadonlySet<PadButton>): PadChord | undefined {
  if (button === 'L' || button === 'R') return down.has('L') && down.has('R') ? 'L+R' : undefined
  return down.has('R') ? `R+${button}` : down.has('L') ? `L+${button}` : button
}

export function labelOfPadChord(chord: PadChord): string {
  const buttons = chord.split('+') as PadButton[]
  return buttons.map((button) => t(`pad.${button}`)).reduce((modifier, key) => t('key.chord', { modifier, key }))
}
