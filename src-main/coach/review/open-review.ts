import type { Goal } from '@shared/game'
import type { Review } from '@shared/review'
import type { Jobs } from '../../jobs/jobs'
import { Timeline } from '../../session/timeline'
import type { Analyser } from '../analyser'
import { positionAt } from '../position'
import { seatToCoach } from '../rewind'
import { coverageOf, worstSteps, type Finding } from './findings'
import { recommendsLine } from './judgement'
import type { Mistake } from './mistake'
import { ReviewedLine, type Knowledge } from './reviewed-line'
import { searchLine, type LineSearch } from './search-line'
import { findStepReason, type StepReason } from './step-reason'

/** The review of one play for one goal. It keeps what it has found while the line changes. */
export class OpenReview {
  private line?: ReviewedLine
  private updates = 0
  private readonly knowledge = new Map<string, Knowledge>()
  /** By `nameOf` the mistake. An entry without a reason means that the engine has none. */
  private readonly reasons = new Map<string, StepReason | undefined>()
  private readonly reported = new Set<string>()
  /** Fixed, so that the graph does not turn over with each move. */
  private readonly seat?: number

  constructor(
    private readonly jobs: Jobs,
    private readonly analyser: Analyser,
    private readonly live: Timeline,
    readonly goal: Goal,
  ) {
    this.seat = live.game.info.seats && seatToCoach(live)
  }

  /** Judges the play's current line, as far as the time goes. */
  async update(search: Omit<LineSearch, 'afterRound'>): Promise<void> {
    const { game, record, history } = this.live
    const update = ++this.updates
    // A copy, since the player may go on playing meanwhile.
    const timeline = await Timeline.open(game, { ...record }, [...history.steps])
    const line = await ReviewedLine.read(timeline, this.goal, this.knowledge)
    if (update !== this.updates) return
    this.line = line
    search.onProgress()
    await searchLine(this.analyser, line, { ...search, afterRound: () => this.findReasons(line, search) })
  }

  summary(running: boolean): Review | undefined {
    const { line, seat } = this
    if (!line) return undefined
    const mistakes = worstSteps(line).map((found) => ({
      ...found,
      reason: this.reasons.get(nameOf(line, found))?.sentence,
    }))
    return { ...coverageOf(line, seat), seat, mistakes, running }
  }

  /** The listed mistake at `ply`. */
  mistakeAt(ply: number): { mistake: Mistake; reason(): StepReason | undefined } | undefined {
    const { line } = this
    const found = line && worstSteps(line).find((finding) => finding.ply === ply)
    return found && { mistake: mistakeOf(line, found), reason: () => this.reasons.get(nameOf(line, found)) }
  }

  /** The listed mistakes that a person chose and that have a better step, each given only once. */
  takeNewMistakes(): Mistake[] {
    const { line } = this
    if (!line) return []
    const fresh = worstSteps(line).filter((found) => {
      const [before, after] = line.positions.slice(found.step)
      const judgement = line.judgement(found.step)
      return (
        (judgement?.fatal || judgement?.cost) &&
        recommendsLine(this.goal, before.known.analysis) &&
        line.timeline.history.sources(after.ply - 1, after.ply).has('player') &&
        !this.reported.has(nameOf(line, found))
      )
    })
    for (const found of fresh) this.reported.add(nameOf(line, found))
    return fresh.map((found) => mistakeOf(line, found))
  }

  private async findReasons(line: ReviewedLine, search: Pick<LineSearch, 'signal' | 'onProgress'>): Promise<void> {
    for (const found of worstSteps(line)) {
      const name = nameOf(line, found)
      if (this.reasons.has(name) || search.signal.aborted) continue
      const { position, played, goal, best } = mistakeOf(line, found)
      const step = { moves: played, goal, before: best, after: line.positions[found.step + 1].known.analysis }
      const reason = await findStepReason(this.jobs, position, step, search.signal)
      if (!search.signal.aborted) this.reasons.set(name, reason)
      search.onProgress()
    }
  }
}

function nameOf({ positions }: ReviewedLine, { step, kind }: Finding): string {
  return `${positions[step].key} ${positions[step + 1].key} ${kind}`
}

function mistakeOf(line: ReviewedLine, { step, ply, kind, cost }: Finding): Mistake {
  return {
    position: positionAt(line.timeline, ply),
    goal: line.goal.name,
    played: line.played(step),
    best: line.positions[step].known.analysis,
    fatal: kind === 'threwWin',
    cost,
  }
}
