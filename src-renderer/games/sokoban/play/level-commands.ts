import { isReversePlay, type LevelInPlay, type LevelSource } from '@shared/games/sokoban/play'
import { api } from '../../../bridge'
import { useDismissal } from '../../../input/dismissal.svelte'
import { runCommand, useCommands, type Action } from '../../../input/live-commands.svelte'
import type { GameSession } from '../../../play/game-session.svelte'
import { back, go } from '../../../state/navigation.svelte'
import { notify, notifyRefusal } from '../../../state/notices.svelte'
import { ESCAPE_COMMANDS, LEVEL_COMMANDS } from '../commands'
import { watchSolution } from '../open'
import type { Play } from './play.svelte'

export interface LevelOnScreen {
  session: GameSession
  level: LevelInPlay
}

/** What the screen does for the level on it. */
export interface Host {
  isTrial: boolean
  /** Runs `change` once the changes of level asked for before it are done, on the level that is then on screen. */
  inTurn<Result>(change: (current: LevelOnScreen) => Promise<Result>): Promise<Result | undefined>
  /** Puts another level, or this one the other way round, in its place. Call it within `inTurn`. */
  open(source: LevelSource, reverse?: boolean): Promise<GameSession>
}

/** Opens the level on screen the other way round. */
export function turnRound({ inTurn, open, isTrial }: Host): Promise<GameSession | undefined> {
  return inTurn(({ session, level: { place, rows, title, author, notes } }) =>
    open(
      place ? { place } : { drawing: { rows, title, author, notes }, trial: isTrial },
      !isReversePlay(session.header.setup),
    ),
  )
}

/** Going from level to level, and to their solutions. */
export function useLevelCommands(play: Play, host: Host): void {
  const { level, session, picker } = play
  const { place } = level
  const isVisit = host.isTrial || session.header.watching
  const chooseLevel = (): void => go('library', { ...place })

  async function openNeighbour(
    { level: { place } }: LevelOnScreen,
    direction: 1 | -1,
    unsolvedOnly: boolean,
  ): Promise<boolean> {
    const neighbour = place && (await api.levels.neighbour({ place, direction, unsolvedOnly }))
    if (neighbour) await host.open({ place: neighbour })
    return neighbour !== undefined
  }

  const toNeighbour = (direction: 1 | -1, unsolvedOnly: boolean, ifNone: string): Action => ({
    run: () =>
      host.inTurn(async (from) => (await openNeighbour(from, direction, unsolvedOnly)) || notifyRefusal(ifNone)),
    enabled: () => !isVisit && place !== undefined,
  })

  /** Asking to watch is asking to see: with none of the player's own, somebody else's is shown. */
  const watchBest = (measure: 'moves' | 'pushes'): Action => ({
    run: () => watchSolution((play.bests.mine ?? play.bests.any)![measure].id, place ?? level),
    enabled: () => play.bests.any !== undefined,
  })

  async function next(from: LevelOnScreen): Promise<void> {
    // A second press was meant for the level just won, and must not skip the one after it.
    if (from.session !== session) return
    if (isVisit) return session.leaveBy(async () => back())
    if (!place) return runCommand('newGame')
    if ((await openNeighbour(from, 1, false)) || (await openNeighbour(from, 1, true))) return
    notify(`You have solved every level of ${level.packTitle}.`, 'good')
    go('library')
  }

  const playOn = (): Promise<void> =>
    session.leaveBy(async (at) => go('sokoban', { source: await api.levelPlay.playOnFrom(at) }))

  useCommands(LEVEL_COMMANDS, {
    next: { run: () => host.inTurn(next), enabled: () => !session.header.watching && session.state.status === 'won' },
    chooseLevel,
    nextLevel: toNeighbour(1, false, 'This is the last level of the pack.'),
    previousLevel: toNeighbour(-1, false, 'This is the first level of the pack.'),
    nextUnsolved: toNeighbour(1, true, 'The pack has no other unsolved level.'),
    previousUnsolved: toNeighbour(-1, true, 'The pack has no other unsolved level.'),
    watchBestMoves: watchBest('moves'),
    watchBestPushes: watchBest('pushes'),
    playOn: session.header.watching ? playOn : undefined,
    reverse: {
      run: () => turnRound(host),
      checked: () => play.isReverse,
      enabled: () => !session.header.watching,
    },
  })
  useDismissal({ isOpen: () => picker.picked !== undefined, dismiss: () => picker.clear(), onBoard: true })
  useCommands(ESCAPE_COMMANDS, {
    unpick: { run: () => picker.clear(), enabled: () => picker.picked !== undefined },
    leave: { run: back, enabled: () => isVisit && !picker.picked },
  })
}
