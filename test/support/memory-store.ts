import Database from 'better-sqlite3'
import { migrate } from '../../src-main/store/migrate'
import { createRepositories } from '../../src-main/store/repositories'
import { callOn, storeOver, type Store } from '../../src-main/store/store'

/** An empty store in memory, for tests. */
export function memoryStore(): Store {
  const db = new Database(':memory:')
  migrate(db)
  return storeOver(callOn(createRepositories(db)))
}
