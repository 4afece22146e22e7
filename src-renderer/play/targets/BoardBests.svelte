<!-- What there is to beat, on a board that has been finished before. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import Stat from '../../ui/Stat.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { liveRecord } from './board-record.svelte'
  import { labelOfBest } from './wording'

  /** `engine` is false where the screen shows its score already. */
  let { session, engine = true }: { session: GameSession; engine?: boolean } = $props()

  const record = liveRecord(untrack(() => session))
  const best = $derived(record.value?.best ?? record.value?.helpedBest)
</script>

{#if best}
  {#if engine && record.value?.engine}
    <div class="engine"><Stat label={t('targets.engine')} value={record.value.engine.score} /></div>
  {/if}
  <Stat label={t(labelOfBest(best))} value={best.score} />
{/if}

<style>
  @container screen (width < 44rem) {
    .engine {
      display: none;
    }
  }
</style>
