import { InputError, quoted } from '@shared/errors'
import type { GameInfo } from '@shared/game'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import {
  LEVEL_FAMILIES,
  LEVEL_FAMILY_LABELS,
  LEVEL_GRADE_LABELS,
  LEVEL_GRADES,
  parseLevelKind,
} from '@shared/games/sokoban/generation'
import { arrangementOf, isReversePlay } from '@shared/games/sokoban/play'
import { BOX } from '@shared/games/sokoban/squares'
import { msg, type Label } from '@shared/messages'
import type { Game, Params } from '../contract'
import { describePosition, narrateMoves } from './description'
import { queries } from './queries'
import { arranged } from './rules/arrangement'
import { walkTo } from './rules/gestures'
import { positionOfId, roomCells, type Position } from './rules/position'
import { applyEitherWay, isWon, reversed } from './rules/reverse'
import { legalSteps, placeOfStep } from './rules/steps'

const ANY_FAMILY = 'any'
const GRADES = LEVEL_GRADES.map((value) => ({ value, label: LEVEL_GRADE_LABELS[value] }))
const FAMILIES: { value: string; label: Label }[] = [
  { value: ANY_FAMILY, label: 'sokobanGame.anyFamily' },
  ...LEVEL_FAMILIES.map((value) => ({ value, label: LEVEL_FAMILY_LABELS[value] })),
]

const info: GameInfo = {
  name: 'sokoban',
  title: 'sokobanGame.title',
  fields: [
    { kind: 'choice', name: 'grade', label: 'sokobanGame.grade', options: GRADES },
    { kind: 'choice', name: 'family', label: 'sokobanGame.family', options: FAMILIES },
  ],
  presets: GRADES.map(({ value, label }) => ({ label, params: value })),
  defaultParams: 'easy',
  score: { label: 'sokobanGame.score', better: 'lower' },
  effortKind: 'push',
  pieces: 'boxes',
  goals: [
    { name: 'win', label: 'sokobanGame.goalWin', measure: 'distance', valueLabel: 'sokobanGame.pushesToWin' },
    {
      name: 'pushes',
      label: 'sokobanGame.goalPushes',
      measure: 'distance',
      valueLabel: 'sokobanGame.pushesToWin',
      uncoached: true,
    },
    {
      name: 'moves',
      label: 'sokobanGame.goalMoves',
      measure: 'distance',
      valueLabel: 'sokobanGame.movesToWin',
      countsEveryMove: true,
      uncoached: true,
    },
  ],
}

const IN_REVERSE: Partial<GameInfo> = {
  effortKind: 'pull',
  goals: info.goals.map((goal) => (goal.countsEveryMove ? goal : { ...goal, valueLabel: 'sokobanGame.pullsToWin' })),
}

const params: Params = {
  parse(text) {
    const kind = parseLevelKind(text)
    if (kind) return { grade: kind.grade, family: kind.family ?? ANY_FAMILY }
    throw new InputError(msg('sokoban.badGrade', { text: quoted(text) }))
  },
  print: ({ grade, family = ANY_FAMILY }) => (family === ANY_FAMILY ? String(grade) : `${grade}-${family}`),
  problems: () => ({}),
  // A true grade takes a search, so the number of boxes stands in for it.
  ofId(id) {
    const boxes = roomCells(positionOfId(id), BOX).length
    return boxes <= 3 ? 'easy' : boxes === 4 ? 'medium' : 'hard'
  },
}

export const sokoban: Game<Position> = {
  info,
  params,
  start(id, setup) {
    const start = isReversePlay(setup) ? reversed(positionOfId(id)) : positionOfId(id)
    const arrangement = arrangementOf(setup)
    return arrangement ? arranged(start, arrangement) : start
  },
  apply: applyEitherWay,
  outcome: (position) => ({ status: isWon(position) ? 'won' : 'playing', score: position.moves }),
  effort: (position) => position.pushes,
  steps: legalSteps,
  placeOf: placeOfStep,
  rejoin: walkTo,
  grid: ({ width, height, cells }) => ({ width, height, cells }),
  facts: ({ moves, pushes, loose }) => ({ moves, pushes, loose }),
  text: (position) => rowsOfGrid(position).join('\n'),
  describe: describePosition,
  narrate: narrateMoves,
  queries,
  slowQueries: ['sokoban.reach', 'sokoban.warnings', 'sokoban.boxPath'],
  infoChanges: (setup) => (isReversePlay(setup) ? IN_REVERSE : undefined),
  loadEngine: async () => (await import('./engine')).engine,
  loadDailyMaker: async () => (await import('./daily')).makeDailyBoard,
}
