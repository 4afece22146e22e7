<!-- Under the timeline: what is marked on it, and what can be done with that. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import type { PlyRange } from '@shared/play'
  import CommandButton from '../ui/CommandButton.svelte'
  import { describeRange } from './marked-range.svelte'

  let { range, children }: { range: PlyRange; children?: Snippet } = $props()
</script>

<div class="row small" role="group" aria-label={t('range.title')}>
  <strong>{describeRange(range)}</strong>
  {@render children?.()}
  <CommandButton name="clearRange" icon={X} show="icon" />
</div>

<style>
  div {
    justify-content: center;
    padding: 0 var(--space-4);
  }

  strong {
    font-variant-numeric: tabular-nums;
  }

  /* The toolbar needs this row, and the menus have the same commands. */
  @container style(--cramped: true) {
    @media (height < 560px) {
      div {
        display: none;
      }
    }
  }
</style>
