import type { Phase } from '@shared/game'
import { gridOfRows, playerCell } from '@shared/games/sokoban/board'
import type { LevelBests, Solution, SolutionOutcome } from '@shared/games/sokoban/library'
import type { Standing } from '@shared/games/sokoban/par'
import { isReversePlay, type LevelInPlay, type OpenLevel } from '@shared/games/sokoban/play'
import type { Target } from '@shared/games/sokoban/race'
import { BOX, GOAL } from '@shared/games/sokoban/squares'
import { t } from '@shared/messages'
import { api, on } from '../../../bridge'
import type { Pacing } from '../../../play/animator.svelte'
import type { GameSession } from '../../../play/game-session.svelte'
import { notifyRefusal } from '../../../state/notices.svelte'
import { playSound } from '../../../ui/sound'
import { Camera } from '../board/camera.svelte'
import { facingAfter } from '../board/figures'
import { Viewpoint } from '../board/viewpoint'
import { liveStanding } from '../pars/standing.svelte'
import { undoStride } from '../preferences'
import { makeGesture, sendGesture } from './gesture'
import { Picker } from './picker.svelte'
import { Warnings } from './warnings.svelte'

const STEP_MS = 90
/** A run of moves is quicker for each, and a long one is sped up to fit this. */
const RUN_STEP_MS = 45
const LONGEST_RUN_MS = 1200

const PACING: Pacing = {
  duration: (_, { phases }) => (phases === 1 ? STEP_MS : Math.min(RUN_STEP_MS, LONGEST_RUN_MS / phases)),
  onPhase: (phase, backwards) =>
    playSound(phase.kind === 'walk' || backwards ? 'step' : landsOnGoal(phase) ? 'place' : 'push'),
}

/** Each level's star and orientation, by game ID. They last while the app runs, so that leaving a level loses neither. */
const viewsById: Record<string, { star?: number; quarterTurns: number; isMirrored: boolean } | undefined> = {}

/** One level on screen: its session, and how the player is looking at it. Make it while a component is being set up. */
export class LevelView {
  readonly level: LevelInPlay
  /** The stored solution that is being watched. */
  readonly solution?: Solution
  /** In reverse play, the square where the level starts, which the player must be able to reach at the end. */
  readonly home?: number
  readonly camera = new Camera()
  readonly picker: Picker
  readonly warnings: Warnings
  readonly standing: { value: Standing }
  viewpoint: Viewpoint
  bests: LevelBests
  /** The result of storing the win on the board. */
  outcome = $state.raw<SolutionOutcome>()
  /** Whether storing it has failed so far. */
  isUnsaved = $state(false)
  /** The cell that Teleport returns to. */
  star = $state<number>()
  /** In a challenge, where the pieces must end up. */
  target?: Target

  constructor(
    readonly session: GameSession,
    { level, solution }: Omit<OpenLevel, 'view'>,
  ) {
    const { id, watching, scratch } = session.header
    const { star, quarterTurns, isMirrored } = viewsById[id] ?? {}
    this.level = level
    this.solution = solution
    this.home = this.isReverse ? playerCell(gridOfRows(level.rows).cells) : undefined
    this.bests = $state.raw(level.bests)
    this.standing = scratch ? { value: {} } : liveStanding(level.key)
    this.viewpoint = $state.raw(new Viewpoint(session.frame.grid, quarterTurns, isMirrored))
    this.star = watching || scratch ? undefined : star
    this.picker = new Picker(session)
    this.warnings = new Warnings(session)

    session.animator.pacing = PACING
    session.stride = () => (watching ? 'move' : undoStride.value)
    session.onUpdate(() => {
      this.outcome = undefined
      this.isUnsaved = false
      this.camera.follow()
    })
    if (scratch) return
    $effect(() => {
      const { quarterTurns, isMirrored } = this.viewpoint
      viewsById[id] = { star: watching ? star : this.star, quarterTurns, isMirrored }
    })
    $effect(() => on('solutionUnsaved', (unsaved) => (this.isUnsaved ||= unsaved.session === session.id)))
    $effect(() => on('libraryChanged', async () => (this.bests = await api.solutions.bests({ key: level.key }))))
    $effect(() =>
      on('levelSolved', ({ session: solved, outcome }) => {
        if (solved !== session.id || session.state.status !== 'won') return
        this.outcome = outcome
        this.standing.value = outcome.standing
      }),
    )
  }

  get isReverse(): boolean {
    return isReversePlay(this.session.header.setup)
  }

  /** True once the winning move has been shown. */
  get isWon(): boolean {
    return !this.session.animating && this.session.shown.status === 'won'
  }

  get takesMoves(): boolean {
    return !this.session.isReadOnly && this.session.state.status === 'playing'
  }

  /** In the level's directions; `undefined` for out of the screen. */
  get facing(): number | undefined {
    const { lastMove, status } = this.session.shown
    return status === 'won' ? undefined : facingAfter(lastMove, this.isReverse)
  }

  /** Moves the player, or the cursor if it is out, in a direction on screen. */
  async move(kind: 'step' | 'express', onScreen: number, held: boolean): Promise<void> {
    if (this.session.leaveDemonstration()) return
    const direction = this.viewpoint.levelDirection(onScreen)
    this.camera.follow()
    if (this.picker.byKeys) return this.picker.moveCursor(direction)
    if (!(await makeGesture(this.session, { kind, direction })) && !held) playSound('refuse')
  }

  /** Leaves the star where the player stands, or walks back to it and picks it up. */
  teleport(): Promise<void> {
    const { session } = this
    return session.act(async () => {
      if (session.leaveDemonstration()) return
      session.animator.finish()
      const to = this.star
      if (to === undefined) return void (this.star = playerCell(session.frame.grid.cells))
      const version = await sendGesture(session, { kind: 'walk', to })
      if (version === undefined) notifyRefusal(t('sokoban.noWalkToStar'))
      else this.star = undefined
      return version
    })
  }
}

function landsOnGoal({ values }: Phase): boolean {
  return values.some((flags) => flags & BOX && flags & GOAL)
}
