import type { GameProgress } from '../progress'
import { request } from './request'

export const course = {
  progress: request().answers<GameProgress[]>(),
}

export interface CourseEvents {
  progressChanged: undefined
}
