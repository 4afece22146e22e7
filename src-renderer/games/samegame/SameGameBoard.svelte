<script lang="ts">
  import { untrack } from 'svelte'
  import type { Phase } from '@shared/game'
  import { useDismissal } from '../../input/dismissal.svelte'
  import { useCommands, type Action } from '../../input/live-commands.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import { isDark } from '../../state/preferences.svelte'
  import BoardCanvas, { pointOf, type CanvasSize } from '../../ui/BoardCanvas.svelte'
  import { playSound } from '../../ui/sound'
  import { SAMEGAME_COMMANDS } from './commands'
  import type { Hand } from './hand.svelte'
  import { durationOf } from './motion'
  import { boardDrawer } from './painter'
  import { cellAt, cornerOf, place } from './placement'
  import PointsTag from './PointsTag.svelte'
  import { oneClick } from './preferences'

  let props: { session: GameSession; hand: Hand } = $props()

  const { session, hand } = untrack(() => ({ ...props }))
  const drawBoard = boardDrawer()
  let size = $state.raw<CanvasSize>()
  let gain = $state.raw<{ cell: number; points: number }>()
  const grid = $derived(session.frame.grid)
  const placement = $derived(size && place(grid, size))
  const removable = $derived(Boolean(hand.hovered?.cells.length))

  session.animator.pacing = {
    // A jump over many moves takes no longer than two would.
    duration: (phase, { phases }) => durationOf(phase, grid.width) * Math.min(1, 6 / phases),
    onPhase: sound,
  }

  // Until its animation ends, what is shown is the state before the move.
  $effect(() =>
    session.onUpdate((update) => {
      const cell = 'phases' in update && update.cause !== 'undo' ? update.phases[0]?.changed[0] : undefined
      const points = Number(update.state.score) - Number(session.shown.score)
      gain = cell !== undefined && points > 0 ? { cell, points } : undefined
    }),
  )

  function sound({ kind, changed }: Phase, backwards: boolean): void {
    if (kind === 'close') playSound('push')
    // The larger the region, the higher its pop.
    if (kind === 'remove') playSound(backwards ? 'step' : 'pop', 0.75 + Math.min(1, Math.log2(changed.length) / 6))
  }

  function inPlay(run: () => unknown): Action {
    return { run, enabled: () => hand.playing }
  }

  useDismissal({ isOpen: () => hand.selected !== undefined, dismiss: () => hand.unselect(), onBoard: true })

  useCommands(SAMEGAME_COMMANDS, {
    up: inPlay(() => hand.step(0, -1)),
    down: inPlay(() => hand.step(0, 1)),
    left: inPlay(() => hand.step(-1, 0)),
    right: inPlay(() => hand.step(1, 0)),
    press: inPlay(() => hand.press()),
    unselect: inPlay(() => hand.unselect()),
    oneClick: { run: () => (oneClick.value = !oneClick.value), checked: () => oneClick.value },
  })

  function follow(event: PointerEvent): void {
    hand.point(placement && cellAt(grid, placement, pointOf(event)))
  }

  function click(event: PointerEvent): void {
    follow(event)
    if (event.button === 0 && hand.pointer) void hand.press()
    else void hand.unselect()
  }

  /** The middle of a cell's top edge, in CSS pixels. */
  function above(cell: number): { x: number; y: number } {
    if (!placement || !size) return { x: 0, y: 0 }
    const { left, top, tile } = placement
    const [x, y] = cornerOf(cell, grid.width, tile)
    return { x: (left + x + tile / 2) / size.ratio, y: (top + y) / size.ratio }
  }

  function draw(context: CanvasRenderingContext2D, canvas: CanvasSize): void {
    drawBoard(context, canvas, {
      ...session.frame,
      dark: isDark(),
      hovered: hand.hovered?.cells,
      selected: hand.selected?.cells,
      hinted: session.animating ? undefined : session.suggestion?.phases[0]?.changed,
      cursor: hand.playing && hand.pointer === 'keys' ? hand.cursor : undefined,
    })
  }
</script>

<BoardCanvas
  label={session.shown.description}
  style="cursor: {removable ? 'pointer' : 'default'}"
  {draw}
  bind:size
  onpointerdown={click}
  onpointermove={follow}
  onpointerleave={() => hand.pointer === 'mouse' && hand.point(undefined)}
/>
{#if hand.hovered && removable}<PointsTag points={hand.hovered.points} {...above(hand.cursor)} />{/if}
{#key gain}
  {#if gain}<PointsTag points={gain.points} {...above(gain.cell)} won />{/if}
{/key}
