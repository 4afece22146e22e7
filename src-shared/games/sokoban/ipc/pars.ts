import { z } from 'zod'
import { request } from '../../../ipc/request'
import type { Medal } from '../../../progress'
import type { PackMedals, Par, ParSearchStatus, Standing } from '../par'
import { id } from './schemas'

export const pars = {
  /** By the level's key. */
  standing: request(id).answers<Standing>(),
  /** By the pack's UUID. */
  medalsByPack: request().answers<Record<string, PackMedals | undefined>>(),
  status: request().answers<ParSearchStatus | undefined>(),
  /** Turns the background search on or off. */
  setSearching: request(z.boolean()),
}

export interface ParEvents {
  /** The key of a level whose par may have changed. */
  parSearched: string
  parSearchChanged: undefined
  /** A best-found par has fallen, and the player's medal with it. */
  medalLowered: { title: string; par: Par; medal: Medal }
}
