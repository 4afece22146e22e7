<!-- All about one level: its notes, its copies and its solutions. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Play from '@lucide/svelte/icons/play'
  import { counted } from '@shared/count'
  import type { LevelRef } from '@shared/games/sokoban/library'
  import type { LevelDetails } from '@shared/games/sokoban/library-search'
  import { api } from '../../../../bridge'
  import { go } from '../../../../state/navigation.svelte'
  import Button from '../../../../ui/Button.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import Thumbnail from '../../drawing/Thumbnail.svelte'
  import { openLevel } from '../../open'
  import { askSolver } from '../../solver/request.svelte'
  import ConfirmRemoval from '../ConfirmRemoval.svelte'
  import { live } from '../live.svelte'
  import Notes from '../Notes.svelte'
  import LevelSolutions from '../solutions/LevelSolutions.svelte'

  let { place: given, onclose }: { place: LevelRef; onclose: () => void } = $props()

  let removing = $state(false)

  const place = $derived({ pack: given.pack, number: given.number })
  const details = live(() => place, api.levels.details)
  const level = $derived(details.value)
  const width = $derived(Math.max(0, ...(level?.rows ?? []).map((row) => row.length)))

  function leaveTo(act: () => void): void {
    act()
    onclose()
  }

  function solve({ rows, title, packTitle, number, bests }: LevelDetails): void {
    askSolver({ target: { level: { rows, title, packTitle, number } }, title, task: bests ? 'optimise' : 'solve' })
  }
</script>

{#if details.failure}
  <Dialog title="Level" {onclose}><p>{details.failure}</p></Dialog>
{:else if level}
  <Dialog title={level.title} width="36rem" {onclose}>
    <div class="about">
      <div class="picture"><Thumbnail rows={level.rows} /></div>
      <div class="stack selectable">
        <div>
          <p><strong>{level.packTitle}</strong>, level {level.number}</p>
          {#if level.author}<p>By {level.author}</p>{/if}
          <p class="soft">{width} × {level.rows.length}, {counted(level.boxes, 'box', 'boxes')}</p>
        </div>
        {#if level.problem}<p class="problem">This level cannot be played. {level.problem}</p>{/if}
        {#if level.copyCount > 0}
          <p class="small">
            Also in {level.copies
              .map(({ packTitle, number }) => `${packTitle} (level ${number})`)
              .join(', ')}{level.copyCount > level.copies.length ? ' and elsewhere' : ''}. Copies share their solutions.
          </p>
        {/if}
      </div>
    </div>
    <Notes text={level.notes} />
    {#if level.key}<LevelSolutions level={{ ...level, key: level.key, place }} onleave={onclose} />{/if}
    {#snippet actions()}
      {#if level.packKind === 'own'}<Button kind="danger" onclick={() => (removing = true)}>Remove…</Button>{/if}
      <Button icon={Pencil} onclick={() => leaveTo(() => go('editor', { place }))}>Edit</Button>
      <Button icon={Cpu} disabled={!level.key} onclick={() => leaveTo(() => solve(level))}>Solver…</Button>
      <Button
        kind="primary"
        icon={Play}
        data-autofocus
        disabled={!level.key}
        onclick={() => leaveTo(() => openLevel(place))}
      >
        Play
      </Button>
    {/snippet}
  </Dialog>
  {#if removing}
    <ConfirmRemoval
      title="Remove “{level.title}”?"
      text="The level will be gone from your pack. Its solutions stay in Solutions."
      onremove={() => leaveTo(() => api.levels.removeOwn(place))}
      onclose={() => (removing = false)}
    />
  {/if}
{/if}

<style>
  .about {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr);
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }

  .picture {
    height: 9rem;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--page);
  }

  .problem {
    color: var(--bad);
    font-weight: 700;
  }
</style>
