<script lang="ts">
  import Smile from '@lucide/svelte/icons/face-grinning'
  import Mouse from '@lucide/svelte/icons/mouse'
  import { countAtoms } from '@shared/games/atoms/board'
  import { t } from '@shared/messages'
  import type { GameSession } from '../../play/game-session.svelte'
  import { SEAT_LOOKS } from './looks'
  import type { Match } from './match.svelte'

  let { session, match }: { session: GameSession; match: Match } = $props()

  /** Counted from the board on screen, so that the scores run with a reaction. */
  const counts = $derived(countAtoms(session.frame.grid.cells, match.seats.length))
  const { turn, winner, ply } = $derived(session.shown)
</script>

<div class={['seats', { crowded: counts.length > 3 }]} style:--seats={counts.length}>
  {#each session.seatNames as name, seat (seat)}
    {const { light, dark, shape } = SEAT_LOOKS[seat]}
    {const current = $derived(match.stage !== 'waiting' && seat === turn)}
    {const out = $derived(counts[seat] === 0 && ply >= counts.length)}
    <div class={['seat', { current, out }]} style:--seat="light-dark({light}, {dark})" role="group" aria-label={name}>
      <svg class="shape" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true"><path d={shape} /></svg>
      <span class="ellipsis name" title={name} translate="no">{name}</span>
      <strong>{counts[seat]}</strong>
      <span class="sign">
        {#if winner === seat + 1}
          <Smile role="img" aria-label={t('atoms.winner')} />
        {:else if current}
          <Mouse role="img" aria-label={t('atoms.toMove')} />
        {/if}
      </span>
    </div>
  {/each}
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(var(--seats), minmax(0, auto));
    gap: var(--space-1);
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    min-width: 0;
    padding: 0.125rem var(--space-2);
    border: 0.125rem solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
  }

  .current {
    border-color: var(--seat);
    background: color-mix(in srgb, var(--seat) 12%, var(--surface));
  }

  .out {
    background: none;
    color: var(--text-soft);
  }

  .out .name {
    text-decoration: line-through;
  }

  .shape {
    flex: none;
    width: 1.1em;
    fill: var(--seat);
    stroke: var(--seat);
    stroke-linejoin: round;
    stroke-width: 0.25;
  }

  .name {
    flex: auto;
    max-width: 9rem;
    font-weight: 700;
  }

  strong {
    flex: none;
    min-width: 2ch;
    font-size: var(--text-title);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .sign {
    display: grid;
    flex: none;
    width: 1.2em;
    color: var(--seat);
    font-size: var(--text-large);
  }

  @container screen (width < 80rem) {
    .crowded {
      grid-template-columns: repeat(round(up, var(--seats) / 2), minmax(0, 11rem));
    }

    .crowded .seat {
      padding-block: 0;
    }

    .crowded .name {
      flex: 1;
      font-size: var(--text-small);
    }

    .crowded strong {
      font-size: 1em;
    }
  }

  @container screen (width < 56rem) {
    .seat {
      gap: var(--space-1);
      padding-inline: var(--space-1);
    }

    .sign,
    strong {
      font-size: 1em;
    }
  }

  @container screen (width < 46rem) {
    .seats {
      grid-template-columns: repeat(max(2, round(up, var(--seats) / 2)), minmax(0, auto));
    }

    .seat {
      padding-block: 0;
    }

    .sign:not(:has(:global(svg))) {
      display: none;
    }
  }

  @container screen (width < 36rem) {
    .name {
      display: none;
    }

    .seats {
      grid-template-columns: repeat(min(3, var(--seats)), auto);
    }

    .seat {
      line-height: 1.1;
    }

    /* The border marks the seat to move. */
    .sign {
      display: none;
    }
  }
</style>
