import type { LevelRef } from '@shared/games/sokoban/library'
import { isReversePlay, type LevelInPlay, type LevelSource } from '@shared/games/sokoban/play'
import { t, type Label } from '@shared/messages'
import { stageAfter } from '@shared/progress'
import { api } from '../../../bridge'
import { useDismissal } from '../../../input/dismissal.svelte'
import { runCommand, useCommands, type Action } from '../../../input/live-commands.svelte'
import { hurryCelebration } from '../../../play/celebration/celebration.svelte'
import type { GameSession } from '../../../play/game-session.svelte'
import { back, go } from '../../../state/navigation.svelte'
import { notify, notifyRefusal } from '../../../state/notices.svelte'
import { ESCAPE_COMMANDS, LEVEL_COMMANDS } from '../commands'
import { playSuggestion } from '../difficulty/suggest'
import { SUGGEST_COMMANDS } from '../library/commands'
import { watchSolution } from '../open'
import type { LevelView } from './level-view.svelte'

export interface LevelOnScreen {
  session: GameSession
  level: LevelInPlay
}

/** What the screen does for the level on it. */
export interface LevelHost {
  isTrial: boolean
  /** Runs `change` once the changes of level asked for before it are done, on the level that is then on screen. */
  enqueue<Result>(change: (current: LevelOnScreen) => Promise<Result>): Promise<Result | undefined>
  /** Opens another level, or this one in the other direction of play. Call it within `enqueue`. */
  open(source: LevelSource, reverse?: boolean): Promise<GameSession>
}

/** Reopens the level on screen in the other direction of play. */
export function switchDirection({ enqueue, open, isTrial }: LevelHost): Promise<GameSession | undefined> {
  return enqueue(({ session, level: { place, daily, rows, title, author, notes } }) =>
    open(
      place ? { place } : daily ? { daily } : { drawing: { rows, title, author, notes }, trial: isTrial },
      !isReversePlay(session.header.setup),
    ),
  )
}

/** In the next pack that is unfinished. */
async function firstUnsolvedAfter(pack: string): Promise<LevelRef | undefined> {
  const stages = await api.course.stages('sokoban')
  const stage = stages.find(({ id }) => id === pack)
  const following = stage && stageAfter(stages, stage)
  return following && api.levels.firstUnsolved(following.id)
}

/** Going from level to level, and to their solutions. */
export function useLevelCommands(play: LevelView, host: LevelHost): void {
  const { level, session, picker } = play
  const { place } = level
  const isReplayOrTrial = host.isTrial || session.header.watching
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

  const toNeighbour = (direction: 1 | -1, unsolvedOnly: boolean, ifNone: Label): Action => ({
    run: () =>
      host.enqueue(async (from) => (await openNeighbour(from, direction, unsolvedOnly)) || notifyRefusal(t(ifNone))),
    disabledBecause: () => (isReplayOrTrial || !place) && 'disabled.notInPack',
  })

  /** If the player has no solution of their own, somebody else's is shown. */
  const watchBest = (measure: 'moves' | 'pushes'): Action => ({
    run: () => watchSolution((play.bests.mine ?? play.bests.any)![measure].id, place ?? level),
    disabledBecause: () => !play.bests.any && 'disabled.noSolution',
  })

  async function next(from: LevelOnScreen): Promise<void> {
    // A second press was meant for the level just won, and must not skip the one after it.
    if (from.session !== session) return
    if (isReplayOrTrial) return session.leaveBy(async () => back())
    if (level.daily) return go('daily', { date: level.daily })
    if (!place) return runCommand('newGame')
    if (await hurryCelebration()) return
    // Someone who plays solved levels again takes them in order.
    if (level.bests.mine && (await openNeighbour(from, 1, false))) return
    if (await openNeighbour(from, 1, true)) return
    const following = await firstUnsolvedAfter(place.pack)
    if (following) return void (await host.open({ place: following }))
    notify(t('sokoban.pack.allSolved'), 'good')
    go('library')
  }

  const playOn = (): Promise<void> =>
    session.leaveBy(async (at) => go('sokoban', { source: await api.levelPlay.playOnFrom(at) }))

  useCommands(LEVEL_COMMANDS, {
    next: {
      run: () => host.enqueue(next),
      enabled: () => !session.header.watching && !session.isRetrying && session.state.status === 'won',
    },
    chooseLevel,
    nextLevel: toNeighbour(1, false, 'sokoban.pack.lastLevel'),
    previousLevel: toNeighbour(-1, false, 'sokoban.pack.firstLevel'),
    nextUnsolved: toNeighbour(1, true, 'sokoban.pack.noOtherUnsolved'),
    previousUnsolved: toNeighbour(-1, true, 'sokoban.pack.noOtherUnsolved'),
    watchBestMoves: watchBest('moves'),
    watchBestPushes: watchBest('pushes'),
    playOn: session.header.watching ? playOn : undefined,
    reverse: {
      run: () => switchDirection(host),
      checked: () => play.isReverse,
      disabledBecause: () => session.header.watching && 'disabled.watching',
    },
  })
  useCommands(SUGGEST_COMMANDS, {
    suggestLevel: isReplayOrTrial
      ? undefined
      : () => host.enqueue(({ level }) => playSuggestion((place) => host.open({ place }), level.key)),
  })
  useDismissal({ isOpen: () => picker.picked !== undefined, dismiss: () => picker.clear(), onBoard: true })
  useCommands(ESCAPE_COMMANDS, {
    unpick: { run: () => picker.clear(), enabled: () => picker.picked !== undefined },
    leave: { run: back, enabled: () => isReplayOrTrial && !picker.picked },
  })
}
