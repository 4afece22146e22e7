import { join } from 'node:path'
import { expect } from 'vitest'
import { LAST_MERGE } from '../../src-main/store/repositories/settings'
import type { Store } from '../../src-main/store/store'
import { withDatabase } from '../../src-main/store/with-database'
import { contentsOf } from './sample-data'
import { scratchFolder } from './scratch'

export const NOTHING = {
  skins: 0,
  favourites: 0,
  tags: 0,
  levels: 0,
  packs: 0,
  solutions: 0,
  snapshots: 0,
  plays: 0,
  scores: 0,
  exercises: 0,
  boardSets: 0,
  engineScores: 0,
  puzzles: 0,
  settings: 0,
  drawings: 0,
  notes: 0,
  notMerged: [],
}

export async function backUp(store: Store) {
  const file = join(scratchFolder(), 'everything.quadrille-backup')
  await store.archive.backUpTo(file)
  return file
}

export const mergeInto = async (ours: Store, theirs: Store) =>
  (await ours.archive.mergeFrom(await backUp(theirs))).summary

export async function contents(store: Store) {
  const tables = contentsOf(await backUp(store))
  return { ...tables, settings: tables.settings.filter(({ name }) => name !== LAST_MERGE) }
}

/** Merges twice, and checks that the second time changes nothing. */
export async function mergeTwice(ours: Store, theirs: Store | string) {
  const file = typeof theirs === 'string' ? theirs : await backUp(theirs)
  const { summary } = await ours.archive.mergeFrom(file)
  const merged = contentsOf(await backUp(ours))
  expect((await ours.archive.mergeFrom(file)).summary).toEqual({ ...NOTHING, notMerged: summary.notMerged })
  expect(contentsOf(await backUp(ours))).toEqual(merged)
  return summary
}

export async function changedBackup(store: Store, sql: string) {
  const file = await backUp(store)
  withDatabase(file, (db) => db.exec(sql))
  return file
}
