<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Copy from '@lucide/svelte/icons/copy'
  import Cpu from '@lucide/svelte/icons/cpu'
  import Info from '@lucide/svelte/icons/info'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { counted } from '@shared/count'
  import type { LevelCard } from '@shared/games/sokoban/library-search'
  import { describeCounts } from '@shared/games/sokoban/metric'
  import { topDialog } from '../../../../state/dialogs.svelte'
  import Button from '../../../../ui/Button.svelte'
  import CoverButton from '../../../../ui/CoverButton.svelte'
  import Thumbnail from '../../drawing/Thumbnail.svelte'

  interface Props {
    /** Absent while it is on its way. */
    card?: LevelCard
    acrossPacks: boolean
    takesFocus: boolean
    onfocus: () => void
    onplay: (card: LevelCard) => void
    ondetails: (card: LevelCard) => void
  }

  let { card, acrossPacks, takesFocus, onfocus, onplay, ondetails }: Props = $props()
  let button = $state<HTMLButtonElement>()

  const bySolver = $derived(card?.solverBests !== undefined && !card.bests)
  const standing = $derived(
    card?.problem ? 'cannot be played' : card?.bests ? 'solved' : bySolver ? 'solved by the solver only' : 'unsolved',
  )
  const label = $derived(card && `${acrossPacks ? `${card.packTitle} ` : ''}${card.number}. ${card.title}, ${standing}`)

  // The list keeps a row hidden until it has measured it, and nothing hidden can take the focus. Nor can anything
  // behind a dialog, where trying at every frame would keep the processor busy.
  $effect(() => {
    if (!takesFocus || topDialog()) return
    let frame = 0
    function take(): void {
      button?.focus({ preventScroll: true, focusVisible: true })
      if (document.activeElement === button) onfocus()
      else frame = requestAnimationFrame(take)
    }
    frame = requestAnimationFrame(take)
    return () => cancelAnimationFrame(frame)
  })

  function captionOf({ packTitle, problem, bests, solverBests, boxes }: LevelCard): string {
    if (acrossPacks) return packTitle
    if (problem) return 'Cannot be played'
    if (bests) return describeCounts(bests.moves)
    return solverBests ? `Solver: ${counted(solverBests.moves.moves, 'move')}` : counted(boxes, 'box', 'boxes')
  }

  function tooltipOf({ title, bests }: LevelCard): string {
    if (!bests) return title
    return `${title}\nFewest moves: ${describeCounts(bests.moves)}\nFewest pushes: ${describeCounts(bests.pushes)}`
  }
</script>

<div class="tile" onfocusin={onfocus}>
  <div class="face">
    <span class={['picture', { solved: card?.bests, broken: card?.problem }]}>
      {#if card}<Thumbnail rows={card.rows} />{/if}
    </span>
    {#if card}
      <span class="name ellipsis">
        {#if !new RegExp(`^(level )?0*${card.number}\\b`, 'i').test(card.title)}<span class="soft">
            {card.number}
          </span>{/if}
        {card.title}
      </span>
      <span class="soft small ellipsis">{captionOf(card)}</span>
      <span class="marks">
        {#if card.problem}<span class="mark warn"><TriangleAlert /></span>{/if}
        {#if card.bests}<span class="mark good" title="Solved"><Check strokeWidth={3.5} /></span>{/if}
        {#if bySolver}<span class="mark solver" title="Solved by the solver, not yet by you"><Cpu /></span>{/if}
        {#if card.copyCount > 0}
          <span
            class="mark"
            title="Also in {card.copies.map(({ packTitle, number }) => `${packTitle} (${number})`).join(', ')}"
          >
            <Copy />
          </span>
        {/if}
      </span>
    {/if}
  </div>
  <CoverButton
    label={label ?? 'Loading'}
    title={card && tooltipOf(card)}
    bind:element={button}
    onclick={() => card && (card.problem ? ondetails : onplay)(card)}
  />
  {#if card}
    <span class="details"><Button icon={Info} label="Details and solutions" onclick={() => ondetails(card)} /></span>
  {/if}
</div>

<style>
  .tile {
    position: relative;
    border-radius: 0.875rem;
  }

  .face {
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 10.75rem;
    padding: var(--space-2);
    border-radius: inherit;
  }

  .tile:hover .face {
    background: var(--hover);
  }

  .picture {
    flex: none;
    height: 7rem;
    margin-bottom: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--page);
  }

  .face > span:not(.marks) {
    width: 100%;
  }

  .solved {
    background: var(--good-soft);
  }

  .broken {
    filter: grayscale(1);
    opacity: 0.6;
  }

  .name {
    font-weight: 700;
  }

  .marks,
  .details {
    position: absolute;
    top: var(--space-3);
    display: flex;
    gap: var(--space-1);
    font-size: var(--text-small);
  }

  .marks {
    z-index: 1;
    left: var(--space-3);
  }

  .mark {
    display: grid;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--surface);
    color: var(--text-soft);
    box-shadow: var(--shadow);
  }

  .good {
    background: var(--good);
    color: var(--surface);
  }

  .solver {
    background: var(--accent);
    color: var(--on-accent);
  }

  .warn {
    background: var(--warn-soft);
    color: var(--warn);
  }

  .details {
    --control-height: 1.75rem;
    right: var(--space-3);
  }

  .tile:not(:hover, :focus-within) .details {
    display: none;
  }
</style>
