import { opponentOf, type Element } from '@shared/games/atoms/opponents'
import type { Style } from './style'

export const BEST_PLAY: Style = { depth: 40, noise: 0 }

/** Tuned so that each wins about 70% of its games against the one before. None depends on the machine's speed. */
const STYLES: Record<Element, Style> = {
  hydrogen: { depth: 1, noise: 4, oversight: { share: 1, moves: 1 } },
  helium: { depth: 1, noise: 4, oversight: { share: 1, moves: 2 } },
  lithium: { depth: 1, noise: 4, oversight: { share: 1, moves: 4 } },
  beryllium: { depth: 1, noise: 4, oversight: { share: 1, moves: 7 } },
  boron: { depth: 1, noise: 2.5, oversight: { share: 0.8, moves: 8 } },
  carbon: { depth: 1, noise: 1.5, oversight: { share: 0.25, moves: 2 } },
  nitrogen: { depth: 1, noise: 1.3, oversight: { share: 0.15, moves: 4 } },
  oxygen: { depth: 1, noise: 0.9, oversight: { share: 0.01, moves: 4 } },
  fluorine: { depth: 1, noise: 0.5 },
  neon: { depth: 1, noise: 0.15 },
  sodium: { depth: 2, noise: 0.4 },
  magnesium: { depth: 2, noise: 0.12 },
  aluminium: { depth: 3, noise: 0.1 },
  silicon: { ...BEST_PLAY, nodes: 1750 },
}

export function styleOf(strength?: number): Style {
  const opponent = opponentOf(strength)
  return opponent ? STYLES[opponent.element] : BEST_PLAY
}
