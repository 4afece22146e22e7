import { countAtoms } from '@shared/games/atoms/board'
import type { GameInfo, Outcome } from '@shared/game'
import type { Game } from '../contract'
import { FIELDS, params } from './params'
import { applyMoves, type AtomsState, startState } from './rules'
import { STRENGTHS } from './strengths'
import { boardText, describe, narrate } from './words'

const info: GameInfo = {
  name: 'atoms',
  title: 'Exploding Atoms',
  fields: FIELDS,
  presets: [
    { label: 'Classic: 8×8', params: '8x8p2' },
    { label: 'Quick: 5×5', params: '5x5p2' },
    { label: 'Wide: 9×6', params: '9x6p2' },
    { label: 'Three players: 8×8', params: '8x8p3' },
    { label: 'Four players: 10×10', params: '10x10p4' },
    { label: 'Six players: 12×12', params: '12x12p6' },
  ],
  defaultParams: '8x8p2',
  score: { label: 'Atoms', better: 'higher' },
  effortUnit: ['move', 'moves'],
  goals: [{ name: 'win', label: 'Win', measure: 'advantage', valueLabel: 'Advantage' }],
  seats: { countField: 'players', strengths: STRENGTHS.map(({ name }) => name) },
}

function outcome({ cells, names, turn, won }: AtomsState): Outcome {
  const score = countAtoms(cells, names.length)
  return won ? { status: 'won', score, winner: turn + 1 } : { status: 'playing', score }
}

export const atoms: Game<AtomsState> = {
  info,
  params,
  start: startState,
  apply: applyMoves,
  outcome,
  turn: ({ turn }) => turn,
  effort: ({ movesMade }) => movesMade,
  grid: ({ width, height, cells }) => ({ width, height, cells }),
  facts: () => ({}),
  text: boardText,
  describe,
  narrate,
  loadEngine: async () => (await import('./engine')).engine,
}
