import type { GameInfo, Move } from '@shared/game'
import { describeTurn, MAX_DISTANCE, PEGS, QUADRANTS, SIDE, turnOfMove } from '@shared/games/gripple/board'
import type { Game } from '../contract'
import { ANY_DISTANCE, params } from './params'
import { applyMoves, finishedQuadrants, type GrippleState, idOfPegs, isWon, pegsOfId } from './rules'

const info: GameInfo = {
  name: 'gripple',
  title: 'Gripple',
  fields: [
    {
      name: 'distance',
      label: 'Turns from won',
      help: `The length of the shortest solution, or ${ANY_DISTANCE} for a plain shuffle.`,
      kind: 'number',
      min: ANY_DISTANCE,
      max: MAX_DISTANCE,
    },
  ],
  presets: [
    { label: 'Shuffled', params: '' },
    { label: 'First steps: par 2', params: 'd2' },
    { label: 'Easy: par 4', params: 'd4' },
    { label: 'Medium: par 7', params: 'd7' },
    { label: 'Hard: par 12', params: 'd12' },
    { label: 'Hardest: par 16', params: 'd16' },
  ],
  defaultParams: '',
  score: { label: 'Turns', better: 'lower' },
  effortUnit: ['turn', 'turns'],
  goals: [{ name: 'solve', label: 'Fewest turns', measure: 'distance', valueLabel: 'Turns to win' }],
}

function describe({ pegs }: GrippleState): string {
  const quadrants = QUADRANTS.map(
    ({ name, cells }) => `${name}: ${cells.map((cell) => PEGS[pegs[cell]].name).join(', ')}`,
  )
  return `Each quadrant's pegs, clockwise from its top left. The ${quadrants.join('; the ')}.`
}

function narrate(_before: GrippleState, moves: readonly Move[], after: GrippleState): string {
  const turn = moves.length === 1 ? turnOfMove(moves[0]) : undefined
  const action = turn ? `Turned the ${describeTurn(turn)}.` : `Made ${moves.length} turns.`
  return `${action} ${isWon(after.pegs) ? 'Solved!' : `${finishedQuadrants(after.pegs)} of 4 quadrants done.`}`
}

export const gripple: Game<GrippleState> = {
  info,
  params,
  start: (id) => ({ pegs: pegsOfId(id), turns: 0 }),
  apply: applyMoves,
  outcome: ({ pegs, turns }) => ({ status: isWon(pegs) ? 'won' : 'playing', score: turns }),
  effort: ({ turns }) => turns,
  grid: ({ pegs }) => ({ width: SIDE, height: SIDE, cells: pegs }),
  facts: ({ pegs }) => ({ finishedQuadrants: finishedQuadrants(pegs) }),
  text: ({ pegs }) => idOfPegs(pegs).replace(/.{4}(?!$)/g, '$&\n'),
  describe,
  narrate,
  loadEngine: async () => (await import('./engine')).engine,
}
