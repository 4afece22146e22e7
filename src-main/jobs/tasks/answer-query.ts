import type { QueryAnswer, QueryInput, QueryName } from '@shared/games/registry'
import { gameNamed } from '../../games/registry'

export function answerQuery<Name extends QueryName>(query: {
  game: string
  state: unknown
  name: Name
  input: QueryInput<Name>
}): QueryAnswer<Name> | undefined {
  return gameNamed(query.game).queries?.[query.name]?.(query.state, query.input)
}
