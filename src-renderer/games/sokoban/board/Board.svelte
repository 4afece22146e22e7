<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import BoardMarks from '../../../play/marks/BoardMarks.svelte'
  import { motionFactor } from '../../../state/preferences.svelte'
  import BoardCanvas, { type CanvasSize } from '../../../ui/BoardCanvas.svelte'
  import { artFor, getPackOnScreen } from '../drawing/pack-art.svelte'
  import { BoardPainter, type Placement } from '../drawing/painter'
  import type { LevelView } from '../play/level-view.svelte'
  import { showCoordinates } from '../preferences'
  import { animatePicked, animateWin, fadeOtherBoxes, splitFrame } from './figures'
  import { geometryOf } from './geometry'
  import { overlayOf } from './overlay'
  import { BoardPointer } from './pointer'
  import Rulers from './Rulers.svelte'

  const WIN_ANIMATION_MS = 700
  const PADDING = { plain: 8, withRulers: 26 }

  let { play }: { play: LevelView } = $props()

  const packOnScreen = getPackOnScreen()
  const pointer = new BoardPointer(untrack(() => play))
  let canvas: { size: CanvasSize; painter: BoardPainter } | undefined
  let size = $state.raw<CanvasSize>()
  let placement = $state.raw<Placement>()
  const wonAt = $derived(play.isWon && play.session.shown.version > 0 ? performance.now() : -Infinity)
  const pickedAt = $derived(play.picker.picked && motionFactor() > 0 ? performance.now() : -Infinity)

  function draw(context: CanvasRenderingContext2D, size: CanvasSize): boolean {
    const { session, viewpoint, camera, picker } = play
    if (canvas?.size !== size) canvas = { size, painter: new BoardPainter(context) }

    const pieces = splitFrame(session.frame, viewpoint, session.demonstrating ? undefined : play.facing)
    const { atFault } = session.shownMarks
    if (atFault?.length) fadeOtherBoxes(pieces, viewpoint, atFault)
    const subject = picker.byKeys && picker.aim !== undefined ? viewpoint.pointOf(picker.aim) : pieces.figures.at(-1)!
    const padding = showCoordinates.value ? PADDING.withRulers : PADDING.plain
    placement = camera.place({ board: viewpoint, canvas: size, padding }, subject)
    const winProgress = (performance.now() - wonAt) / (WIN_ANIMATION_MS * motionFactor())
    if (winProgress < 1) animateWin(pieces, viewpoint, winProgress)
    const skin = artFor(packOnScreen())
    const isPickedMoving =
      picker.picked !== undefined && animatePicked(pieces, viewpoint, skin, picker.picked, performance.now() - pickedAt)

    const overlay = overlayOf(play, session.frame.grid)
    canvas.painter.paint({
      grid: { width: viewpoint.width, height: viewpoint.height, cells: viewpoint.arrange(pieces.cells) },
      skin,
      placement: camera.placement,
      marks: viewpoint.arrange(overlay.marks),
      figures: [...pieces.figures, ...overlay.figures],
    })
    return winProgress < 1 || isPickedMoving
  }

  const cursor = $derived.by(() => {
    const { aim, picked } = play.picker
    if (!play.takesMoves || aim === undefined) return undefined
    return play.picker.canGrab(aim) ? 'grab' : picked && play.picker.reach?.cells[aim] ? 'pointer' : undefined
  })
</script>

<BoardCanvas
  label={t(play.session.state.description)}
  {draw}
  bind:size
  style={cursor && `cursor: ${cursor}`}
  data-placement={placement && `${placement.tile} ${placement.left} ${placement.top}`}
  onpointerdown={pointer.down}
  onpointermove={pointer.move}
  onpointerup={pointer.up}
  onpointercancel={pointer.cancel}
  onpointerleave={() => play.picker.point(undefined)}
  onwheel={pointer.wheel}
/>
{#if size && placement}<BoardMarks
    session={play.session}
    {size}
    geometry={geometryOf(play.viewpoint, placement)}
  />{/if}
{#if showCoordinates.value && size && placement}<Rulers {play} {size} {placement} />{/if}
