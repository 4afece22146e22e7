import type { Move, Seat, Setup } from '@shared/game'
import { defaultSeatName } from '@shared/seats'

/** In a puzzle any computer seat defends as well as it can, so this only names it. */
const DEFENDER: Seat = { name: 'Master', strength: 5 }

/** A duel that starts after `opening`, with the player to move against the computer. */
export function puzzleSetup(opening: Move[]): Setup {
  const seat = opening.length % 2
  const player = { name: defaultSeatName(1), strength: 0 }
  return { seats: seat === 0 ? [player, DEFENDER] : [DEFENDER, player], opening }
}
