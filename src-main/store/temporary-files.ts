import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'

const inUse = new Set<string>()

/** Gives `write` a temporary path beside `file`. It is removed afterwards, even if the program exits first. */
export async function withTemporaryFile(file: string, write: (temporary: string) => Promise<void>): Promise<void> {
  const temporary = `${file}.${randomUUID()}.part`
  inUse.add(temporary)
  try {
    await write(temporary)
  } finally {
    inUse.delete(temporary)
    rmSync(temporary, { force: true })
  }
}

export function removeTemporaryFiles(): void {
  for (const temporary of inUse) rmSync(temporary, { force: true })
}

process.once('exit', removeTemporaryFiles)
