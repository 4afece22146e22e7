import { InputError, isInputError } from '@shared/errors'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import type { CopySubject, Pasted } from '@shared/games/sokoban/play'
import { t } from '@shared/messages'
import { writeBoard } from '../../games/sokoban/formats/board'
import { replayLurd, writeLurd, type Replay } from '../../games/sokoban/formats/lurd'
import { readPastedMoves } from '../../games/sokoban/formats/pasted-moves'
import { positionOfRows, type Position } from '../../games/sokoban/rules/position'
import type { Library } from '../library/library'
import type { LevelSession } from './level-session'

/** It is read on the main thread, so it must stay quick. */
const MAX_LEVEL_TEXT = 2 ** 20

export async function textToCopy(
  library: Library,
  levelSession: LevelSession,
  subject: CopySubject,
  runLength: boolean,
): Promise<string> {
  const { level, session } = levelSession
  switch (subject) {
    case 'level': {
      const credits = [level.title && `Title: ${level.title}`, level.author && `Author: ${level.author}`]
      return [writeBoard(level.rows, { runLength }), ...credits.filter(Boolean)].join('\n')
    }
    case 'position':
      return writeBoard(rowsOfGrid(levelSession.position), { runLength })
    case 'moves':
      return movesText(levelSession.line().slice(0, session.timeline.ply), runLength, 'No moves have been made yet.')
    case 'rest':
      return movesText(levelSession.line().slice(session.timeline.ply), runLength, 'There are no moves to redo.')
    case 'solution':
      return movesText(await solutionToCopy(library, levelSession), runLength, 'You have not solved this level yet.')
  }
}

/** Takes a level, a whole solution, a saved game, or a run of moves from the present position or the start. */
export async function paste(library: Library, levelSession: LevelSession, text: string): Promise<Pasted> {
  if (!text.trim()) throw new InputError('The clipboard holds no text. Copy a level or some moves first.')
  return /#{3}|\d#/.test(text) ? pasteLevel(library, text) : pasteMoves(library, levelSession, text)
}

function movesText(lurd: string, runLength: boolean, ifNone: string): string {
  if (!lurd) throw new InputError(ifNone)
  return writeLurd(lurd, { runLength })
}

/** The one on the session, or else the player's own with the fewest moves. */
async function solutionToCopy({ solutions }: Library, levelSession: LevelSession): Promise<string> {
  if (levelSession.session.kind === 'recording') return levelSession.line()
  const [onBoard, { mine }] = [levelSession.winningMoves(), await solutions.bests(levelSession.level.key)]
  return onBoard ?? (mine ? (await solutions.recording(mine.moves.id, levelSession.level)).lurd : '')
}

/** Any solutions that come with it are kept, as somebody else's. */
async function pasteLevel(library: Library, text: string): Promise<Pasted> {
  if (text.length > MAX_LEVEL_TEXT)
    throw new InputError('That is too much text for one level. Paste it in the Library.')
  // The pack readers are large, and the app starts faster without them.
  const { readPackText } = await import('../../games/sokoban/formats/pack')
  const { levels } = readPackText(text)
  const { rows, title, author, notes, problem, solutions } = levels.find((level) => !level.problem) ?? levels[0]
  if (problem) throw new InputError(`The pasted level cannot be played. ${t(problem)}`)
  const drawing = { rows, title: title || 'Pasted level', author, notes }
  for (const { lurd, title } of solutions) await library.solutions.add(drawing, lurd, { origin: 'imported', title })
  return { kind: 'level', drawing, others: levels.length - 1 }
}

async function pasteMoves(library: Library, levelSession: LevelSession, text: string): Promise<Pasted> {
  const { level, session, position } = levelSession
  const start = positionOfRows(level.rows)
  const read = readPastedMoves(start, text)
  const saved = 'saved' in read ? read.saved : { lurd: read.solution.lurd, ply: read.solution.moves, reverse: false }
  const fromStart = saved.reverse ? undefined : tryReplay(start, saved.lurd)
  if (fromStart?.solved && !position.reverse) {
    return { kind: 'solution', outcome: await library.solutions.add(level, fromStart.lurd, { origin: 'imported' }) }
  }
  if (session.kind === 'recording') throw new InputError('These moves do not solve the level.')
  const isSavedGame = saved.reverse || saved.ply < saved.lurd.length
  const fitsOnlyTheStart = fromStart && !position.reverse && !tryReplay(position, saved.lurd)
  if (isSavedGame || fitsOnlyTheStart) levelSession.restore(saved)
  else session.move((position.reverse ? saved : replayLurd(position, saved.lurd)).lurd.split(''))
  // The moves may have been copied from a try that took help.
  if (session.timeline.record.helpedSteps > 0) session.markHelped()
  return { kind: 'moves', count: saved.ply, fromStart: Boolean(isSavedGame || fitsOnlyTheStart) }
}

function tryReplay(start: Position, letters: string): Replay | undefined {
  try {
    return replayLurd(start, letters)
  } catch (error) {
    if (isInputError(error)) return undefined
    throw error
  }
}
