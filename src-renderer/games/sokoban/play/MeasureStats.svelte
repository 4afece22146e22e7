<!-- The secondary measures of the moves made so far, for the header. -->
<script lang="ts">
  import { SECONDARY_MEASURES } from '@shared/games/sokoban/measures'
  import { formatNumber, t } from '@shared/messages'
  import { api } from '../../../bridge'
  import type { GameSession } from '../../../play/game-session.svelte'
  import { liveOn } from '../../../state/live.svelte'

  let { session }: { session: GameSession } = $props()

  const measures = liveOn('sessionUpdated', () => ({ session: session.id }), api.levelPlay.measures)
</script>

<dl>
  {#each SECONDARY_MEASURES as measure (measure)}
    <div>
      <dt class="soft">{t(`measures.name.${measure}`)}</dt>
      <dd>{measures.value ? formatNumber(measures.value[measure]) : ''}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    gap: 0 var(--space-2);
    margin: 0;
    font-size: 0.75rem;
    font-weight: 700;
    white-space: nowrap;
  }

  div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
  }

  /* To the left, or a count would stand nearer to the next column's name than to its own. */
  dd {
    min-width: 3ch;
    margin: 0;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-align: left;
  }

  /* Here they would push the toolbar out of the window. */
  @container style(--cramped: true) {
    @media (height < 560px) {
      dl {
        display: none;
      }
    }
  }
</style>
