import { z } from 'zod'
import type { Suggestion } from '../coach'
import type { Exercise, Judgement, PracticeOverview } from '../practice'
import { request } from './request'
import { inSession } from './session'

const keyed = z.object({ key: z.string().max(200) })

export const practice = {
  overview: request().answers<PracticeOverview>(),
  open: request(keyed).answers<Exercise>(),
  /** Judges the move on the board. Answers with nothing if there is none, or if it is taken back meanwhile. */
  judge: request(inSession).answers<Judgement | undefined>(),
  /** The best move found, from the exercise's own position. Asking counts as a wrong answer. */
  reveal: request(inSession).answers<Suggestion | undefined>(),
  remove: request(keyed),
}

export interface PracticeEvents {
  mistakesQueued: undefined
}
