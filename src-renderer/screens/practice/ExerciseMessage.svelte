<!-- The line under the board: what to find, or what became of the move tried. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check'
  import Question from '@lucide/svelte/icons/circle-question-mark'
  import Cross from '@lucide/svelte/icons/circle-x'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import Target from '@lucide/svelte/icons/target'
  import type { GameInfo } from '@shared/game'
  import { t } from '@shared/messages'
  import type { Exercise } from '@shared/practice'
  import Banner from '../../play/Banner.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Progress from '../../ui/Progress.svelte'
  import type { Tries } from './tries.svelte'
  import { returnOf, taskOf, whyWrong } from './wording'

  let { info, exercise, tries, isLast }: { info: GameInfo; exercise: Exercise; tries: Tries; isLast: boolean } =
    $props()

  const { judgement } = $derived(tries)
</script>

{#snippet tryAgain()}<CommandButton name="retryExercise" kind="primary" show="key" />{/snippet}

{#if !judgement && tries.hasMoved}
  <Banner icon={Lightbulb} text={t('practice.checking')}><Progress label={t('practice.checking')} /></Banner>
{:else if !judgement && tries.answer}
  <Banner icon={Lightbulb} text={t('practice.shown')} />
{:else if !judgement}
  <Banner icon={Target} text={t(taskOf(info, exercise))} />
{:else if judgement.result === 'good'}
  <Banner tone="good" icon={Check} title={t('practice.right')} text={t(returnOf(tries.schedule))}>
    <CommandButton name="nextExercise" label={isLast ? t('practice.finish') : undefined} kind="primary" show="key" />
  </Banner>
{:else if judgement.result !== 'unknown'}
  {const why = $derived(whyWrong(info, exercise, judgement))}
  <Banner tone="bad" icon={Cross} title={t('practice.wrong')} text={t(why)} children={tryAgain} />
{:else}
  <Banner
    tone="warn"
    icon={Question}
    title={t('practice.notJudged')}
    text={t('practice.notJudgedText')}
    children={tryAgain}
  />
{/if}
