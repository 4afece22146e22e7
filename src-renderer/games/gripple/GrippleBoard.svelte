<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { moveOfTurn, REGIONS, turnOfMove, type Turn } from '@shared/games/gripple/board'
  import { t } from '@shared/messages'
  import { useCommands, type Action } from '../../input/live-commands.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import BoardMarks from '../../play/marks/BoardMarks.svelte'
  import { announce } from '../../state/notices.svelte'
  import { isDark } from '../../state/preferences.svelte'
  import BoardCanvas, { pointOf, type CanvasSize } from '../../ui/BoardCanvas.svelte'
  import { playSound } from '../../ui/sound'
  import { GRIPPLE_COMMANDS, SELECT_COMMANDS } from './commands'
  import { geometryOf, QUARTER, regionAt, scaleFor, turnOfPhase, type Point } from './geometry'
  import { paint, type Spin } from './painter'
  import { Pointer } from './pointer.svelte'

  let props: { session: GameSession } = $props()

  const TURN_MS = 190
  const session = untrack(() => props.session)
  const pointer = new Pointer(turn)
  let size = $state.raw<CanvasSize>()
  let selected = $state(0)
  /** How far a drag had already taken the turn that is playing. */
  let headStart = 0
  const playing = $derived(session.state.status === 'playing' && !session.isReadOnly)

  session.animator.pacing = {
    duration: () => TURN_MS,
    onPhase: (phase) => playSound('turn', turnOfPhase(phase).clockwise ? 1.1 : 0.9),
  }
  onDestroy(session.onUpdate(() => (headStart = pointer.drag?.angle ?? 0)))

  // A turn that is queued behind the winning one is dropped.
  function turn(chosen: Turn): Promise<boolean> {
    selected = chosen.region
    return session.move(async () => (playing ? [moveOfTurn(chosen)] : undefined))
  }

  function select(region: number): void {
    selected = (region + REGIONS.length) % REGIONS.length
    session.leaveDemonstration()
    pointer.cancel()
    playSound('select')
    announce(t('gripple.selected', { region: REGIONS[selected].name }))
  }

  function inPlay(run: () => unknown): Action {
    return { run, enabled: () => playing }
  }

  useCommands(
    SELECT_COMMANDS,
    Object.fromEntries(Object.keys(SELECT_COMMANDS).map((name, region) => [name, inPlay(() => select(region))])),
  )
  useCommands(GRIPPLE_COMMANDS, {
    anticlockwise: inPlay(() => turn({ region: selected, clockwise: false })),
    clockwise: inPlay(() => turn({ region: selected, clockwise: true })),
    previousRegion: inPlay(() => select(selected - 1)),
    nextRegion: inPlay(() => select(selected + 1)),
  })

  function boardPoint(event: MouseEvent): Point {
    const { x, y } = pointOf(event)
    const { width, height } = size ?? { width: 1, height: 1 }
    const scale = scaleFor({ width, height })
    return { x: (x - width / 2) / scale, y: (y - height / 2) / scale }
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const point = boardPoint(event)
    const region = regionAt(point)
    if (!playing || region === undefined) return
    if (event.button === 2) void turn({ region, clockwise: false })
    if (event.button !== 0) return
    selected = region
    pointer.press(point)
    event.currentTarget.setPointerCapture(event.pointerId)
  }

  function spin(): Spin | undefined {
    const { phase, progress } = session.frame
    if (!phase) return pointer.drag
    const { region, clockwise } = turnOfPhase(phase)
    const end = clockwise ? QUARTER : -QUARTER
    const start = session.demonstrating ? 0 : headStart
    return { region, angle: end + (start - end) * (1 - progress) ** 3 }
  }

  function draw(context: CanvasRenderingContext2D, canvas: CanvasSize): void {
    const scene = { pegs: session.frame.grid.cells, dark: isDark(), spin: spin() }
    if (session.demonstrating) return paint(context, canvas, scene)
    paint(context, canvas, {
      ...scene,
      selected: playing ? selected : undefined,
      aim: playing ? pointer.aim : undefined,
      hint: turnOfMove(session.suggestion?.moves[0] ?? ''),
    })
  }
</script>

<BoardCanvas
  label={t(session.shown.description)}
  style="cursor: {pointer.drag ? 'grabbing' : playing && pointer.aim ? 'pointer' : 'default'}"
  {draw}
  bind:size
  onpointerdown={press}
  onpointermove={(event) => pointer.move(boardPoint(event))}
  onpointerup={() => pointer.release()}
  onpointercancel={() => pointer.cancel()}
  onpointerleave={() => (pointer.aim = undefined)}
  onwheel={(event) => pointer.scroll(boardPoint(event), event.deltaY, event.timeStamp)}
/>
{#if size}<BoardMarks {session} {size} geometry={geometryOf(size)} />{/if}
