<!-- A solution from its first move to its last. Lost moves are hatched, and a wide stretch is a bracket underneath. -->
<script lang="ts">
  import type { RaceView, Stretch } from '@shared/games/sokoban/race'
  import { formatNumber, t } from '@shared/messages'
  import { describeStretch } from './wording'

  interface Props {
    race: RaceView
    pointed?: Stretch
    onpick: (stretch: Stretch) => void
  }

  let { race, pointed = $bindable(), onpick }: Props = $props()

  const share = (moves: number): string => `${(100 * moves) / race.own.moves}%`
</script>

<div role="img" aria-label={t('race.chart', { count: race.stretches.length })}>
  <div class="bar">
    {#each race.stretches as stretch (`${stretch.from} ${stretch.to}`)}
      <!-- The list offers the same to the keyboard. -->
      <span
        role="presentation"
        class={{ wide: stretch.wide, pointed: stretch.from === pointed?.from && stretch.to === pointed.to }}
        style:left="min({share(stretch.from)}, 100% - var(--least))"
        style:width={share(stretch.own.moves)}
        title={describeStretch(stretch)}
        onpointerenter={() => (pointed = stretch)}
        onpointerleave={() => (pointed = undefined)}
        onclick={() => onpick(stretch)}
      ></span>
    {/each}
  </div>
  <div class="soft small ends"><span>{formatNumber(0)}</span><span>{formatNumber(race.own.moves)}</span></div>
</div>

<style>
  .bar {
    --least: 0.375rem;
    position: relative;
    height: 1.5rem;
    border-radius: 0.25rem;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .bar:has(.wide) {
    margin-bottom: 0.625rem;
  }

  .bar span {
    --ink: var(--warn);
    position: absolute;
    min-width: var(--least);
    height: 100%;
    border: 1px solid var(--ink);
    border-radius: 0.25rem;
    background: repeating-linear-gradient(135deg, var(--ink) 0 2px, var(--warn-soft) 2px 6px);
    cursor: pointer;
  }

  .bar .wide {
    top: calc(100% + 0.125rem);
    height: 0.5rem;
    border-width: 0 2px 2px;
    border-radius: 0 0 0.25rem 0.25rem;
    background: none;
  }

  .bar .pointed {
    --ink: var(--accent);
    z-index: 1;
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }
</style>
