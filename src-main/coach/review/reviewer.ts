import { EventEmitter } from 'node:events'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import type { RetryVerdict, Review } from '@shared/review'
import { goalOf } from '../../games/analysis'
import type { Jobs } from '../../jobs/jobs'
import { LatestTask } from '../../jobs/latest-task'
import type { GameSession } from '../../session/game-session'
import type { Sessions } from '../../session/sessions'
import type { Timeline } from '../../session/timeline'
import type { Analyser } from '../analyser'
import type { Mistake } from './mistake'
import { OpenReview } from './open-review'
import { Retry } from './retry'

const REVIEW_SECONDS = 20
const LONGER_SECONDS = 60
const PROGRESS_INTERVAL_MS = 100

interface ReviewerEvents {
  change: [session: GameSession, goal: string, review: Review]
  /** The people's mistakes, once they are judged. A review gives each only once. */
  mistakes: [session: GameSession, mistakes: Mistake[]]
  /** A review that was following the play has failed. */
  failure: [error: unknown]
}

interface Followed {
  session: GameSession
  timeline: Timeline
  review: OpenReview
  /** The `lineEndOf` the line that was judged last. */
  lineEnd: string
  retry?: Retry
}

/** Reviews a session's line, follows it as play goes on, and lets its mistakes be tried again. One review is open at a time. */
export class Reviewer extends EventEmitter<ReviewerEvents> {
  private followed?: Followed
  /** By goal. They outlive the panel, so that opening it again loses nothing. */
  private readonly reviewsOfTimeline = new WeakMap<Timeline, Map<string, OpenReview>>()
  private readonly latest = new LatestTask()
  private runs = 0

  constructor(
    sessions: Sessions,
    private readonly jobs: Jobs,
    private readonly analyser: Analyser,
  ) {
    super()
    sessions.on('update', (session) => this.follow(session))
    sessions.on('close', (session) => this.close(session))
  }

  /** Gives the review once it has finished, or has been stopped or overtaken. */
  open(session: GameSession, goalName: string): Promise<Review | undefined> {
    session.endRetry()
    const { timeline } = session
    const goal = goalOf(timeline.game, goalName)
    const reviews = this.reviewsOfTimeline.get(timeline) ?? new Map<string, OpenReview>()
    const review = reviews.get(goal.name) ?? new OpenReview(this.jobs, this.analyser, timeline, goal)
    this.reviewsOfTimeline.set(timeline, reviews.set(goal.name, review))
    this.followed = { session, timeline, review, lineEnd: lineEndOf(timeline) }
    return this.run(this.followed)
  }

  thinkLonger(session: GameSession): Promise<Review | undefined> {
    return this.run(this.followedIn(session), true)
  }

  stop(session: GameSession): void {
    if (this.followed?.session === session) this.latest.cancel('review')
  }

  close(session: GameSession): void {
    if (this.followed?.session !== session) return
    this.stop(session)
    this.latest.cancel('retry')
    this.followed = undefined
    session.endRetry()
  }

  async beginRetry(session: GameSession, ply: number): Promise<Retry> {
    const followed = this.followedIn(session)
    const found = followed.review.mistakeAt(ply)
    if (!found) throw new InputError(msg('review.mistakeGone'))
    const retry = new Retry(found.mistake, found.reason)
    await session.beginRetry(found.mistake.position.moves)
    return (followed.retry = retry)
  }

  retryIn(session: GameSession): Retry {
    const { retry } = this.followedIn(session)
    if (!retry || !session.retryMoves) throw new InputError(msg('play.changedMeanwhile'))
    return retry
  }

  judgeRetry(session: GameSession): Promise<RetryVerdict> {
    const retry = this.retryIn(session)
    return this.latest.run('retry', (signal) => retry.judge(this.jobs, session.retryMoves ?? [], signal))
  }

  private followedIn(session: GameSession): Followed {
    if (this.followed?.session !== session) throw new InputError(msg('play.changedMeanwhile'))
    return this.followed
  }

  private follow(session: GameSession): void {
    const { followed } = this
    if (followed?.session !== session) return
    if (session.ownTimeline !== followed.timeline) return this.close(session)
    const lineEnd = lineEndOf(followed.timeline)
    if (lineEnd === followed.lineEnd) return
    followed.lineEnd = lineEnd
    this.run(followed).catch((error: unknown) => this.emit('failure', error))
  }

  private run({ session, review }: Followed, longer = false): Promise<Review | undefined> {
    // Also while following, since Restart clears the mark.
    session.markHelped('review')
    const run = ++this.runs
    let timer: NodeJS.Timeout | undefined
    const publish = (running: boolean): Review | undefined => {
      clearTimeout(timer)
      timer = undefined
      const summary = review.summary(running)
      if (summary && run === this.runs) this.emit('change', session, review.goal.name, summary)
      return summary
    }
    const onProgress = (): unknown => (timer ??= setTimeout(publish, PROGRESS_INTERVAL_MS, true))

    return this.latest.run('review', async (signal) => {
      try {
        await review.update({ seconds: longer ? LONGER_SECONDS : REVIEW_SECONDS, refine: longer, signal, onProgress })
      } finally {
        publish(false)
      }
      const mistakes = run === this.runs ? review.takeNewMistakes() : []
      if (mistakes.length > 0) this.emit('mistakes', session, mistakes)
      return review.summary(false)
    })
  }
}

/** Names the position after the line's last move that counts, so that a walk does not start the review again. */
function lineEndOf(timeline: Timeline): string {
  const { game, history } = timeline
  const ply = timeline.plyOfEffort(game.effort(timeline.stateAt(history.line.length)))
  return `${history.stepBefore(ply)} ${ply}`
}
