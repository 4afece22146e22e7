import type { Grid, Phase } from './game'
import type { PlacedStep } from './grades'
import type { Message } from './messages'
import type { Medal, Stage } from './progress'

/** The IDs of the stages. Only some games have forced wins. */
export type LessonStageId = 'lessons' | 'forcedWins'

export interface LessonEntry {
  name: string
  stage: LessonStageId
  /** From 1, within its stage. Forced wins go on past the stage's total. */
  number: number
  title: Message
  idea: Message
  /** Absent for a forced win, which is generated only when it is opened. */
  grid?: Grid
  medal?: Medal
}

export interface LessonStage extends Stage {
  id: LessonStageId
  lessons: LessonEntry[]
  /** The first forced win beyond `lessons` that has not been won. */
  another?: LessonEntry
}

/** A move of a demonstration. */
export interface ShownMove extends PlacedStep {
  /** The board before it. */
  grid: Grid
  phases: Phase[]
  narration: Message
}

export interface ShownScene {
  caption: Message
  /** The board as the scene begins. */
  grid: Grid
  /** Whether that is the example's start again, and not where the last scene ended. */
  restarts?: boolean
  marked: number[]
  moves: ShownMove[]
}

export interface LessonView extends LessonEntry {
  /** Of its puzzle. */
  key: string
  /** How many its stage has. */
  total: number
  /** The name of the next in its stage. */
  following?: string
  scenes: ShownScene[]
}
