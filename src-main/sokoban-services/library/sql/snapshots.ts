import { randomUUID } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import type { Snapshot } from '@shared/games/sokoban/library'
import type { RoomRecord, SnapshotRecord } from '../../../games/sokoban/records'
import { readHelp, writeHelp } from '../../../store/help-column'
import { roomWriter } from './rooms'

type NewSnapshot = SnapshotRecord & Partial<Pick<Snapshot, 'helped' | 'help'>>
type SnapshotRow = Omit<Snapshot, 'reverse' | 'helped' | 'help'> & {
  reverse: number
  helped: number
  help: string | null
}

export interface SnapshotRepository {
  /** Oldest first, with their moves in the stored orientation. */
  ofLevel(key: string): Snapshot[]
  /** Gives the snapshot's UUID. */
  add(room: RoomRecord, snapshot: NewSnapshot): string
  rename(uuid: string, name: string): void
  remove(uuid: string): void
}

export function snapshotRepository(db: Database): SnapshotRepository {
  const writeRoom = roomWriter(db)
  const writeSnapshot = snapshotWriter(db)
  const selectOfLevel = db.prepare<[string], SnapshotRow>(`
    SELECT uuid, name, notes, lurd, ply, reverse, helped, help, created_at AS createdAt FROM snapshots
    WHERE key = ? ORDER BY created_at, rowid`)
  const rename = db.prepare('UPDATE snapshots SET name = ? WHERE uuid = ?')
  const remove = db.prepare('DELETE FROM snapshots WHERE uuid = ?')
  return {
    ofLevel: (key) =>
      selectOfLevel
        .all(key)
        .map((row) => ({ ...row, reverse: row.reverse === 1, helped: row.helped === 1, help: readHelp(row.help) })),
    add: db.transaction((room: RoomRecord, snapshot: NewSnapshot) => {
      writeRoom(room)
      return writeSnapshot(room.key, snapshot)
    }).immediate,
    rename: (uuid, name) => void rename.run(name, uuid),
    remove: (uuid) => void remove.run(uuid),
  }
}

/** Keeps a snapshot, and gives its UUID. Call it inside a transaction. */
export function snapshotWriter(db: Database): (key: string, snapshot: NewSnapshot) => string {
  const insert = db.prepare(`
    INSERT INTO snapshots (uuid, key, ply, reverse, helped, help, created_at, name, notes, lurd)
    VALUES (@uuid, @key, @ply, @reverse, @helped, @help, @createdAt, @name, @notes, @lurd)`)
  return (key, snapshot) => {
    const uuid = randomUUID()
    insert.run({
      ...snapshot,
      uuid,
      key,
      reverse: Number(snapshot.reverse),
      helped: Number(snapshot.helped ?? false),
      help: writeHelp(snapshot.help),
    })
    return uuid
  }
}
