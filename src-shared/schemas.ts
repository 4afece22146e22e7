import { z } from 'zod'
import type { Setup } from './game'

export const idSchema = z.string().max(200_000)
export const moveSchema = z.string().regex(/^\S{1,16}$/)

export const setupSchema: z.ZodType<Setup, Setup> = z.looseObject({
  seats: z
    .array(z.object({ name: z.string().trim().min(1).max(24), strength: z.int().min(0).max(9) }))
    .max(16)
    .optional(),
})
