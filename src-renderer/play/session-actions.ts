import type { Action, Actions } from '../input/live-commands.svelte'
import type { GameSession } from './game-session.svelte'
import type { Playback } from './playback.svelte'

export function historyActions(session: GameSession): Actions<'undo' | 'redo' | 'restart'> {
  const typedAhead = (): boolean => session.awaitsReply
  return {
    undo: {
      run: ({ held }) => session.undo(undefined, held),
      disabledBecause: () => !session.state.canUndo && 'disabled.nothingToUndo',
      typedAhead,
    },
    redo: {
      run: ({ held }) => session.redo(undefined, held),
      disabledBecause: () => !session.state.canRedo && 'disabled.nothingToRedo',
      typedAhead,
    },
    restart: {
      run: () => session.restart(),
      disabledBecause: () => session.state.ply === 0 && 'disabled.atStart',
      typedAhead,
    },
  }
}

/** They are enabled only while a recording is watched. During a retry, the arrows belong to the board. */
export function replayActions(
  session: GameSession,
  playback: Playback,
): Actions<'stepBack' | 'stepOn' | 'faster' | 'slower'> {
  const inReplay = (run: Action['run']): Action => ({
    run,
    enabled: () => session.header.watching && !session.isRetrying,
  })
  return {
    stepBack: inReplay(({ held }) => session.undo('move', held)),
    stepOn: inReplay(({ held }) => session.redo('move', held)),
    faster: inReplay(() => playback.changeSpeed(1)),
    slower: inReplay(() => playback.changeSpeed(-1)),
  }
}
