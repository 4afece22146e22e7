import { randomUUID } from 'node:crypto'
import { MAX_SET_TITLE, type ImportedSet } from '@shared/board-sets'
import { InputError } from '@shared/errors'
import { listOf, msg } from '@shared/messages'
import { GAMES } from '../../games/registry'
import type { Jobs } from '../../jobs/jobs'
import type { Store } from '../../store/store'

/** Text that `gameOfBoardList` has recognised. */
export interface BoardListText {
  game: string
  text: string
  /** For a set whose text gives no title. */
  name: string
}

const MAX_PROBLEMS_LISTED = 100
const MAX_PROBLEMS_IN_REFUSAL = 5

export function gameOfBoardList(text: string): string | undefined {
  return GAMES.find(({ boardLists }) => boardLists?.recognise(text))?.info.name
}

/** Stores the boards of the good lines. Throws if there are none, and gives nothing if cancelled. */
export async function importSet(
  store: Store,
  jobs: Jobs,
  { game, text, name }: BoardListText,
  signal?: AbortSignal,
): Promise<ImportedSet | undefined> {
  const read = await jobs.run('readBoardSet', { game, text }, { signal })
  if (!read || signal?.aborted) return undefined
  const { title = name.slice(0, MAX_SET_TITLE), boards, problems } = read
  if (boards.length === 0) {
    const lines = problems
      .slice(0, MAX_PROBLEMS_IN_REFUSAL)
      .map(({ line, message }) => msg('sets.problemAtLine', { line, problem: message }))
    throw new InputError(msg('sets.noGoodLine', { problems: listOf('lines', lines) }))
  }
  const stored = await store.boardSets.add({ uuid: randomUUID(), game, title, boards })
  return { ...stored, game, problems: problems.slice(0, MAX_PROBLEMS_LISTED), problemCount: problems.length }
}
