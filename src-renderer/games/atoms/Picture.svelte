<script lang="ts">
  import type { Grid } from '@shared/game'
  import { atomOf } from '@shared/games/atoms/board'
  import { t } from '@shared/messages'
  import { isDark } from '../../state/preferences.svelte'
  import BoardCanvas, { type CanvasSize } from '../../ui/BoardCanvas.svelte'
  import { Painter } from './painter'

  /** The first player's electrons are positive, and the second's negative. */
  const SAMPLE_ELECTRONS = [1, 2, 0, -1, 1, 3, -2, 0, 0, 2, -3, -1, 1, 0, -2, -1]
  const SAMPLE: Grid = {
    width: 4,
    height: 4,
    cells: Uint8Array.from(SAMPLE_ELECTRONS, (electrons) => atomOf(electrons < 0 ? 1 : 0, Math.abs(electrons))),
  }

  let { grid = SAMPLE }: { grid?: Grid } = $props()

  function draw(context: CanvasRenderingContext2D, size: CanvasSize): void {
    new Painter(grid, size, isDark()).paint(context, { frame: { grid, progress: 0, backwards: false }, orbit: 0 })
  }
</script>

<BoardCanvas label={t('atoms.picture')} {draw} />
