import { z } from 'zod'
import { InputError, quoted } from '@shared/errors'
import type { Setup } from '@shared/game'
import type { HelpTaken } from '@shared/help'
import { msg } from '@shared/messages'
import { writeMoves } from '@shared/moves'
import { MAX_BRANCH_NAME, MOVE_SOURCES, type BranchNames, type Step } from '@shared/play'
import { helpSchema, idSchema, setupSchema } from '@shared/schemas'
import type { ForeignSave, Game } from './contract'
import { replaySteps } from './replay-steps'

const MAX_SAVE_BYTES = 16 * 2 ** 20
const FORMAT = 'quadrille-game'
const VERSION = 1

export interface SavedGame {
  game: string
  id: string
  setup: Setup
  steps: Step[]
  tip: number
  ply: number
  undone: boolean
  helped: boolean
  help?: HelpTaken
  /** The UUID of the play that was first saved. */
  play?: string
  branchNames?: BranchNames
}

const count = z.int().min(0)
const envelopeSchema = z.object({ format: z.literal(FORMAT), version: z.int() })
const saveSchema = z.object({
  game: z.string(),
  id: idSchema,
  setup: setupSchema,
  steps: z.array(z.object({ parent: count, ply: count, moves: z.string().min(1), chooser: z.enum(MOVE_SOURCES) })),
  tip: count,
  ply: count,
  undone: z.boolean(),
  helped: z.boolean(),
  help: helpSchema.optional(),
  play: z.uuid().optional(),
  branchNames: z.record(z.string().regex(/^[1-9]\d*$/), z.string().max(MAX_BRANCH_NAME)).optional(),
})

export function checkSaveSize(bytes: number): void {
  if (bytes > MAX_SAVE_BYTES) throw new InputError(msg('play.saveTooLarge', { megabytes: MAX_SAVE_BYTES / 2 ** 20 }))
}

export function writeSaveFile(save: SavedGame): Uint8Array {
  const steps = save.steps.map(({ source, ...step }) => ({ ...step, moves: writeMoves(step.moves), chooser: source }))
  return new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, version: VERSION, ...save, steps })}\n`)
}

/** Reads our own save file, or another program's that one of `games` knows, and replays every line of its history. */
export function readSaveFile(bytes: Uint8Array, games: readonly Game[]): SavedGame {
  checkSaveSize(bytes.length)
  const save = readOwn(bytes) ?? readForeign(bytes, games)
  const game = games.find(({ info }) => info.name === save.game)
  if (!game) throw new InputError(msg('play.saveOfUnknownGame', { name: quoted(save.game) }))
  checkTree(save)
  const replay = replaySteps(game, game.start(save.id, save.setup), save.steps)
  while (!replay.next().done);
  return save
}

function readOwn(bytes: Uint8Array): SavedGame | undefined {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  const text = new TextDecoder(encoding).decode(bytes)
  if (!text.trimStart().startsWith('{')) return undefined
  const json = parseJson(text)
  const envelope = envelopeSchema.safeParse(json)
  if (!envelope.success) return undefined
  if (envelope.data.version > VERSION) throw new InputError(msg('play.saveTooNew'))
  const parsed = saveSchema.safeParse(json)
  if (!parsed.success) throw new InputError(msg('play.saveBadField', { field: parsed.error.issues[0].path.join('.') }))
  return {
    ...parsed.data,
    steps: parsed.data.steps.map(({ chooser, ...step }) => ({
      ...step,
      moves: step.moves.split(' '),
      source: chooser,
    })),
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new InputError(msg('play.saveNotJson'))
  }
}

function readForeign(bytes: Uint8Array, games: readonly Game[]): SavedGame {
  for (const game of games) {
    const foreign = game.readForeignSave?.(bytes)
    if (foreign) return fromForeign(game.info.name, foreign)
  }
  throw new InputError(msg('play.notASave'))
}

function fromForeign(game: string, { id, lines, line, ply }: ForeignSave): SavedGame {
  const steps: Step[] = []
  const tips = lines.map((moves) => {
    let parent = 0
    for (const [made, move] of moves.entries())
      parent = steps.push({ parent, ply: made, moves: [move], source: 'player' })
    return parent
  })
  const undone = lines.length > 1 || ply < lines[line].length
  return { game, id, setup: {}, steps, tip: tips[line], ply, undone, helped: false }
}

function checkTree({ steps, tip, ply }: SavedGame): void {
  const endOf = (number: number): number => (number ? steps[number - 1].ply + steps[number - 1].moves.length : 0)
  steps.forEach((step, earlier) => {
    const earliestPly = step.parent && step.parent <= earlier ? steps[step.parent - 1].ply + 1 : 0
    const follows = step.parent <= earlier && step.ply >= earliestPly && step.ply <= endOf(step.parent)
    if (!follows) throw new InputError(msg('play.saveBadStep', { step: earlier + 1 }))
  })
  if (tip > steps.length || ply > endOf(tip)) throw new InputError(msg('play.saveBadPosition'))
}
