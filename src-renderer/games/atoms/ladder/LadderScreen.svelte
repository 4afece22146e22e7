<script lang="ts">
  import { MOVES_TO_COMMIT, nextRung, standingOf } from '@shared/games/atoms/ladder'
  import type { Opponent } from '@shared/games/atoms/opponents'
  import { msg, t } from '@shared/messages'
  import { countMedals } from '@shared/progress'
  import { go } from '../../../state/navigation.svelte'
  import Button from '../../../ui/Button.svelte'
  import MedalTally from '../../../ui/MedalTally.svelte'
  import Page from '../../../ui/Page.svelte'
  import Progress from '../../../ui/Progress.svelte'
  import Rungs from './Rungs.svelte'
  import { liveScores } from './scores.svelte'

  const scores = liveScores()
  const standing = $derived(scores.value && standingOf(scores.value))

  function challenge({ strength }: Opponent): void {
    go('generated', { game: 'atoms', challenge: strength })
  }
</script>

<Page title={t('atoms.ladder')} subtitle={t('atoms.title')}>
  {#if standing}
    {const { rating, rungs, changes } = $derived(standing)}
    {const medals = $derived(rungs.map(({ medal }) => medal))}
    {const beaten = $derived(medals.filter(Boolean).length)}
    {const progress = $derived(t('atoms.beatenCount', { beaten, total: rungs.length }))}
    {const next = $derived(nextRung(standing)?.opponent)}
    <div class="ladder">
      <section class="card stack standing" aria-label={t('atoms.yourRating')}>
        <div>
          <h2 class="soft small">{t('atoms.yourRating')}</h2>
          <p class="rating">{rating}</p>
          <p class="soft small">{t('atoms.ratedGames', { count: changes.size })}</p>
        </div>
        <Progress label={progress} fraction={beaten / rungs.length} />
        <div class="row tally"><span>{progress}</span><MedalTally medals={countMedals(medals)} /></div>
        {#if next}
          <Button kind="primary" onclick={() => challenge(next)} {@attach (button: HTMLElement) => button.focus()}>
            {t('atoms.playOpponent', { name: msg(next.label) })}
          </Button>
        {/if}
        <p class="soft small">{t('atoms.medalRules')}</p>
        <p class="soft small">{t('atoms.ratingRules', { moves: MOVES_TO_COMMIT })}</p>
      </section>
      <div class="card rungs"><Rungs {rungs} current={next} onchoose={challenge} /></div>
    </div>
  {:else if scores.failure}
    <p class="ladder" role="alert">{scores.failure}</p>
  {/if}
</Page>

<style>
  .ladder {
    display: grid;
    grid-template-columns: minmax(0, 15rem) minmax(0, 40rem);
    align-items: start;
    justify-content: center;
    gap: var(--space-4);
    padding: 0 var(--space-4) var(--space-4);
    overflow: auto;
  }

  .standing {
    padding: var(--space-4);
  }

  .rating {
    font-size: 2.75rem;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }

  .tally {
    justify-content: space-between;
  }

  .rungs {
    padding: var(--space-2);
  }

  @container screen (width < 44rem) {
    .ladder {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
