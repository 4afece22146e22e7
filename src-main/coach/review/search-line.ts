import { betterAnalysis } from '../../games/analysis'
import type { Analyser } from '../analyser'
import type { LinePosition, ReviewedLine } from './reviewed-line'

const FIRST_SECONDS = { least: 0.1, most: 0.6 }
const ROUND_GROWTH = 3

export interface LineSearch {
  /** For all positions together. */
  seconds: number
  /** Once every step is judged, gives the estimates one longer search. */
  refine: boolean
  signal: AbortSignal
  onProgress(): void
  afterRound(): Promise<void>
}

/**
 * Analyses a line from its end to its start, so that each position is given the line found after it. While there is
 * time, it goes round again with longer for the steps that are not judged.
 */
export async function searchLine(analyser: Analyser, line: ReviewedLine, search: LineSearch): Promise<void> {
  const { timeline, goal, positions, stepCount } = line
  const { signal } = search
  const deadline = performance.now() + search.seconds * 1000
  const secondsLeft = (): number => (signal.aborted ? 0 : (deadline - performance.now()) / 1000)
  const isOpen = ({ known: { analysis } }: LinePosition): boolean =>
    !analysis.proven && (analysis.verdict !== 'lost' || Boolean(goal.valueOnly))

  /** Searches each of `wanted` that has not had as long before. */
  async function round(wanted: Set<LinePosition>, seconds: number): Promise<void> {
    for (let index = stepCount; index >= 0 && secondsLeft() > 0; index--) {
      const position = positions[index]
      const { known, ply } = position
      if (index < stepCount) line.learnFromNext(index)
      if (!wanted.has(position) || !isOpen(position) || known.seconds >= seconds) continue
      const allowed = Math.max(FIRST_SECONDS.least, Math.min(seconds, secondsLeft()))
      const found = await analyser.analyse(timeline, ply, { goal, seconds: allowed, known: known.analysis, signal })
      if (signal.aborted) return
      known.analysis = betterAnalysis(goal, found, known.analysis)
      known.seconds = Math.max(known.seconds, allowed)
      search.onProgress()
    }
    for (let step = 0; step < stepCount; step++) line.teachNext(step)
    await search.afterRound()
  }

  /** The open positions on either side of each step that `isWanted`. A proven win needs no more search to be judged. */
  function around(isWanted: (step: number) => boolean, withWins: boolean): Set<LinePosition> {
    const pairs = Array.from({ length: stepCount }, (_, step) => {
      const outcome = line.outcomeOf(step)
      return outcome && isWanted(step) ? [positions[step], outcome] : []
    })
    const isWin = ({ known }: LinePosition): boolean => known.seconds > 0 && known.analysis.verdict === 'winnable'
    return new Set(pairs.flat().filter((position) => isOpen(position) && (withWins || !isWin(position))))
  }

  if (stepCount === 0) return
  const unjudged = (): Set<LinePosition> => around((step) => !line.judgement(step), false)
  if (search.refine && unjudged().size === 0) {
    const estimates = around((step) => !line.judgement(step)?.exact, true)
    const least = Math.min(...Array.from(estimates, ({ known }) => known.seconds))
    await round(estimates, Math.max(FIRST_SECONDS.least, least * ROUND_GROWTH))
  }
  let seconds = Math.min(FIRST_SECONDS.most, Math.max(FIRST_SECONDS.least, search.seconds / 2 / positions.length))
  await round(new Set(positions.filter(({ known }) => known.seconds === 0)), seconds)
  while (secondsLeft() > 0 && seconds < search.seconds && unjudged().size > 0) {
    seconds *= ROUND_GROWTH
    await round(unjudged(), seconds)
  }
}
