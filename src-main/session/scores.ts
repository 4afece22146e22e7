import { randomUUID } from 'node:crypto'
import { InputError } from '@shared/errors'
import type { Outcome, Setup } from '@shared/game'
import type { Result } from '@shared/scores'
import { gameNamed } from '../games/registry'
import type { Play } from './timeline'
import type { Table } from './game-session'
import type { Tables } from './sessions'
import type { NewScore } from '../store/repositories/scores'
import type { Store } from '../store/store'

interface ScoreListener {
  saved(play: string): void
  failed(error: unknown): void
}

/** Scores each dealt game when it ends, or when it is given up for a new one. */
export function keepScores(tables: Tables, store: Store, listener: ScoreListener): void {
  function write(change: () => Promise<void>): void {
    tables.unsaved.add({ kind: 'score', write: change, onFailure: listener.failed })
  }

  function keep(play: Play): void {
    const { game, id, setup, undone, helped } = play.record
    // A game between computers is nobody's win or loss.
    if (setup.seats?.every((seat) => seat.strength)) return
    const outcome = play.game.outcome(play.state)
    const score: NewScore = {
      uuid: randomUUID(),
      play: play.originalUuid,
      game,
      params: play.params,
      id,
      setup,
      moves: play.moves,
      result: resultOf(outcome, setup),
      score: scoreOf(outcome, setup),
      winner: outcome.winner,
      undone,
      helped,
      finishedAt: Date.now(),
    }
    write(() => store.scores.add(score).then(() => listener.saved(score.play)))
  }

  tables.on('finish', (table) => {
    if (table.kind === 'dealt') keep(table.play)
  })
  tables.on('abandon', keep)
  tables.on('load', (play) => write(() => store.scores.removeAbandoned(play.originalUuid)))
}

export async function watchScore(tables: Tables, store: Store, uuid: string): Promise<Table> {
  const scored = await store.scores.gameOf(uuid)
  if (!scored) throw new InputError('That score is no longer stored.')
  return tables.openRecording(gameNamed(scored.game), scored.id, scored.setup, scored.moves)
}

/** With several players, the score of the person who did best. */
function scoreOf({ score }: Outcome, { seats }: Setup): number {
  return Array.isArray(score) ? Math.max(...score.filter((_, seat) => !seats?.[seat].strength)) : score
}

function resultOf({ status, winner }: Outcome, { seats }: Setup): Result {
  if (status === 'playing') return 'abandoned'
  return winner && seats?.[winner - 1].strength ? 'lost' : status
}
