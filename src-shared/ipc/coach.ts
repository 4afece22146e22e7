import { z } from 'zod'
import type { Advice, Rewound, Suggestion } from '../coach'
import { request } from './request'
import { inSession, withMoves, type Version } from './session'

/** For each purpose, a new request cancels the last. Hint, Solve and Rewind share `advice`. */
const purpose = z.enum(['advice', 'winnability', 'computer'])
export type Purpose = z.infer<typeof purpose>

const withGoal = inSession.extend({ goal: z.string().max(100) })

export const coach = {
  hint: request(withGoal).answers<Advice>(),
  /** Makes the line that it finds the redo line, to be played. */
  solve: request(withGoal).answers<Advice>(),
  winnability: request(inSession).answers<Advice>(),
  rewind: request(inSession).answers<Rewound>(),
  stop: request(z.object({ purpose })),
  preview: request(withMoves).answers<Suggestion>(),
  takeSuggestion: request(withMoves).answers<Version>(),
  moveComputer: request(inSession).answers<Version>(),
  /** The start's value, if it can be proven quickly. It gives no move away, so it is not help. */
  par: request(inSession).answers<number | undefined>(),
}

export interface CoachEvents {
  coachProgress: { session: string; positions: number; value?: number }
}
