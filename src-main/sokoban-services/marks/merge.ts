import type { Database } from 'better-sqlite3'
import { parseTags } from '@shared/games/sokoban/marks'
import type { SokobanMergeSummary } from '../store/merge-summary'
import { markRepository, type MarkRow } from './sql'

/** A level is a favourite if it was on either computer, and has the tags of both. */
export function mergeMarks(db: Database, summary: SokobanMergeSummary): void {
  const marks = markRepository(db)
  for (const their of db.prepare<[], MarkRow & { key: string }>('SELECT * FROM theirs.level_marks').all()) {
    const our = marks.get(their.key)
    if (their.favourite && !our.favourite) {
      marks.toggleFavourite(their.key)
      summary.favourites++
    }
    const tags = parseTags([...our.tags, their.tags].join())
    if (tags.length > our.tags.length) marks.setTags(their.key, tags)
    summary.tags += tags.length - our.tags.length
  }
}
