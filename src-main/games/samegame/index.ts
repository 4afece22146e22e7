import { moveOfCell } from '@shared/cells'
import type { SAMEGAME_QUERIES } from '@shared/games/samegame/queries'
import type { Region } from '@shared/games/samegame/region'
import type { Game, QueryAnswerers } from '../contract'
import { cellOfMove } from '../moves'
import { isBoardList, readBoardList } from './board-list/read-list'
import { boardText, describe, narrate } from './description'
import { plainId, readId } from './id'
import { LESSONS } from './lessons'
import {
  FIELDS,
  generationProblems,
  ignoredText,
  paramsOfValues,
  PRESETS,
  printParams,
  readGenerationParams,
  readParams,
  valuesOfParams,
} from './params'
import { allRegions, countColours, countTiles, EMPTY, regionAt } from './regions'
import { apply, outcome, start, type Position } from './rules'
import { regionPoints } from './scoring'
import { readTathamSave } from './tatham-save'

export const samegame: Game<Position> = {
  info: {
    name: 'samegame',
    title: 'samegame.title',
    fields: FIELDS,
    presets: PRESETS,
    defaultParams: '10x5c3s2',
    score: { label: 'samegame.score', better: 'higher' },
    effortKind: 'move',
    goals: [
      { name: 'clear', label: 'samegame.goalClear', measure: 'score', valueLabel: 'samegame.reachableScore' },
      {
        name: 'score',
        label: 'samegame.goalScore',
        measure: 'score',
        valueOnly: true,
        valueLabel: 'samegame.reachableScore',
      },
    ],
    target: { goal: 'score', label: 'targets.engine' },
  },
  params: {
    parse: (text) => valuesOfParams(readGenerationParams(text)),
    parseOfId: (text) => valuesOfParams(readParams(text)),
    print: (values) => printParams(paramsOfValues(values)),
    problems: (values) => generationProblems(paramsOfValues(values)),
    ofId: (id) => printParams(readId(id).params),
    ignoredText,
  },
  start,
  apply,
  outcome,
  effort: (position) => position.moves,
  steps: ({ grid }) => allRegions(grid).map(([cell]) => [moveOfCell(cell, grid.width)]),
  placeOf: ({ grid }, [move]) => ({ piece: regionAt(grid, cellOfMove(move, grid)!), destination: [] }),
  grid: (position) => position.grid,
  facts,
  text: boardText,
  describe,
  narrate: (before, _moves, after) => narrate(before, after),
  queries: { 'samegame.region': region } satisfies QueryAnswerers<Position, keyof typeof SAMEGAME_QUERIES>,
  defaultGoal: (params) => (readParams(params).tournament ? 'score' : undefined),
  readForeignSave: readTathamSave,
  plainId,
  boardLists: { recognise: isBoardList, read: readBoardList },
  lessons: LESSONS,
  loadEngine: async () => (await import('./engine')).engine,
  loadDailyMaker: async () => (await import('./daily')).makeDailyBoard,
}

/** The tiles left in all, and as `colour1`, `colour2`… */
function facts({ grid, params }: Position): Record<string, number> {
  const byColour = countColours(grid)
    .slice(1, params.colours + 1)
    .map((count, index) => [`colour${index + 1}`, count])
  return { tiles: countTiles(grid), ...Object.fromEntries(byColour) }
}

function region({ grid, params }: Position, { cell }: { cell: number }): Region {
  const cells = cell in grid.cells ? regionAt(grid, cell) : []
  return { cells, colour: grid.cells[cell] ?? EMPTY, points: regionPoints(cells.length, params) }
}
