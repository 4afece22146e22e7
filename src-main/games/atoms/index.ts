import { moveOfCell } from '@shared/cells'
import type { GameInfo, Outcome } from '@shared/game'
import { countAtoms, isOpenTo } from '@shared/games/atoms/board'
import { COMPUTER_PLAYERS, opponentOf, OPPONENTS } from '@shared/games/atoms/opponents'
import { seatsAgainst } from '@shared/seats'
import type { Game } from '../contract'
import { cellOfMove } from '../moves'
import { boardText, describe, narrate } from './description'
import { ladderStage } from './ladder-stage'
import { FORCED_WINS, LESSONS } from './lessons'
import { FIELDS, params } from './params'
import { applyMoves, type AtomsState, startState } from './rules'

const info: GameInfo = {
  name: 'atoms',
  title: 'atoms.title',
  fields: FIELDS,
  presets: [
    { label: 'atoms.presetClassic', params: '8x8p2' },
    { label: 'atoms.presetQuick', params: '5x5p2' },
    { label: 'atoms.presetWide', params: '9x6p2' },
    { label: 'atoms.presetThree', params: '8x8p3' },
    { label: 'atoms.presetFour', params: '10x10p4' },
    { label: 'atoms.presetSix', params: '12x12p6' },
  ],
  defaultParams: '8x8p2',
  score: { label: 'atoms.score', better: 'higher' },
  effortKind: 'move',
  goals: [{ name: 'win', label: 'atoms.goalWin', measure: 'advantage', valueLabel: 'atoms.advantage' }],
  seats: { countField: 'players', strengths: COMPUTER_PLAYERS },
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
  effort: ({ movesMade, openingMoves = 0 }) => movesMade - openingMoves,
  steps: ({ cells, width, turn }) =>
    [...cells.keys()].filter((cell) => isOpenTo(cells[cell], turn)).map((cell) => [moveOfCell(cell, width)]),
  placeOf: (state, [move]) => ({ piece: [cellOfMove(move, state)!], destination: [] }),
  grid: ({ width, height, cells }) => ({ width, height, cells }),
  facts: () => ({}),
  text: boardText,
  describe,
  narrate,
  firstSetup: { seats: seatsAgainst([], 2, OPPONENTS[0]) },
  // An opponent on the ladder must play alike on every machine.
  teamwork: ({ strength }) => (opponentOf(strength) ? 'alone' : 'together'),
  stageOfScores: ladderStage,
  lessons: LESSONS,
  forcedWins: FORCED_WINS,
  loadEngine: async () => (await import('./engine')).engine,
  loadDailyMaker: async () => (await import('./daily')).makeDailyBoard,
}
