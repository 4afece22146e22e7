import { z } from 'zod'
import { request } from '../../ipc/request'
import type { Region } from './region'

export const SAMEGAME_QUERIES = {
  'samegame.region': request(z.object({ cell: z.int() })).answers<Region>(),
}
