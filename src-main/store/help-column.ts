import type { Database } from 'better-sqlite3'
import { mostHelp, type HelpTaken } from '@shared/help'

/** The kinds stand in one order, so that equal records have equal text. */
export function writeHelp(taken?: HelpTaken): string | null {
  const ordered = mostHelp(taken)
  return ordered ? JSON.stringify(ordered) : null
}

export function readHelp(text: string | null): HelpTaken | undefined {
  return text === null ? undefined : JSON.parse(text)
}

/** Lets SQL join two such columns with `most_help(one, other)`. */
export function defineMostHelp(db: Database): void {
  db.function('most_help', { deterministic: true }, (one: string | null, other: string | null) =>
    writeHelp(mostHelp(readHelp(one), readHelp(other))),
  )
}
