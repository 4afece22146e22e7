import type { Explanation, Hint } from '@shared/coach'
import type { Goal, Verdict } from '@shared/game'
import { msg, sentences, type Label } from '@shared/messages'
import type { PlayUpdate } from '@shared/play'
import { api } from '../../bridge'
import { helpBetweenPeople } from '../../state/preferences.svelte'
import { setting, type Setting } from '../../state/settings.svelte'
import type { GameSession } from '../game-session.svelte'
import type { Playback } from '../playback.svelte'
import { ReasonDisplay } from './reason-display'
import { chanceOf, LOSS_REMARK, remarkOnHint, remarkOnRewind, remarkOnSolve, type Remark } from './wording'

/** A remark and what goes with it. It holds only for its version of the session, unless it says otherwise. */
interface Said {
  remark: Remark
  version: number
  hint?: Hint
  explanation?: Explanation
  whilePlaying?: boolean
  /** It still holds after moves that do not count. */
  whileWalking?: boolean
  /** The winnability light said it, unasked. */
  byLight?: boolean
}

/** What the coach is doing and saying in one session. */
export class Coach {
  /** Says what is being searched for, while a search runs. */
  thinking = $state<Label>()
  verdict = $state<Verdict | 'checking'>('checking')
  /** The estimate that goes with an unknown `verdict`, against an opponent. */
  chance = $state<number>()
  readonly showsWinnability: Setting<boolean>
  readonly goals: Goal[]
  /** By a board's default goal: boards with different defaults remember the player's choice apart. */
  private readonly goalSettings: Record<string, Setting<string>>
  private readonly display: ReasonDisplay
  private said = $state.raw<Said>()
  private effort: number
  private hasJustMoved = false
  /** Rises whenever an explanation that is being searched for would no longer be wanted. */
  private topic = 0
  private questions = 0
  private winnabilityChecks = 0

  constructor(
    readonly session: GameSession,
    private readonly playback: Playback,
  ) {
    const { name, goals } = session.info
    this.goals = goals.filter((goal) => !goal.uncoached)
    this.goalSettings = Object.fromEntries(
      goals.map((goal, index) => [goal.name, setting(index ? `${name}.${goal.name}Goal` : `${name}.goal`, goal.name)]),
    )
    this.showsWinnability = setting(`${name}.light`, false)
    this.display = new ReasonDisplay(session)
    this.effort = session.state.effort
    session.onUpdate((update) => this.follow(update))
  }

  private get goalName(): Setting<string> {
    return this.goalSettings[this.session.header.defaultGoal]
  }

  get goal(): Goal {
    return this.goals.find(({ name }) => name === this.goalName.value) ?? this.goals[0]
  }

  set goal({ name }: Goal) {
    this.goalName.value = name
    this.dismiss()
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
    return this.current?.remark
  }

  get explanation(): Explanation | undefined {
    return this.current?.explanation
  }

  /** Whether the reason given has more to it than marks on the present board. */
  get canShowWhy(): boolean {
    return Boolean(this.explanation?.grid ?? this.explanation?.phases.length)
  }

  private get current(): Said | undefined {
    const { said } = this
    const holds = said?.version === this.session.state.version || (said?.whilePlaying && this.playback.playing)
    return holds ? said : undefined
  }

  /** Tells a little more each time, and makes the move once it is shown. */
  async hint(): Promise<void> {
    const { session } = this
    // A move that was typed just before may end the hint that is shown.
    if (session.awaitsReply) await session.act(async () => {})
    if (session.suggestion) return this.takeSuggestion()
    if (this.thinking) return
    const shown = this.current?.hint
    await this.askForHint(shown?.stages.length ? shown : undefined)
  }

  async takeSuggestion(): Promise<void> {
    const { session } = this
    const moves = session.suggestion?.moves
    session.suggestion = undefined
    if (moves) await session.act((at) => api.coach.takeSuggestion({ ...at, moves }))
  }

  /** Answers whether there is now a line being played. */
  async solve(): Promise<boolean> {
    const { session, goal } = this
    const solved = await this.think('coach.solving', () => api.coach.solve({ session: session.id, goal: goal.name }))
    if (!solved) return false
    const isLoss = solved.verdict === 'lost' && !solved.suggestion
    this.show({ remark: remarkOnSolve(goal, solved), whilePlaying: solved.plays, whileWalking: isLoss })
    session.suggestion = solved.suggestion
    if (isLoss) void this.explainLoss()
    if (solved.plays) void this.playback.play()
    return solved.plays
  }

  async rewind(): Promise<void> {
    const { session } = this
    const rewound = await this.think('coach.lookingBack', () => api.coach.rewind({ session: session.id }))
    if (!rewound || rewound.found === 'stopped') return
    this.show({ remark: remarkOnRewind(rewound, session.info.effortKind) })
    if (rewound.found === 'none' || rewound.lostPly !== undefined) await this.explainLoss(rewound.lostPly)
  }

  toggleWinnability(): void {
    this.showsWinnability.value = !this.showsWinnability.value
    if (this.current?.byLight) this.dismiss()
  }

  /** Also says why the game is lost, or what the last move did, unless the coach has something else to say. */
  async checkWinnability(): Promise<void> {
    const { session, goal } = this
    const check = ++this.winnabilityChecks
    const { effort } = session.state
    this.verdict = 'checking'
    const { verdict, value } = await api.coach.winnability({ session: session.id })
    if (check !== this.winnabilityChecks) return
    this.verdict = verdict
    this.chance = goal.measure === 'advantage' && value !== undefined ? chanceOf(value) : undefined

    if (session.state.effort !== effort || !this.mayRemarkUnasked) return
    if (verdict === 'lost') {
      this.show({ remark: LOSS_REMARK, whileWalking: true, byLight: true })
      await this.explainLoss()
    } else if (this.hasJustMoved) await this.explainLastMove()
  }

  showWhy(): void {
    if (this.explanation) void this.display.play(this.explanation)
  }

  /** Takes the hint and the remark away, and drops any question that is still being answered. */
  dismiss(): void {
    void api.coach.dismiss()
    this.questions++
    this.clear()
    this.thinking = this.session.suggestion = undefined
  }

  private get mayRemarkUnasked(): boolean {
    const isBusy = this.thinking ?? this.current ?? this.session.suggestion
    return (
      this.showsWinnability.value && this.mayAdvise && !isBusy && !this.session.isRetrying && !this.playback.playing
    )
  }

  /** Asks for the stage after the one `shown`, or for the last stage again. */
  private async askForHint(shown?: Hint): Promise<void> {
    const { session, goal } = this
    const told = shown?.stage ? shown.stages.indexOf(shown.stage) + 1 : 0
    // Later stages are ready, so they need no word about thinking.
    const hint = await this.think(shown ? undefined : 'coach.lookingForHint', () =>
      api.coach.hint({ session: session.id, goal: goal.name, told, despiteLoss: shown !== undefined }),
    )
    if (!hint) return
    this.show({ remark: remarkOnHint(goal, hint, session.info.effortKind), hint, whileWalking: true })
    session.suggestion = hint.suggestion
    if (hint.verdict === 'lost' && !hint.stage) await this.explainLoss()
  }

  /** Adds the reason to the remark, when it comes. `laterPly` is for a loss that has been taken back. */
  private async explainLoss(laterPly?: number): Promise<void> {
    const { session, topic } = this
    const explanation = await api.coach.explainLoss({ session: session.id, ply: laterPly })
    const said = this.current
    if (!explanation || !said || topic !== this.topic) return
    const { sentence } = explanation.reason
    const { effortKind } = session.info
    const why = laterPly === undefined ? sentence : msg('hints.afterNextMove', { effortKind, reason: sentence })
    this.show({ ...said, explanation, remark: { ...said.remark, text: sentences(said.remark.text, why) } })
  }

  private async explainLastMove(): Promise<void> {
    const { session, goal, topic } = this
    const explanation = await api.coach.explainLastMove({ session: session.id, goal: goal.name })
    if (!explanation || topic !== this.topic || !this.mayRemarkUnasked) return
    const title = msg('hints.lastMove', { effortKind: session.info.effortKind })
    this.show({ remark: { tone: 'info', title, text: explanation.reason.sentence }, explanation, byLight: true })
  }

  private show(said: Omit<Said, 'version'>): void {
    this.clear()
    this.said = { ...said, version: this.session.state.version }
    this.drawMarks()
    if (said.explanation?.playsAtOnce) this.showWhy()
  }

  /** Takes the remark away, with the marks that it made. */
  private clear(): void {
    const hadMarks = this.current?.hint ?? this.explanation
    this.topic++
    this.display.stop()
    this.said = undefined
    if (hadMarks) this.drawMarks(true)
  }

  /** Others' marks are left alone by a remark that has none. */
  private drawMarks(erasing = false): void {
    const { hint, explanation } = this.current ?? {}
    if (!hint && !explanation && !erasing) return
    const { session } = this
    session.marks = { ...session.marks, highlighted: hint?.idea?.cells ?? hint?.piece, destination: hint?.destination }
    this.display.mark(explanation)
  }

  /** Carries a hint or a reason over moves that do not count. */
  private follow(update: PlayUpdate): void {
    const { said } = this
    const { effort, version } = update.state
    const cause = 'cause' in update ? update.cause : 'seek'
    const isWalk = cause !== 'seek' && effort === this.effort
    this.effort = effort
    if (!isWalk) {
      this.topic++
      this.hasJustMoved = cause === 'move'
    } else if (said?.whileWalking && said.version === version - 1) {
      this.said = { ...said, version }
      this.drawMarks()
      // The walk to the move is now another.
      if (said.hint?.stage === 'move') void this.askForHint(said.hint)
    }
  }

  /** Gives nothing if the question was overtaken by another, or by a move. */
  private async think<Answer extends { version: number }>(
    about: Label | undefined,
    ask: () => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const question = ++this.questions
    this.playback.pause()
    this.thinking = about
    if (about) this.clear()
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
