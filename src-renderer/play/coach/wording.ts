import type { Advice, Rewound } from '@shared/coach'
import type { EffortKind, Goal } from '@shared/game'
import { formatNumber, msg, sentences, type Message } from '@shared/messages'

export interface Remark {
  tone: 'good' | 'bad' | 'warn' | 'info'
  text: Message
  /** The command that the player is likeliest to want next. */
  offer?: 'rewind' | 'solve'
}

/** A sentence that gives a value. One that is not proven is called an estimate, or a bound. */
export function describeValue(goal: Goal, value: number, proven: boolean): Message {
  return msg('coach.value', valueArguments(goal, value, proven))
}

/** The value that a running search has reached. */
export function describeBestSoFar(goal: Goal, value: number): Message {
  return msg('coach.bestSoFar', valueArguments(goal, value, false))
}

function valueArguments(goal: Goal, value: number, proven: boolean): { claim: string; label: Message; amount: string } {
  const label = msg(goal.valueLabel)
  if (goal.measure === 'advantage') {
    const amount = formatNumber(Math.round(value * 100), { signDisplay: 'exceptZero' })
    return { claim: proven ? 'exact' : 'estimate', label, amount }
  }
  const amount = formatNumber(value)
  if (!provesValue(goal)) return { claim: 'thisLine', label, amount }
  return { claim: proven ? 'exact' : goal.measure === 'distance' ? 'atMost' : 'atLeast', label, amount }
}

/** A search for a win proves its verdict, and says nothing of how high a score could go. */
export function provesValue({ measure, valueOnly }: Goal): boolean {
  return measure !== 'score' || Boolean(valueOnly)
}

export function remarkOnAdvice(
  goal: Goal,
  { verdict, value, proven, suggestion }: Advice,
  asked: 'hint' | 'solve',
): Remark {
  const worth = value !== undefined && describeValue(goal, value, proven)
  const hasOpponent = goal.measure === 'advantage'
  if (goal.valueOnly && suggestion) return { tone: 'info', text: sentences(worth) }
  if (verdict === 'lost') return { tone: 'bad', text: msg('coach.cannotBeWon'), offer: 'rewind' }
  if (verdict === 'winnable')
    return { tone: 'good', text: hasOpponent ? msg('coach.forcesWin') : sentences(msg('coach.wins'), worth) }
  if (suggestion) return { tone: 'info', text: sentences(!hasOpponent && msg('coach.guess'), worth) }
  return { tone: 'warn', text: msg('coach.noWinFound'), offer: asked === 'hint' ? 'solve' : undefined }
}

export function remarkOnRewind({ found, certain, effortUndone }: Rewound, effortKind: EffortKind): Remark {
  if (found === 'none') return { tone: 'bad', text: msg('coach.neverWinnable') }
  const tone = certain ? 'good' : 'info'
  if (found === 'here') return { tone, text: msg(certain ? 'coach.stillWinnable' : 'coach.notKnownLost') }
  return { tone, text: msg(certain ? 'coach.rewound' : 'coach.rewoundUncertain', { effortKind, count: effortUndone }) }
}
