import { z } from 'zod'
import { MAX_SIDE } from '../squares'

export const id = z.string().max(100)
export const shortText = z.string().max(1000)
export const name = z.string().trim().min(1).max(200)
export const rows = z.array(z.string().max(MAX_SIDE)).max(MAX_SIDE)
export const place = z.object({ pack: id, number: z.int() })
export const drawing = z.object({
  rows,
  title: z.string(),
  author: z.string().optional(),
  notes: z.string().optional(),
})
