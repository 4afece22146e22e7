<script lang="ts">
  import { onDestroy } from 'svelte'
  import { api } from '../../bridge'
  import { isDialogOpen } from '../../state/dialogs.svelte'
  import { motionFactor } from '../../state/preferences.svelte'
  import type { Table } from '../game-session.svelte'

  /** Asks for the computer's move whenever it is due and the board is still. */
  let { table }: { table: Table } = $props()

  /** A weak computer answers at once, which would hide whose move was whose. */
  const PAUSE_MS = 250

  $effect(() => {
    if (!table.computerThinksIn(table.state) || table.animating || isDialogOpen()) return
    const timer = setTimeout(() => api.moveComputer({ table: table.id }), PAUSE_MS * motionFactor())
    return () => clearTimeout(timer)
  })

  onDestroy(() => api.stopThinking({ purpose: 'computer' }))
</script>
