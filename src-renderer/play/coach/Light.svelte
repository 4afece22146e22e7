<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import CircleX from '@lucide/svelte/icons/circle-x'
  import Compass from '@lucide/svelte/icons/compass'
  import { untrack } from 'svelte'
  import { runCommand } from '../../input/live-commands.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import type { Coach } from './coach.svelte'

  let { coach }: { coach: Coach } = $props()

  const LOOKS = {
    winnable: { icon: CircleCheck, text: 'Winnable' },
    lost: { icon: CircleX, text: 'Lost' },
    unknown: { icon: CircleDashed, text: 'Not yet known' },
    checking: { icon: CircleDashed, text: 'Checking…' },
  }

  const { state: now } = $derived(coach.session)
  const lit = $derived(coach.light.value && coach.mayHelp)
  /** Footsteps between moves that count cannot change the verdict, so they start no search. */
  const position = $derived(lit && coach.mayAdvise ? `${now.play} ${now.effort} ${coach.session.jumps}` : undefined)
  const verdict = $derived.by(() => {
    if (position) return coach.verdict
    if (now.status === 'playing') return 'checking'
    return coach.session.isLost ? 'lost' : 'winnable'
  })

  $effect(() => {
    if (position) untrack(() => void coach.checkLight())
  })
</script>

{#if lit}
  <Button
    kind="quiet"
    class="light {verdict}"
    icon={LOOKS[verdict].icon}
    title="Can I still win? Click to turn the light off."
    onmousedown={(event) => event.preventDefault()}
    onclick={() => runCommand('light')}
  >
    <span aria-live="polite">{LOOKS[verdict].text}</span>
  </Button>
{:else}
  <CommandButton name="light" label="Can I win?" icon={Compass} show="fit" />
{/if}

<style>
  :global(button.light.light) {
    min-width: 7rem;
    background: var(--sunken);
  }

  :global(button.light.winnable.winnable) {
    background: var(--good-soft);
    color: var(--good);
  }

  :global(button.light.lost.lost) {
    background: var(--bad-soft);
    color: var(--bad);
  }

  @container style(--fit: tight) {
    :global(button.light.light) {
      min-width: 0;
    }
  }
</style>
