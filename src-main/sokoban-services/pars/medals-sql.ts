import type { Database } from 'better-sqlite3'
import type { Counts } from '@shared/games/sokoban/metric'
import { medalOfLevel, type PackMedals } from '@shared/games/sokoban/par'
import { countMedals } from '@shared/progress'

/** Medals are never stored: they follow from the player's solutions and the pars. */
export interface MedalRepository {
  /** By the pack's UUID. A pack in which nothing is solved is left out. */
  byPack(): Record<string, PackMedals>
}

interface SolvedRow {
  pack: string
  number: number
  moves: number | null
  pushes: number | null
  parMoves: number | null
  parPushes: number | null
}

export const UNAIDED = "FILTER (WHERE origin <> 'assisted')"

/** For each level that the player has solved: its `key`, and their fewest `moves` and `pushes` without help. */
const OWN_BESTS = `
  SELECT key, min(moves) ${UNAIDED} AS moves, min(pushes) ${UNAIDED} AS pushes FROM solutions WHERE mine GROUP BY key`

export function medalRepository(db: Database): MedalRepository {
  const selectSolved = db.prepare<[], SolvedRow>(`
    SELECT pack, number, own.moves, own.pushes, pars.moves AS parMoves, pars.pushes AS parPushes
    FROM (${OWN_BESTS}) AS own CROSS JOIN levels USING (key) LEFT JOIN pars USING (key)`)
  return {
    byPack() {
      const packs: Record<string, PackMedals> = {}
      for (const { pack, number, moves, pushes, parMoves, parPushes } of selectSolved.iterate()) {
        const par = countsIfAny(parMoves, parPushes)
        const medal = medalOfLevel(countsIfAny(moves, pushes), par)
        const tally = (packs[pack] ??= { medals: countMedals([]) })
        tally.medals[medal]++
        if (par && medal !== 'gold') tally.firstShortOfGold = Math.min(number, tally.firstShortOfGold ?? number)
      }
      return packs
    },
  }
}

export function countsIfAny(moves: number | null, pushes: number | null): Counts | undefined {
  return moves === null || pushes === null ? undefined : { moves, pushes }
}
