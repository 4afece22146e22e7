import type { AnswerOf, InputOf } from '../ipc/request'
import { SAMEGAME_QUERIES } from './samegame/queries'
import { SOKOBAN_QUERIES } from './sokoban/queries'

/** Every game's read-only questions about a position. The window and the games import only the types. */
export const QUERIES = { ...SOKOBAN_QUERIES, ...SAMEGAME_QUERIES }

export type QueryName = keyof typeof QUERIES
export type QueryInput<Name extends QueryName> = InputOf<(typeof QUERIES)[Name]>
export type QueryAnswer<Name extends QueryName> = AnswerOf<(typeof QUERIES)[Name]>
