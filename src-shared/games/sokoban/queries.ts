import { z } from 'zod'
import { request } from '../../ipc/request'
import { METRICS } from './metric'
import type { Reach, Warnings } from './play'

const cell = z.int().min(0)
const direction = z.int().min(0).max(3)

/** A path is LuRd letters, or `undefined` if there is no way or the level is already won. */
export const SOKOBAN_QUERIES = {
  /** Where the box on a cell can go, or else the player. */
  'sokoban.reach': request(z.object({ cell })).answers<Reach>(),
  'sokoban.warnings': request().answers<Warnings>(),
  'sokoban.playerPath': request(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('step'), direction }),
      z.object({ kind: z.literal('express'), direction }),
      z.object({ kind: z.literal('walk'), to: cell }),
    ]),
  ).answers<string | undefined>(),
  'sokoban.boxPath': request(z.object({ box: cell, to: cell, measure: z.enum(METRICS) })).answers<string | undefined>(),
}
