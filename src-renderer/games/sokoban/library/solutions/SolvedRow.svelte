<script lang="ts">
  import type { SolvedCard } from '@shared/games/sokoban/library-search'
  import { describeHelp } from '@shared/help'
  import { t } from '@shared/messages'
  import { dayOf } from '../../../../ui/dates'
  import ListButton from '../../../../ui/ListButton.svelte'
  import Thumbnail from '../../drawing/Thumbnail.svelte'
  import { countsMessage } from './words'

  interface Props {
    /** Absent while it is loading. */
    card?: SolvedCard
    current: boolean
    onpress: () => void
  }

  let { card, current, onpress }: Props = $props()

  const label = $derived(
    card &&
      t('solutions.row', {
        title: card.title,
        pack: card.packTitle,
        fewestMoves: countsMessage(card.bests.moves),
        fewestPushes: countsMessage(card.bests.pushes),
      }),
  )

  function placeOf({ place, packTitle: pack, number }: SolvedCard): string {
    if (place) return t('solutions.place', { pack, number })
    return pack ? t('solutions.removedPack', { pack }) : t('solutions.noPack')
  }
</script>

<ListButton aria-current={current} summary={label ?? t('library.loading')} onclick={onpress}>
  <span class="picture">
    {#if card}<Thumbnail rows={card.rows} pack={card.place?.pack} />{/if}
  </span>
  {#if card}
    <span class="words">
      <span class="names">
        <strong class="ellipsis" translate="no" title={card.title}>{card.title}</strong>
        <span class="soft small ellipsis">
          {placeOf(card)}
        </span>
      </span>
      {#each [card.bests.moves, card.bests.pushes] as best, index (index)}
        {const help = $derived(describeHelp(best.help))}
        <span class="best" title={help && t(help)}>
          <span>{best.moves}<span class="soft">&thinsp;/&thinsp;</span>{best.pushes}</span>
          <span class="soft small ellipsis">
            {t(`solutions.${best.origin}`)}<span class="date">&nbsp;· {dayOf(best.createdAt)}</span>
          </span>
        </span>
      {/each}
    </span>
  {/if}
</ListButton>

<style>
  .picture {
    flex: none;
    width: 4rem;
    height: 3.25rem;
  }

  .words {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0 var(--space-3);
    min-width: 0;
  }

  .names,
  .best {
    display: flex;
    flex-direction: column;
    min-width: 0;
    font-weight: 600;
  }

  .names {
    flex: 1;
  }

  .best {
    flex: 0 0 var(--best-width);
    font-variant-numeric: tabular-nums;
  }

  @container solved (width < 44rem) {
    .date {
      display: none;
    }
  }

  @container solved (width < 32rem) {
    .picture {
      display: none;
    }
  }

  /* The names take a line of their own, above the bests. */
  @container solved (width < 26rem) {
    .words {
      flex-wrap: wrap;
    }

    .names {
      flex: 1 0 100%;
    }

    .best {
      flex: 1;
    }
  }
</style>
