import type { Region } from '@shared/games/samegame/region'
import type { Game } from '../contract'
import { readId } from './id'
import {
  dealingProblems,
  FIELDS,
  ignoredText,
  paramsOfValues,
  PRESETS,
  printParams,
  readDealableParams,
  readParams,
  valuesOfParams,
} from './params'
import { countColours, countTiles, EMPTY, regionAt } from './regions'
import { apply, outcome, start, type Position } from './rules'
import { regionPoints } from './scoring'
import { readTathamSave } from './tatham-save'
import { boardText, describe, narrate } from './words'

export const samegame: Game<Position> = {
  info: {
    name: 'samegame',
    title: 'Same Game',
    fields: FIELDS,
    presets: PRESETS,
    defaultParams: '10x5c3s2',
    score: { label: 'Score', better: 'higher' },
    effortUnit: ['move', 'moves'],
    goals: [
      { name: 'clear', label: 'Clear the board', measure: 'score', valueLabel: 'Reachable score' },
      { name: 'score', label: 'Highest score', measure: 'score', valueOnly: true, valueLabel: 'Reachable score' },
    ],
  },
  params: {
    parse: (text) => valuesOfParams(readDealableParams(text)),
    parseOfId: (text) => valuesOfParams(readParams(text)),
    print: (values) => printParams(paramsOfValues(values)),
    problems: (values) => dealingProblems(paramsOfValues(values)),
    ofId: (id) => printParams(readId(id).params),
    ignoredText,
  },
  start,
  apply,
  outcome,
  effort: (position) => position.moves,
  grid: (position) => position.grid,
  facts,
  text: boardText,
  describe,
  narrate: (before, _moves, after) => narrate(before, after),
  queries: { region },
  readForeignSave: readTathamSave,
  loadEngine: async () => (await import('./engine')).engine,
}

/** The tiles left in all, and as `colour1`, `colour2`… */
function facts({ grid, params }: Position): Record<string, number> {
  const byColour = countColours(grid)
    .slice(1, params.colours + 1)
    .map((count, index) => [`colour${index + 1}`, count])
  return { tiles: countTiles(grid), ...Object.fromEntries(byColour) }
}

function region({ grid, params }: Position, [cell]: readonly number[]): Region {
  const cells = cell in grid.cells ? regionAt(grid, cell) : []
  return { cells, colour: grid.cells[cell] ?? EMPTY, points: regionPoints(cells.length, params) }
}
