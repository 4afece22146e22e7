import { z } from 'zod'
import type { Branch, PlayUpdate } from '../play'
import { moveSchema } from '../schemas'
import { request } from './request'

export const inSession = z.object({ session: z.uuid() })
export type InSession = z.infer<typeof inSession>

/** Changes arrive as `sessionUpdated` events. A request that makes one answers with the version to wait for. */
export type Version = number

export const withMoves = inSession.extend({ moves: z.array(moveSchema) })
const count = z.int().min(0)
const withStride = inSession.extend({ stride: z.enum(['step', 'effort', 'move']), held: z.boolean() })

export const session = {
  close: request(inSession),
  move: request(withMoves).answers<Version>(),
  undo: request(withStride).answers<Version>(),
  redo: request(withStride).answers<Version>(),
  returnToLatest: request(inSession).answers<Version>(),
  restart: request(inSession).answers<Version>(),
  seek: request(inSession.extend({ ply: count })).answers<Version>(),
  branches: request(inSession).answers<Branch[]>(),
  followBranch: request(inSession.extend({ tip: count, ply: count.optional() })).answers<Version>(),
  query: request(inSession.extend({ name: z.string().max(200), args: z.array(z.int()).max(16) })).answers<unknown>(),
  boardText: request(inSession).answers<string>(),
}

export interface SessionEvents {
  sessionUpdated: PlayUpdate
}
