import { z } from 'zod'
import type { LessonStage, LessonView } from '../lessons'
import { request } from './request'

const game = z.string().max(100)

export const lessons = {
  list: request(z.object({ game })).answers<LessonStage[]>(),
  view: request(z.object({ game, name: z.string().max(100) })).answers<LessonView>(),
  /** The name of the lesson that opening the game leads to, if it does not lead to free play. */
  entrance: request(z.object({ game })).answers<string | undefined>(),
}
