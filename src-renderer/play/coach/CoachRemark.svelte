<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { t } from '@shared/messages'
  import { on } from '../../bridge'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Progress from '../../ui/Progress.svelte'
  import Banner from '../Banner.svelte'
  import type { Coach } from './coach.svelte'
  import { describeBestSoFar } from './wording'

  let { coach }: { coach: Coach } = $props()

  let progress = $state('')

  $effect(() => {
    if (!coach.thinking) return
    progress = ''
    return on('coachProgress', ({ positions, value }) => {
      progress =
        value === undefined ? t('coach.positions', { count: positions }) : t(describeBestSoFar(coach.goal, value))
    })
  })
</script>

{#if coach.thinking}
  <Banner icon={Lightbulb} text={t(coach.thinking)}>
    <span class="soft small" aria-hidden="true">{progress}</span>
    <Progress label={t('coach.thinking')} />
    <CommandButton name="stop" label={t('coach.stop')} />
  </Banner>
{:else if coach.remark}
  {const { tone, text, offer } = $derived(coach.remark)}
  <Banner {tone} icon={Lightbulb} text={t(text)}>
    {#if offer}<CommandButton
        name={offer}
        label={offer === 'rewind' ? t('coach.rewind') : t('coach.thinkLonger')}
        kind="plain"
        show="key"
      />{/if}
    {#if coach.session.suggestion && coach.mayAdvise}<CommandButton
        name="hint"
        label={t('coach.playHint')}
        kind="plain"
        show="key"
      />{/if}
  </Banner>
{/if}
