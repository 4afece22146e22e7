<script lang="ts">
  import Clockwise from '@lucide/svelte/icons/redo'
  import Anticlockwise from '@lucide/svelte/icons/undo'
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import { usesPad } from '../../input/binding-labels.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import PlayFrame from '../../play/PlayFrame.svelte'
  import { labelOfParams } from '../../state/app-info'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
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

{#snippet keys()}
  <Keys
    of={usesPad() ? [GRIPPLE_COMMANDS.previousRegion, GRIPPLE_COMMANDS.nextRegion] : Object.values(SELECT_COMMANDS)}
  />
{/snippet}

<PlayFrame {session} subtitle={labelOfParams(session.header.game, session.header.params)}>
  {#snippet status()}
    <Stat label={t('gripple.par')} value={(par?.id === id ? par.turns : undefined) ?? '…'} />
    <Stat label={t('gripple.turns')} value={Number(session.state.score)} />
  {/snippet}
  <GrippleBoard {session} />
  {#snippet caption()}
    {#if !session.header.watching}
      <div class="row turns">
        <CommandButton
          name="anticlockwise"
          label={t('gripple.anticlockwise')}
          icon={Anticlockwise}
          kind="plain"
          show="key"
        />
        <p class="soft small">
          <Sentence code={usesPad() ? 'gripple.captionPad' : 'gripple.captionMouse'} {keys} />
        </p>
        <CommandButton name="clockwise" label={t('gripple.clockwise')} icon={Clockwise} kind="plain" show="key" />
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
