import Sqlite, { type Database } from 'better-sqlite3'
import { databaseFile } from '../data-folder'
import { createRepositories } from '../repositories'

type Methods = Record<string, Record<string, (...args: unknown[]) => unknown>>

/** A second connection to a database that another thread has open and migrated. */
export class ReadOnlyDatabase {
  readonly #db: Database
  readonly #repositories: Methods

  constructor(dataDir: string) {
    this.#db = new Sqlite(databaseFile(dataDir), { readonly: true })
    this.#repositories = createRepositories(this.#db) as unknown as Methods
  }

  /** In a transaction, so that all its queries see the same commit. */
  call(repository: string, method: string, args: unknown[]): unknown {
    return this.#db.transaction(() => this.#repositories[repository][method](...args))()
  }

  close(): void {
    this.#db.close()
  }
}
