<script lang="ts">
  import { t } from '@shared/messages'
  import { usesPad } from '../../input/binding-labels.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import { regionValues, type BoardInput } from './board-input.svelte'
  import { SAMEGAME_COMMANDS } from './commands'
  import { oneClick } from './preferences'

  let { session, input }: { session: GameSession; input: BoardInput } = $props()
</script>

{#snippet key()}<Keys of={SAMEGAME_COMMANDS.press} />{/snippet}

{#if input.selected}
  <div class="row">
    <p>
      <strong>{t('samegame.selectedGroup', regionValues(input.selected))}</strong>
      <span class="soft">
        {#if input.pointer === 'keys'}<Sentence code="samegame.pressAgain" {key} />{:else}{t(
            'samegame.clickAgain',
          )}{/if}
      </span>
    </p>
    <CommandButton name="unselect" kind="plain" show="key" />
  </div>
{:else if input.hovered?.cells.length}
  <p>{t('samegame.hoveredGroup', regionValues(input.hovered))}</p>
{:else if input.playing && session.state.ply === 0}
  <p class="soft">
    {#if usesPad() && oneClick.value}
      <Sentence code="samegame.captionOnePress" {key} />
    {:else if usesPad()}
      <Sentence code="samegame.captionTwoPresses" {key} />
    {:else if oneClick.value}
      {t('samegame.captionOneClick')}
    {:else}
      {t('samegame.captionTwoClicks')}
    {/if}
  </p>
{/if}

<style>
  .row {
    justify-content: center;
    gap: var(--space-1) var(--space-4);
  }
</style>
