import { t } from '@shared/messages'
import { PRESSED, RELEASED, strengthOf, type PadLayout, type PadState } from './pad-layouts'

export const PAD_DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const
export type PadDirection = (typeof PAD_DIRECTIONS)[number]
export const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'L', 'R', 'Select', 'Start', ...PAD_DIRECTIONS] as const
export type PadButton = (typeof PAD_BUTTONS)[number]
type PlainButton = Exclude<PadButton, 'L' | 'R'>
/** The shoulders, L and R, are modifiers. */
export type PadChord = PlainButton | `L+${PlainButton}` | `R+${PlainButton}` | 'L+R'

/** The buttons that are down on any pad. A stick counts as the one direction that it leans most. */
export function buttonsDown(
  pads: readonly { pad: PadState; layout: PadLayout }[],
  before: ReadonlySet<PadButton>,
): Set<PadButton> {
  const down = new Set<PadButton>()
  for (const { pad, layout } of pads) {
    const leans: { button: PadButton; strength: number }[] = []
    for (const button of PAD_BUTTONS) {
      for (const signal of layout[button] ?? []) {
        const strength = strengthOf(signal, pad)
        if (signal.kind !== 'button' && PAD_DIRECTIONS.includes(button as PadDirection))
          leans.push({ button, strength })
        else if (strength > (before.has(button) ? RELEASED : PRESSED)) down.add(button)
      }
    }
    const kept = leans.find(({ button, strength }) => before.has(button) && strength > RELEASED)
    const [most] = leans.filter(({ strength }) => strength > PRESSED).sort((a, b) => b.strength - a.strength)
    if (kept ?? most) down.add((kept ?? most).button)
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
