<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { counted } from '@shared/count'
  import { on } from '../../bridge'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Progress from '../../ui/Progress.svelte'
  import Banner from '../Banner.svelte'
  import type { Coach } from './coach.svelte'
  import { valueInWords } from './wording'

  let { coach }: { coach: Coach } = $props()

  let progress = $state('')

  $effect(() => {
    if (!coach.thinking) return
    progress = ''
    return on('coachProgress', ({ positions, value }) => {
      progress = value === undefined ? counted(positions, 'position') : valueInWords(coach.goal, value, false)
    })
  })
</script>

{#if coach.thinking}
  <Banner icon={Lightbulb} text={coach.thinking}>
    <span class="soft small" aria-hidden="true">{progress}</span>
    <Progress label="Thinking" />
    <CommandButton name="stop" label="Stop" />
  </Banner>
{:else if coach.remark}
  {const { tone, text, offer } = $derived(coach.remark)}
  <Banner {tone} icon={Lightbulb} {text}>
    {#if offer}<CommandButton
        name={offer}
        label={offer === 'rewind' ? 'Rewind' : 'Think longer'}
        kind="plain"
        show="key"
      />{/if}
    {#if coach.session.suggestion && coach.mayAdvise}<CommandButton
        name="hint"
        label="Play it"
        kind="plain"
        show="key"
      />{/if}
  </Banner>
{/if}
