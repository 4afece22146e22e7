<script lang="ts">
  import { counted } from '@shared/count'
  import type { GameInfo } from '@shared/game'
  import type { Score } from '@shared/scores'
  import { axisTicks } from './round-ticks'
  import { bestSoFar, isAided } from './summary'
  import { momentOf } from '../../ui/dates'
  import { resultOf } from './result-label'

  /** More points than this would merge into a smear. */
  const MOST_POINTS = 200
  const SHAPES = { won: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0', lost: 'M0-5.5L5.5 0L0 5.5L-5.5 0Z' }
  const LEGEND = [
    { label: 'Won', result: 'won', aided: false },
    { label: 'Lost', result: 'lost', aided: false },
    { label: 'Hollow: with undo or help', result: 'won', aided: true },
  ] as const

  let { info, scores }: { info: GameInfo; scores: Score[] } = $props()
  let width = $state(0)
  let height = $state(0)

  const points = $derived.by(() => {
    const finished = scores.filter(({ result }) => result !== 'abandoned')
    const bests = bestSoFar(info, finished)
    return finished.map((entry, index) => ({ entry, best: bests[index] })).slice(-MOST_POINTS)
  })
  const ticks = $derived.by(() => {
    const values = points.flatMap(({ entry, best }) => [entry.score, best ?? entry.score])
    return axisTicks(Math.min(...values), Math.max(...values))
  })

  const xOf = (index: number): number => ((index + 0.5) / points.length) * width
  const yOf = (value: number): number => height * (1 - (value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0]))

  const bestLine = $derived(
    points
      .map(({ best }, index) => {
        if (best === undefined) return ''
        return points[index - 1]?.best === undefined ? `M${xOf(index)} ${yOf(best)}` : `H${xOf(index)}V${yOf(best)}`
      })
      .join(''),
  )
  const caption = $derived(
    `${info.score.label} in the last ${counted(points.length, 'finished game')}; ${info.score.better} is better`,
  )
</script>

{#if points.length > 1}
  <section class="card" aria-label="Progress">
    <div class="row head">
      <h2>Progress</h2>
      <div class="row soft small" aria-hidden="true">
        {#each LEGEND as { label, result, aided } (label)}
          <span><svg viewBox="-8 -8 16 16"><path d={SHAPES[result]} class={[result, { aided }]} /></svg>{label}</span>
        {/each}
        <span><svg viewBox="-8 -8 16 16"><path d="M-7 0H7" class="best" /></svg>Best so far</span>
      </div>
    </div>
    <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
      <svg role="img" aria-label={caption}>
        {#each ticks as tick (tick)}
          <path d="M0 {yOf(tick)}H{width}" class="rule" />
          <text x="-8" y={yOf(tick)}>{tick.toLocaleString('en-GB')}</text>
        {/each}
        <path d={bestLine} class="best" />
        {#each points as { entry }, index (entry.uuid)}
          <path
            d={SHAPES[entry.result === 'won' ? 'won' : 'lost']}
            transform="translate({xOf(index)} {yOf(entry.score)})"
            class={[entry.result, { aided: isAided(entry) }]}
          >
            <title>{resultOf(entry)}: {entry.score}, {momentOf(entry.finishedAt)}</title>
          </path>
        {/each}
      </svg>
    </div>
    <p class="soft small" aria-hidden="true">{caption}</p>
  </section>
{/if}

<style>
  section {
    padding: var(--space-3) var(--space-4);
  }

  .head {
    justify-content: space-between;
  }

  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    margin-left: var(--space-1);
  }

  span svg {
    width: 1rem;
  }

  .plot {
    height: clamp(6rem, 20vh, 14rem);
    margin: var(--space-4) 0 var(--space-3) 3rem;
  }

  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  p {
    text-align: center;
  }

  text {
    fill: var(--text-soft);
    font-size: 0.75rem;
    text-anchor: end;
    dominant-baseline: middle;
  }

  .rule {
    stroke: var(--line);
  }

  .best {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }

  .won,
  .lost {
    color: var(--good);
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  .lost {
    color: var(--warn);
  }

  .aided {
    fill: var(--surface);
  }
</style>
