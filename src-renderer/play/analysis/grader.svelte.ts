import type { Grading } from '@shared/grades'
import { api, on } from '../../bridge'
import type { Coach } from '../coach/coach.svelte'

/** A search starts only at a pause in the play. */
const SETTLE_MS = 150

/** Keeps the position on screen graded, for as long as the calling component is mounted. */
export class Grader {
  thinking = $state(false)
  private latest = $state.raw<Grading>()
  private questions = 0

  constructor(private readonly coach: Coach) {
    const { session } = coach
    $effect(() =>
      on('gradingProgress', ({ session: id, grading }) => {
        if (id === session.id && this.thinking) this.latest = grading
      }),
    )
    $effect(() => {
      void [session.state, coach.goal]
      if (!this.hasStepsToGrade) return
      this.thinking = true
      const timer = setTimeout(() => this.think({ longer: false }), SETTLE_MS)
      return () => {
        clearTimeout(timer)
        this.stop()
        this.questions++
        this.thinking = false
        this.latest = undefined
      }
    })
    $effect(() => {
      session.grades = this.grading?.steps ?? []
      return () => (session.grades = [])
    })
  }

  get grading(): Grading | undefined {
    return this.latest?.version === this.coach.session.state.version ? this.latest : undefined
  }

  /** The computer is left all the processor's time for its own turn. */
  get hasStepsToGrade(): boolean {
    const { session } = this.coach
    return session.state.status === 'playing' && !session.computerThinksIn(session.state)
  }

  thinkLonger(): Promise<void> {
    return this.think({ longer: true })
  }

  /** Keeps the grades so far. */
  stop(): void {
    void api.analysis.stop({ purpose: 'grades' })
  }

  private async think({ longer }: { longer: boolean }): Promise<void> {
    const { session, goal } = this.coach
    const question = ++this.questions
    this.thinking = true
    try {
      const { version } = session.state
      const grading = await api.analysis.grade({ session: session.id, version, goal: goal.name, longer })
      if (question === this.questions) this.latest = grading
    } finally {
      if (question === this.questions) this.thinking = false
    }
  }
}
