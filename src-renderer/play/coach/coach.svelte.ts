import type { Advice } from '@shared/coach'
import type { Goal, Verdict } from '@shared/game'
import { api } from '../../bridge'
import { helpBetweenPeople } from '../../state/preferences.svelte'
import { setting, type Setting } from '../../state/settings.svelte'
import type { Playback } from '../playback.svelte'
import type { Table } from '../game-session.svelte'
import { remarkOnAdvice, remarkOnRewind, type Remark } from './wording'

/** What the coach is doing and saying at one table. */
export class Coach {
  thinking = $state<string>()
  verdict = $state<Verdict | 'checking'>('checking')
  readonly light: Setting<boolean>
  readonly goals: Goal[]
  private readonly goalName: Setting<string>
  /** A remark holds only until the table changes, or for as long as Solve's line plays. */
  private said = $state.raw<{ remark: Remark; version: number; whilePlaying?: boolean }>()
  private questions = 0
  private lightChecks = 0

  constructor(
    readonly table: Table,
    private readonly playback: Playback,
  ) {
    const { name, goals } = table.info
    this.goals = goals.filter((goal) => !goal.uncoached)
    this.goalName = setting(`${name}.goal`, goals[0].name)
    this.light = setting(`${name}.light`, false)
  }

  get goal(): Goal {
    return this.goals.find(({ name }) => name === this.goalName.value) ?? this.goals[0]
  }

  set goal({ name }: Goal) {
    this.goalName.value = name
    this.table.suggestion = undefined
  }

  get betweenPeople(): boolean {
    return (this.table.header.setup.seats ?? []).filter((seat) => seat.strength === 0).length > 1
  }

  /** Whether help may be given in the game as it stands. */
  get mayHelp(): boolean {
    const { watching, setup } = this.table.header
    return !watching && !setup.reverse && (!this.betweenPeople || helpBetweenPeople.value)
  }

  get mayAdvise(): boolean {
    return this.mayHelp && this.table.state.status === 'playing' && !this.table.seatToMove?.strength
  }

  get remark(): Remark | undefined {
    const { said } = this
    return said && (said.version === this.table.state.version || (said.whilePlaying && this.playback.playing))
      ? said.remark
      : undefined
  }

  /** Shows the next move, or makes it if it is already shown. */
  async hint(): Promise<void> {
    const { table, goal } = this
    if (table.suggestion) return this.takeSuggestion()
    if (this.thinking) return
    const advice = await this.think('Looking for a hint…', () => api.askHint({ table: table.id, goal: goal.name }))
    if (advice) this.show(advice, 'hint')
  }

  async takeSuggestion(): Promise<void> {
    const { table } = this
    const moves = table.suggestion?.moves
    table.suggestion = undefined
    if (moves) await table.act((at) => api.takeSuggestion({ ...at, moves }))
  }

  /** Answers whether there is now a line to play. */
  async solve(): Promise<boolean> {
    const { table, goal } = this
    const advice = await this.think('Solving…', () => api.solveFromHere({ table: table.id, goal: goal.name }))
    if (!advice) return false
    this.show(advice, 'solve')
    if (!advice.suggestion || table.info.seats) return false
    this.said &&= { ...this.said, whilePlaying: true }
    void this.playback.play()
    return true
  }

  async rewind(): Promise<void> {
    const { table } = this
    const rewound = await this.think('Looking back…', () => api.rewind({ table: table.id }))
    if (!rewound || (rewound.found === 'none' && !rewound.certain)) return
    this.say(remarkOnRewind(rewound, table.info.effortUnit), rewound.version)
  }

  async checkLight(): Promise<void> {
    const check = ++this.lightChecks
    this.verdict = 'checking'
    const { verdict } = await api.checkLight({ table: this.table.id })
    if (check === this.lightChecks) this.verdict = verdict
  }

  /** Takes the hint and the remark away, and drops any question that is still being answered. */
  dismiss(): void {
    if (this.thinking) void api.stopThinking({ purpose: 'advice' })
    this.questions++
    this.thinking = this.said = this.table.suggestion = undefined
  }

  say(remark: Remark, version = this.table.state.version): void {
    this.said = { remark, version }
  }

  private show(advice: Advice, asked: 'hint' | 'solve'): void {
    this.table.suggestion = advice.suggestion
    this.say(remarkOnAdvice(this.goal, advice, asked), advice.version)
  }

  /** Gives nothing if the question was overtaken by another, or by a move. */
  private async think<Answer extends { version: number }>(
    about: string,
    ask: () => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const question = ++this.questions
    this.playback.pause()
    this.thinking = about
    try {
      await this.table.act(async () => {})
      if (question !== this.questions) return undefined
      const answer = await ask()
      await this.table.reach(answer.version)
      return question === this.questions && answer.version === this.table.state.version ? answer : undefined
    } finally {
      if (question === this.questions) this.thinking = undefined
    }
  }
}
