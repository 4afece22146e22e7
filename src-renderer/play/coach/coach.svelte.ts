import type { Advice } from '@shared/coach'
import type { Goal, Verdict } from '@shared/game'
import type { Label } from '@shared/messages'
import { api } from '../../bridge'
import { helpBetweenPeople } from '../../state/preferences.svelte'
import { setting, type Setting } from '../../state/settings.svelte'
import type { GameSession } from '../game-session.svelte'
import type { Playback } from '../playback.svelte'
import { remarkOnAdvice, remarkOnRewind, type Remark } from './wording'

/** What the coach is doing and saying in one session. */
export class Coach {
  /** Says what is being searched for, while a search runs. */
  thinking = $state<Label>()
  verdict = $state<Verdict | 'checking'>('checking')
  readonly showsWinnability: Setting<boolean>
  readonly goals: Goal[]
  private readonly goalName: Setting<string>
  /** A remark holds only until the session changes, or for as long as Solve's line plays. */
  private said = $state.raw<{ remark: Remark; version: number; whilePlaying?: boolean }>()
  private questions = 0
  private winnabilityChecks = 0

  constructor(
    readonly session: GameSession,
    private readonly playback: Playback,
  ) {
    const { name, goals } = session.info
    this.goals = goals.filter((goal) => !goal.uncoached)
    const { defaultGoal } = session.header
    // Boards with a default of their own remember the player's choice apart.
    this.goalName = setting(defaultGoal === goals[0].name ? `${name}.goal` : `${name}.${defaultGoal}Goal`, defaultGoal)
    this.showsWinnability = setting(`${name}.light`, false)
  }

  get goal(): Goal {
    return this.goals.find(({ name }) => name === this.goalName.value) ?? this.goals[0]
  }

  set goal({ name }: Goal) {
    this.goalName.value = name
    this.session.suggestion = undefined
  }

  get betweenPeople(): boolean {
    return (this.session.header.setup.seats ?? []).filter((seat) => seat.strength === 0).length > 1
  }

  /** Why no help may be given in the game as it stands, if none may. */
  get whyNoHelp(): Label | undefined {
    const { watching, coachable } = this.session.header
    if (watching) return 'disabled.watching'
    if (!coachable) return 'disabled.notCoachable'
    return this.betweenPeople && !helpBetweenPeople.value ? 'disabled.betweenPeople' : undefined
  }

  /** Why no move may be suggested now, if none may. */
  get whyNoAdvice(): Label | undefined {
    if (this.session.state.status !== 'playing') return this.whyNoHelp ?? 'disabled.gameOver'
    return this.whyNoHelp ?? (this.session.seatToMove?.strength ? 'disabled.computersTurn' : undefined)
  }

  get mayHelp(): boolean {
    return !this.whyNoHelp
  }

  get mayAdvise(): boolean {
    return !this.whyNoAdvice
  }

  get remark(): Remark | undefined {
    const { said } = this
    return said && (said.version === this.session.state.version || (said.whilePlaying && this.playback.playing))
      ? said.remark
      : undefined
  }

  /** Shows the next move, or makes it if it is already shown. */
  async hint(): Promise<void> {
    const { session, goal } = this
    if (session.suggestion) return this.takeSuggestion()
    if (this.thinking) return
    const advice = await this.think('coach.lookingForHint', () =>
      api.coach.hint({ session: session.id, goal: goal.name }),
    )
    if (advice) this.show(advice, 'hint')
  }

  async takeSuggestion(): Promise<void> {
    const { session } = this
    const moves = session.suggestion?.moves
    session.suggestion = undefined
    if (moves) await session.act((at) => api.coach.takeSuggestion({ ...at, moves }))
  }

  /** Answers whether there is now a line to play. */
  async solve(): Promise<boolean> {
    const { session, goal } = this
    const advice = await this.think('coach.solving', () => api.coach.solve({ session: session.id, goal: goal.name }))
    if (!advice) return false
    this.show(advice, 'solve')
    if (!advice.suggestion || session.info.seats) return false
    this.said &&= { ...this.said, whilePlaying: true }
    void this.playback.play()
    return true
  }

  async rewind(): Promise<void> {
    const { session } = this
    const rewound = await this.think('coach.lookingBack', () => api.coach.rewind({ session: session.id }))
    if (!rewound || (rewound.found === 'none' && !rewound.certain)) return
    this.say(remarkOnRewind(rewound, session.info.effortKind), rewound.version)
  }

  async checkWinnability(): Promise<void> {
    const check = ++this.winnabilityChecks
    this.verdict = 'checking'
    const { verdict } = await api.coach.winnability({ session: this.session.id })
    if (check === this.winnabilityChecks) this.verdict = verdict
  }

  /** Takes the hint and the remark away, and drops any question that is still being answered. */
  dismiss(): void {
    if (this.thinking) void api.coach.stop({ purpose: 'advice' })
    this.questions++
    this.thinking = this.said = this.session.suggestion = undefined
  }

  say(remark: Remark, version = this.session.state.version): void {
    this.said = { remark, version }
  }

  private show(advice: Advice, asked: 'hint' | 'solve'): void {
    this.session.suggestion = advice.suggestion
    this.say(remarkOnAdvice(this.goal, advice, asked), advice.version)
  }

  /** Gives nothing if the question was overtaken by another, or by a move. */
  private async think<Answer extends { version: number }>(
    about: Label,
    ask: () => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const question = ++this.questions
    this.playback.pause()
    this.thinking = about
    try {
      await this.session.act(async () => {})
      if (question !== this.questions) return undefined
      const answer = await ask()
      await this.session.reach(answer.version)
      return question === this.questions && answer.version === this.session.state.version ? answer : undefined
    } finally {
      if (question === this.questions) this.thinking = undefined
    }
  }
}
