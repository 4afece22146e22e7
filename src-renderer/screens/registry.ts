import type { LazyScreen } from '../games/module'
import { GAME_MODULES } from '../games/registry'
import Home from './home/Home.svelte'

export const SCREENS: Record<string, LazyScreen> = {
  home: async () => ({ default: Home }),
  settings: () => import('./settings/Settings.svelte'),
  generated: () => import('../play/generated/GeneratedScreen.svelte'),
  // Under a name of its own, so that Back returns to the scores even when a game is open beneath them.
  replay: () => import('../play/generated/GeneratedScreen.svelte'),
  daily: () => import('./daily/DailyScreen.svelte'),
  'daily-board': () => import('./daily/DailyBoardScreen.svelte'),
  course: () => import('./course/CourseScreen.svelte'),
  lesson: () => import('./lessons/LessonScreen.svelte'),
  lessons: () => import('./lessons/LessonList.svelte'),
  practice: () => import('./practice/PracticeScreen.svelte'),
  scores: () => import('./scores/ScoresScreen.svelte'),
  ...Object.assign({}, ...GAME_MODULES.map(({ screens }) => screens)),
}
