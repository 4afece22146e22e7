import { z } from 'zod'
import type { Setup } from './game'
import { HELP_KINDS, mostHelp, type HelpTaken } from './help'

export const idSchema = z.string().max(200_000)
export const moveSchema = z.string().regex(/^\S{1,16}$/)

/** Kinds that a later release has added are dropped. */
export const helpSchema = z
  .object(Object.fromEntries(HELP_KINDS.map((kind) => [kind, z.int().min(0).optional()])))
  .transform((taken: HelpTaken) => mostHelp(taken))

export const setupSchema: z.ZodType<Setup, Setup> = z.looseObject({
  seats: z
    .array(z.object({ name: z.string().trim().min(1).max(24), strength: z.int().min(0).max(99) }))
    .max(16)
    .optional(),
  opening: z.array(moveSchema).max(2000).optional(),
})
