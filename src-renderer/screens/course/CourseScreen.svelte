<script lang="ts">
  import { t } from '@shared/messages'
  import { moduleOf } from '../../games/registry'
  import { infoOf } from '../../state/app-info'
  import { liveProgress } from '../../state/progress.svelte'
  import MedalTally from '../../ui/MedalTally.svelte'
  import Page from '../../ui/Page.svelte'
  import StageCard from './StageCard.svelte'
  import { totalsOf } from './totals'

  const progress = liveProgress()
  /** Short courses come first, so that none lies below a long one. Imported stages show once they are begun. */
  const games = $derived(
    (progress.value ?? [])
      .map(({ game, stages }) => ({ game, stages: stages.filter(({ shipped, done }) => shipped || done > 0) }))
      .filter(({ stages }) => stages.length > 0)
      .sort((one, other) => Number(isLong(one.stages)) - Number(isLong(other.stages))),
  )
  const all = $derived(totalsOf(games.flatMap(({ stages }) => stages)))

  function isLong(stages: unknown[]): boolean {
    return stages.length > 4
  }
</script>

<Page title={t('course.title')} subtitle={progress.value && t('course.total', { done: all.done, total: all.total })}>
  {#snippet actions()}<MedalTally medals={all.medals} />{/snippet}
  <div class="games" aria-busy={!progress.value && !progress.failure}>
    {#if progress.failure}<p role="alert">{progress.failure}</p>{/if}
    {#each games as { game, stages } (game)}
      {const next = $derived(stages.find(({ done, total }) => done < total))}
      <section style:--colour={moduleOf(game).colour} style:--stages={stages.length}>
        <h2>{t(infoOf(game).title)}</h2>
        <ul>
          {#each stages as stage (stage.id)}<StageCard {stage} isNext={stage === next} />{/each}
        </ul>
      </section>
    {/each}
  </div>
</Page>

<style>
  .games {
    --card: 14rem;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: flex-start;
    gap: var(--space-5) var(--space-3);
    min-height: 0;
    padding: var(--space-2) max(var(--space-4), 50% - 40rem) var(--space-5);
    overflow: auto;
  }

  section {
    display: flex;
    flex: var(--stages) 1 calc(var(--stages) * (var(--card) + var(--space-3)) - var(--space-3));
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
  }

  h2 {
    padding-left: var(--space-2);
    border-left: 0.3125rem solid var(--colour);
    font-size: var(--text-large);
    line-height: 1.2;
  }

  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--card), 100%), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
