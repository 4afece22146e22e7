<script lang="ts">
  import Anticlockwise from '@lucide/svelte/icons/undo'
  import Clockwise from '@lucide/svelte/icons/redo'
  import { api } from '../../bridge'
  import { usesPad } from '../../input/binding-labels.svelte'
  import PlayFrame from '../../play/PlayFrame.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import { labelOfParams } from '../../state/app-info'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Keys from '../../ui/Keys.svelte'
  import Stat from '../../ui/Stat.svelte'
  import { GRIPPLE_COMMANDS, SELECT_COMMANDS } from './commands'
  import GrippleBoard from './GrippleBoard.svelte'

  let { session }: { session: GameSession } = $props()

  const id = $derived(session.header.id)
  let par = $state.raw<{ id: string; turns?: number }>()

  $effect(() => {
    const asked = id
    void api.coach.par({ session: session.id }).then((turns) => asked === id && (par = { id, turns }))
  })
</script>

<PlayFrame {session} subtitle={labelOfParams(session.header.game, session.header.params)}>
  {#snippet status()}
    <Stat label="Par" value={(par?.id === id ? par.turns : undefined) ?? '…'} />
    <Stat label="Turns" value={Number(session.state.score)} />
  {/snippet}
  <GrippleBoard {session} />
  {#snippet caption()}
    {#if !session.header.watching}
      <div class="row turns">
        <CommandButton name="anticlockwise" label="Anticlockwise" icon={Anticlockwise} kind="plain" show="key" />
        <p class="soft small">
          {#if usesPad()}Choose a wheel with <Keys
              of={[GRIPPLE_COMMANDS.previousRegion, GRIPPLE_COMMANDS.nextRegion]}
            />.{:else}Click or drag a wheel, or choose it with <Keys of={Object.values(SELECT_COMMANDS)} />.{/if}
        </p>
        <CommandButton name="clockwise" label="Clockwise" icon={Clockwise} kind="plain" show="key" />
      </div>
    {/if}
  {/snippet}
</PlayFrame>

<style>
  .turns {
    justify-content: center;
    gap: var(--space-1) var(--space-4);
  }

  @container screen (width < 44rem) {
    p {
      display: none;
    }
  }

  @container screen (width < 26rem) {
    .turns :global(kbd) {
      display: none;
    }
  }
</style>
