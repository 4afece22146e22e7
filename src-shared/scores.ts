import type { Setup } from './game'
import type { HelpTaken } from './help'

/** With several players: `won` if a person won, `lost` if the computer did. */
export type Result = 'won' | 'lost' | 'abandoned'

export interface Score {
  uuid: string
  /** The play that it ended. */
  play: string
  game: string
  params: string
  setup: Setup
  result: Result
  /** With several players, that of the person who did best. */
  score: number
  /** The winning seat, from 1. */
  winner?: number
  moveCount: number
  undone: boolean
  helped: boolean
  help?: HelpTaken
  finishedAt: number
}

/** One game and parameters that have scores. */
export interface ScoreGroup {
  game: string
  params: string
  played: number
  lastPlayedAt: number
}
