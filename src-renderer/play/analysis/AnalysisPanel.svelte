<script lang="ts">
  import { untrack } from 'svelte'
  import { GRADES } from '@shared/grades'
  import { t } from '@shared/messages'
  import { ANALYSIS_COMMANDS } from '../../input/shell-commands'
  import Keys from '../../ui/Keys.svelte'
  import Sentence from '../../ui/Sentence.svelte'
  import type { Coach } from '../coach/coach.svelte'
  import GradeIcon from '../marks/GradeIcon.svelte'
  import SidePanel from '../SidePanel.svelte'
  import BestLines from './BestLines.svelte'
  import { Grader } from './grader.svelte'
  import SearchStatus from './SearchStatus.svelte'
  import { GRADE_LABELS } from './wording'

  let props: { coach: Coach; onclose: () => void } = $props()

  const coach = untrack(() => props.coach)
  const { session } = coach
  const grader = new Grader(coach)
  const { grading, thinking } = $derived(grader)
</script>

{#snippet keys()}<Keys of={ANALYSIS_COMMANDS.chooseLine} />{/snippet}

<SidePanel title={t('analysis.title')} closeLabel={t('analysis.close')} onclose={props.onclose}>
  {#if session.state.status !== 'playing'}
    <p class="soft">{t('analysis.gameOver')}</p>
  {:else if !grader.hasStepsToGrade}
    <p class="soft">{t('analysis.computersTurn')}</p>
  {:else if grading?.total === 0 && !thinking}
    <p class="soft">{t('analysis.noSteps')}</p>
  {:else}
    <SearchStatus
      busy={thinking ? t('analysis.thinking') : undefined}
      offer={grading?.settled ? undefined : t('analysis.thinkLonger')}
      onstart={() => grader.thinkLonger()}
      onstop={() => grader.stop()}
    >
      {#if grading?.total}
        {t('analysis.judged', { effortKind: session.info.effortKind, judged: grading.judged, total: grading.total })}
      {:else}
        {t('analysis.thinking')}
      {/if}
    </SearchStatus>
    {#if grading?.lines.length}
      {#key session.state}<BestLines {coach} lines={grading.lines} />{/key}
      <p class="soft small">
        {#if !grading.settled}{t('analysis.estimates')}{/if}
        {#if session.header.watching}
          <Sentence code="analysis.linesHelpWatching" {keys} />
        {:else}
          <Sentence code="analysis.linesHelp" {keys} />
        {/if}
      </p>
    {/if}
    {#if grading && grading.steps.length < grading.total}
      <p class="soft small">{t('analysis.onlyBestMarked')}</p>
    {/if}
  {/if}
  <ul class="small" aria-label={t('analysis.legend')}>
    {#each GRADES as grade (grade)}<li><GradeIcon {grade} />{t(GRADE_LABELS[grade])}</li>{/each}
  </ul>
</SidePanel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
    gap: var(--space-1);
    margin: auto 0 0;
    padding: var(--space-2) 0 0;
    border-top: 1px solid var(--line);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.125rem;
  }
</style>
