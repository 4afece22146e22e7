<script lang="ts">
  import { onDestroy } from 'svelte'
  import { api } from '../../bridge'
  import { isDialogOpen } from '../../state/dialogs.svelte'
  import { motionFactor } from '../../state/preferences.svelte'
  import type { GameSession } from '../game-session.svelte'

  /** Asks for the computer's move whenever it is due and the board is still. */
  let { session }: { session: GameSession } = $props()

  /** A weak computer answers at once, which would make its move hard to tell from the player's. */
  const PAUSE_MS = 250

  $effect(() => {
    if (!session.computerThinksIn(session.state) || session.animating || isDialogOpen()) return
    const timer = setTimeout(() => api.coach.moveComputer({ session: session.id }), PAUSE_MS * motionFactor())
    return () => clearTimeout(timer)
  })

  onDestroy(() => api.coach.stop({ purpose: 'computer' }))
</script>
