<!-- A branch's last position. It is fetched and drawn only while it is in view. -->
<script lang="ts">
  import { api } from '../../bridge'
  import { moduleOf } from '../../games/registry'
  import { inView } from '../../ui/in-view'
  import type { GameSession } from '../game-session.svelte'

  let { session, tip }: { session: GameSession; tip: number } = $props()

  let isInView = $state(false)
  const { picture } = $derived(moduleOf(session.info.name))
  // Unlike the prop, this does not change with each new listing, which would fetch the picture again.
  const ownTip = $derived(tip)
</script>

<span aria-hidden="true" {@attach inView((seen) => (isInView = seen))}>
  {#if isInView}
    {#await Promise.all( [picture(), api.session.branchGrid( { session: session.id, tip: ownTip } )] ) then [{ default: Picture }, grid]}
      {#if grid}<Picture {grid} />{/if}
    {/await}
  {/if}
</span>

<style>
  span {
    position: relative;
    flex: none;
    width: min(5rem, 30%);
    aspect-ratio: 1;
  }
</style>
