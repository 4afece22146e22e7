import { msg, sentences } from '@shared/messages'
import { NoLevelError } from '../../../games/sokoban/formats/pack'
import { gameOfBoardList, type BoardListText } from '../../../progress/board-sets/import-set'

/**
 * The packs, unless they have no playable level and the text lists another game's IDs. A comment boxed in with # looks
 * like a broken level, and a note in a pack may look like an ID.
 */
export function orBoardList<Pack extends { isPlayable: boolean }>(
  readPacks: () => Pack[],
  readText: () => string | undefined,
  name: string,
): Pack[] | BoardListText {
  function boardList(): BoardListText | undefined {
    const text = readText() ?? ''
    const game = gameOfBoardList(text)
    return game === undefined ? undefined : { game, text, name }
  }

  try {
    const packs = readPacks()
    return packs.some(({ isPlayable }) => isPlayable) ? packs : (boardList() ?? packs)
  } catch (error) {
    if (!(error instanceof NoLevelError)) throw error
    const list = boardList()
    if (list) return list
    const { reason } = error
    throw reason.code === 'formats.noLevel' ? new NoLevelError(sentences(reason, msg('sets.noId'))) : error
  }
}
