<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Play from '@lucide/svelte/icons/play'
  import type { Bests, Solution } from '@shared/games/sokoban/library'
  import { api } from '../../../../bridge'
  import Button from '../../../../ui/Button.svelte'
  import Notes from '../Notes.svelte'
  import { copySolution, type Subject } from './subject'
  import { dayOf } from '../../../../ui/dates'
  import { originOf, scoreOf } from './words'

  interface Props {
    solution: Solution
    level: Subject
    bests?: Bests
    onreplay: () => void
    onremove: () => void
  }

  let { solution, level, bests, onreplay, onremove }: Props = $props()
  let expanded = $state(false)

  const fewest = $derived((['moves', 'pushes'] as const).filter((measure) => bests?.[measure] === solution))
</script>

<li class="stack">
  <div class="line">
    {#if fewest.length > 0}<p class="best small">Fewest {fewest.join(' and ')}</p>{/if}
    <strong>{scoreOf(solution)}</strong>
    <p class="soft small">{originOf(solution)}<br />{dayOf(solution.createdAt)}</p>
    <Button class="small" icon={Play} onclick={onreplay}>Replay</Button>
    <Button kind="quiet" icon={Copy} label="Copy LuRd" onclick={() => copySolution(level, solution.id)} />
    <Button kind="quiet" icon={Ellipsis} label="More" aria-expanded={expanded} onclick={() => (expanded = !expanded)} />
  </div>
  {#if expanded}
    <Notes text={`${solution.title}\n${solution.notes}`.trim()} />
    <div class="row small">
      <Button onclick={() => copySolution(level, solution.id, true)}>Copy run-length</Button>
      {#if solution.origin === 'imported'}
        <Button onclick={() => api.solutions.setMine({ ids: [solution.id], mine: !solution.mine })}>
          {solution.mine ? 'Not mine' : 'This is mine'}
        </Button>
      {/if}
      <Button kind="danger" onclick={onremove}>Remove…</Button>
    </div>
  {/if}
</li>

<style>
  li {
    gap: var(--space-2);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, auto);
    align-items: center;
  }

  .best,
  strong {
    grid-column: 1 / -1;
  }

  .best {
    color: var(--good);
    font-weight: 800;
  }
</style>
