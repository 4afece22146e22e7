import { z } from 'zod'
import type { GameProgress, Stage } from '../progress'
import { request } from './request'

export const course = {
  progress: request().answers<GameProgress[]>(),
  /** Those of one game, by its name. */
  stages: request(z.string()).answers<Stage[]>(),
}

export interface CourseEvents {
  progressChanged: undefined
}
