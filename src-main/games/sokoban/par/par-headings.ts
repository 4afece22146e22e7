// In a pack file, a par is an ordinary solution under a heading such as "Par for moves (proven)".
import { countsOf, METRICS, type Metric } from '@shared/games/sokoban/metric'
import type { ParsedSolution } from '../formats/parsed'
import type { Solution } from '../search/solution'
import type { FoundPar } from './par-solutions'

const PREFIX = 'Par for '
const POSITIONS = /^Solver positions: (\d+)$/m

export function isParSolution({ title }: ParsedSolution): boolean {
  return title.startsWith(PREFIX)
}

export function readPar(solutions: ParsedSolution[]): FoundPar | undefined {
  const headed = solutions.filter(isParSolution)
  const [moves, pushes] = METRICS.map((metric): Solution | undefined => {
    const found = headed.find(({ title }) => title.includes(metric))
    return found && { lurd: found.lurd, proven: found.title.includes(claim(metric, true)) }
  })
  if (!moves || !pushes) return undefined
  const positions = POSITIONS.exec(headed[0].notes)?.[1]
  return { solutions: { moves, pushes }, positions: positions === undefined ? undefined : Number(positions) }
}

export function writePar({ solutions, positions }: FoundPar): ParsedSolution[] {
  return [...Map.groupBy(METRICS, (metric) => solutions[metric].lurd)].map(([lurd, metrics], index) => ({
    title: PREFIX + metrics.map((metric) => claim(metric, solutions[metric].proven)).join(' and '),
    notes: index === 0 && positions !== undefined ? `Solver positions: ${positions}` : '',
    lurd,
    ...countsOf(lurd),
  }))
}

function claim(metric: Metric, proven: boolean): string {
  return `${metric} (${proven ? 'proven' : 'best found'})`
}
