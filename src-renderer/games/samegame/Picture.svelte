<script lang="ts">
  import type { Grid } from '@shared/game'
  import { t } from '@shared/messages'
  import { isDark } from '../../state/preferences.svelte'
  import BoardCanvas from '../../ui/BoardCanvas.svelte'
  import { boardDrawer } from './painter'

  let { grid }: { grid?: Grid } = $props()

  const SAMPLE: Grid = { width: 5, height: 5, cells: Uint8Array.from('2200032103311433114422142', Number) }
  const drawBoard = boardDrawer()
</script>

<BoardCanvas
  label={t('samegame.picture')}
  draw={(context, size) =>
    drawBoard(context, size, { grid: grid ?? SAMPLE, progress: 0, backwards: false, dark: isDark() })}
/>
