import type { Database } from 'better-sqlite3'
import type { RoomRecord } from '../../../games/sokoban/records'

/** Keeps a drawing of a level, which its solutions and snapshots refer to. Call it inside a transaction. */
export function roomWriter(db: Database): (room: RoomRecord) => void {
  const upsert = db.prepare<RoomRecord>(`
    INSERT INTO rooms (key, orientation, pack_title, number, title, author, board)
    VALUES (@key, @orientation, @packTitle, @number, @title, @author, @board)
    ON CONFLICT (key) DO UPDATE SET orientation = @orientation, pack_title = @packTitle, number = @number,
      title = @title, author = @author, board = @board
    WHERE @packTitle != ''`)
  return (room) => void upsert.run(room)
}
