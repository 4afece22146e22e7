<script lang="ts">
  import { untrack } from 'svelte'
  import { usesPad } from '../../input/binding-labels.svelte'
  import PlayFrame from '../../play/PlayFrame.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import { labelOfParams } from '../../state/app-info'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Keys from '../../ui/Keys.svelte'
  import Stat from '../../ui/Stat.svelte'
  import { SAMEGAME_COMMANDS } from './commands'
  import { Hand, regionInWords } from './hand.svelte'
  import { oneClick } from './preferences'
  import SameGameBoard from './SameGameBoard.svelte'
  import Tally from './Tally.svelte'

  let { session }: { session: GameSession } = $props()

  const hand = new Hand(untrack(() => session))
</script>

<PlayFrame {session} subtitle={labelOfParams(session.header.game, session.header.params)}>
  {#snippet status()}
    <Tally facts={session.state.facts} />
    <Stat label="Score" value={Number(session.state.score)} />
  {/snippet}
  <SameGameBoard {session} {hand} />
  {#snippet caption()}
    {#if hand.selected}
      <div class="row">
        <p>
          <strong>{regionInWords(hand.selected)}.</strong>
          <span class="soft">
            {#if hand.pointer === 'keys'}Press <Keys of={SAMEGAME_COMMANDS.press} /> again to remove.{:else}Click again
              to remove.{/if}
          </span>
        </p>
        <CommandButton name="unselect" kind="plain" show="key" />
      </div>
    {:else if hand.hovered?.cells.length}
      <p>{regionInWords(hand.hovered)}</p>
    {:else if hand.playing && session.state.ply === 0}
      <p class="soft">
        {#if usesPad() && oneClick.value}
          Press <Keys of={SAMEGAME_COMMANDS.press} /> on a group of two or more to remove it.
        {:else if usesPad()}
          Press <Keys of={SAMEGAME_COMMANDS.press} /> twice on a group of two or more to remove it.
        {:else if oneClick.value}
          Click a group of two or more to remove it.
        {:else}
          Click a group of two or more, then click it again to remove it.
        {/if}
      </p>
    {/if}
  {/snippet}
</PlayFrame>

<style>
  .row {
    justify-content: center;
    gap: var(--space-1) var(--space-4);
  }
</style>
