import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'

const drafts = new Set<string>()

/** Lends `write` a name beside `file`. Nothing is left under it afterwards, even if the program exits first. */
export async function withDraft(file: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${file}.${randomUUID()}.part`
  drafts.add(draft)
  try {
    await write(draft)
  } finally {
    drafts.delete(draft)
    rmSync(draft, { force: true })
  }
}

export function removeDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true })
}

process.once('exit', removeDrafts)
