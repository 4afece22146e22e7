// Plays each opponent against the one below: npm run bench -- atoms-ladder [--rung N]…
import { parseArgs } from 'node:util'
import { LADDER_PARAMS, ratingGap } from '@shared/games/atoms/ladder'
import { OPPONENTS, type Opponent } from '@shared/games/atoms/opponents'
import { t } from '@shared/messages'
import { styleOf } from '../../src-main/games/atoms/strengths'
import { computer, winsOf } from '../support/atoms-match'
import { report } from './report'

/** More where they are cheap. */
function gamesFor({ strength }: Opponent): number {
  const { depth } = styleOf(strength)
  return depth === 1 ? 500 : depth <= 3 ? 200 : 100
}

function reportStep(upper: Opponent, lower: Opponent): void {
  const games = gamesFor(upper)
  const wins = winsOf(computer(upper.strength, Infinity), computer(lower.strength, Infinity), LADDER_PARAMS, games)
  const name = `${t(upper.label)} against ${t(lower.label)}, ${games} games`
  report({ name, value: (100 * wins) / games, unit: '%', atLeast: 60, atMost: 80 })
  const error = Math.abs(upper.rating - lower.rating - ratingGap(wins / games))
  report({ name: '  error in the gap between their ratings', value: error, unit: 'points', atMost: 10 })
}

const { values } = parseArgs({ options: { rung: { type: 'string', multiple: true } }, strict: false })
for (const opponent of OPPONENTS.slice(1))
  if (values.rung?.includes(String(opponent.rung)) ?? true) reportStep(opponent, OPPONENTS[opponent.rung - 2])
