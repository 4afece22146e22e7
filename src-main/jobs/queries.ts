import { InputError } from '@shared/errors'
import { QUERIES, type QueryAnswer, type QueryInput, type QueryName } from '@shared/games/registry'
import { msg } from '@shared/messages'
import type { Game } from '../games/contract'
import type { Jobs } from './jobs'

/** On a board of up to this many cells, even a slow query is answered sooner than a worker can start. */
const SMALL_BOARD_CELLS = 2500

/** Answers one of a game's queries about `state`: at once, or in a worker if it could hold up the main thread. */
export async function runQuery<State, Name extends QueryName>(
  jobs: Jobs,
  game: Game<State>,
  state: State,
  name: Name,
  input: QueryInput<Name>,
): Promise<QueryAnswer<Name>> {
  const query = { game: game.info.name, state, name, input }
  const isSlow = game.slowQueries?.includes(name) && game.grid(state).cells.length > SMALL_BOARD_CELLS
  return (isSlow ? await jobs.run('answerQuery', query) : game.queries?.[name]?.(state, input)) as QueryAnswer<Name>
}

/** Like `runQuery`, for a name and an input that come from the window. */
export async function runUncheckedQuery(
  jobs: Jobs,
  game: Game,
  state: unknown,
  name: string,
  input: unknown,
): Promise<unknown> {
  if (!isQueryOf(game, name)) throw new InputError(msg('query.unknown', { name }))
  const parsed = QUERIES[name].schema.safeParse(input)
  if (!parsed.success) throw new InputError(msg('query.invalid', { name, fault: parsed.error.issues[0].message }))
  return runQuery(jobs, game, state, name, parsed.data)
}

function isQueryOf({ queries = {} }: Game, name: string): name is QueryName {
  return Object.hasOwn(queries, name)
}
