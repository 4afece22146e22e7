<script lang="ts" module>
  import { createContext } from 'svelte'
  import type { GameSession } from '../../../play/game-session.svelte'

  /** Opens the position of `game` with only these boxes. */
  export const [getFreeBoxes, setFreeBoxes] = createContext<(game: GameSession, boxes: number[]) => Promise<void>>()
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { PlayView } from '@shared/play'
  import { api } from '../../../bridge'
  import Suspended from '../../../ui/Suspended.svelte'
  import FreeBoxes from './FreeBoxes.svelte'

  /** Around a level in play, which stays mounted meanwhile, so that it comes back exactly as it was. */
  let { children }: { children: Snippet } = $props()

  let view = $state.raw<PlayView>()

  setFreeBoxes((game, boxes) =>
    game.act(async (at) => {
      view ??= await api.levelPlay.isolateBoxes({ ...at, boxes })
    }),
  )
</script>

<Suspended when={view !== undefined} {children} />
{#if view}<FreeBoxes {view} onclose={() => (view = undefined)} />{/if}
