<script lang="ts">
  import Clockwise from '@lucide/svelte/icons/redo'
  import Anticlockwise from '@lucide/svelte/icons/undo'
  import { t } from '@shared/messages'
  import { usesPad } from '../../input/binding-labels.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { GRIPPLE_COMMANDS, SELECT_COMMANDS } from './commands'

  let { session }: { session: GameSession } = $props()
</script>

{#snippet keys()}
  <Keys
    of={usesPad() ? [GRIPPLE_COMMANDS.previousRegion, GRIPPLE_COMMANDS.nextRegion] : Object.values(SELECT_COMMANDS)}
  />
{/snippet}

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
