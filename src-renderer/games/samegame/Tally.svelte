<script lang="ts">
  import { tilesOfColour } from '@shared/games/samegame/names'
  import { t } from '@shared/messages'
  import { lookOf } from './looks'

  /** The tiles left of each colour. */
  let { facts }: { facts: Record<string, number> } = $props()

  const counts = $derived(Object.keys(facts).flatMap((name) => (name.startsWith('colour') ? facts[name] : [])))
</script>

<ul aria-label={t('samegame.tally')}>
  {#each counts as count, index (index)}
    {const { body, ink, shape } = $derived(lookOf(index + 1))}
    {const words = $derived(t(tilesOfColour(count, index + 1)))}
    <li class={{ gone: count === 0 }} title={words}>
      <svg viewBox="-2 -2 4 4" aria-hidden="true">
        <rect x="-2" y="-2" width="4" height="4" rx="1" fill={body} />
        <path d={shape} fill={ink} stroke={ink} stroke-width="0.25" stroke-linejoin="round" />
      </svg>
      <span aria-hidden="true">{count}</span>
      <span class="unseen">{words}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 2.375rem;
    font-size: var(--text-small);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }

  svg {
    width: 1.25rem;
    height: 1.25rem;
  }

  .gone {
    color: var(--text-soft);
  }

  .gone svg {
    opacity: 0.3;
  }

  @container style(--cramped: true) {
    li {
      min-width: 0;
      padding-inline: var(--space-1);
      line-height: 1.2;
    }

    svg {
      width: 0.875rem;
      height: 0.875rem;
    }
  }
</style>
