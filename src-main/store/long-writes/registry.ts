import { LIBRARY_LONG_WRITES, LIBRARY_READS } from '../../sokoban-services/library/sql/call-kinds'
import type { Repositories } from '../repositories'

/** Such as `plays.save`. */
type MethodName = {
  [Name in keyof Repositories]: `${Name}.${keyof Repositories[Name] & string}`
}[keyof Repositories]

/** Transactions that can take seconds. */
export const LONG_WRITES = new Set<string>(['archive.mergeFrom', ...LIBRARY_LONG_WRITES] satisfies MethodName[])

/** Reads that need not wait for a long write. They then miss the writes that are queued behind it too. */
export const READS = new Set<string>([
  'boardSets.get',
  'boardSets.list',
  'dailyBoards.get',
  'dailyBoards.listWonOnTheDay',
  'exercises.get',
  'exercises.overview',
  'helpedBoards.get',
  'plays.byUuid',
  'plays.current',
  'plays.entries',
  'plays.paramsOfBoard',
  'puzzleResults.get',
  'puzzleResults.list',
  'scores.gameOf',
  'scores.groups',
  'scores.list',
  'settings.get',
  'skins.get',
  'skins.list',
  'targets.engineGame',
  'targets.finishedBoards',
  'targets.histories',
  ...LIBRARY_READS,
] satisfies MethodName[])
