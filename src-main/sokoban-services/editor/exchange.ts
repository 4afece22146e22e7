import { InputError } from '@shared/errors'
import type { Drawing } from '@shared/games/sokoban/library'
import { msg } from '@shared/messages'
import { readPackText } from '../../games/sokoban/formats/pack'
import { writeSokLevel } from '../../games/sokoban/formats/sok-writer'

/** It is read on the main thread, so it must stay quick. */
const MAX_PASTED_CHARACTERS = 2 ** 20

/** The first level in the text. A broken one is accepted, since the editor can repair it. */
export function drawingOfText(text: string): Drawing {
  if (!text.trim()) throw new InputError(msg('editor.clipboardEmpty'))
  if (text.length > MAX_PASTED_CHARACTERS) throw new InputError(msg('editor.clipboardTooLong'))
  const pack = readPackText(text)
  const [{ rows, title, author, notes, problem }] = pack.levels
  if (rows.length === 0) throw new InputError(msg('editor.pastedUneditable', { problem: problem! }))
  return { rows, title, author: author || pack.author, notes }
}

export function sokOfDrawing({ rows, title, author = '', notes = '' }: Drawing): string {
  return writeSokLevel({ rows, title, author, notes, solutions: [], snapshots: [] }, 1)
}
