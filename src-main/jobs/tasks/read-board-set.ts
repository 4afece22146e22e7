import type { LineProblem, SetBoard } from '@shared/board-sets'
import { isInputError } from '@shared/errors'
import { msg } from '@shared/messages'
import { plainIdOf } from '../../games/plain-id'
import { gameNamed } from '../../games/registry'
import type { JobControl } from '../control'
import { generate } from './generate'

export interface ReadSet {
  title?: string
  boards: SetBoard[]
  /** In the order of the lines. */
  problems: LineProblem[]
}

/** Reads a list of boards, makes those that are given by a seed, and leaves out repeats. Gives nothing if cancelled. */
export async function readBoardSet(
  { game, text }: { game: string; text: string },
  control: JobControl,
): Promise<ReadSet | undefined> {
  const list = gameNamed(game).boardLists!.read(text)
  const set: ReadSet = { title: list.title, boards: [], problems: list.problems }
  const lineOfBoard = new Map<string, number>()
  for (const { line, title, board } of list.entries) {
    if (control.cancelled()) return undefined
    try {
      const { id } = 'id' in board ? board : await generate({ game, ...board }, control)
      const plainId = plainIdOf(game, id)
      const first = lineOfBoard.get(plainId)
      if (first) set.problems.push({ line, message: msg('sets.repeated', { line: first }) })
      else set.boards.push({ id, title })
      lineOfBoard.set(plainId, first ?? line)
    } catch (error) {
      if (!isInputError(error)) throw error
      set.problems.push({ line, message: error.reason })
    }
  }
  set.problems.sort((one, other) => one.line - other.line)
  return set
}
