<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu'
  import { percentOverPar } from '@shared/games/sokoban/par'
  import { formatDate, formatNumber, t } from '@shared/messages'
  import CoverButton from '../../../../ui/CoverButton.svelte'
  import MedalIcon from '../../../../ui/MedalIcon.svelte'
  import DifficultyMeter from '../../difficulty/DifficultyMeter.svelte'
  import FavouriteButton from '../marks/FavouriteButton.svelte'
  import { focusWhenShown, isSolvedBySolverOnly, labelOf, type LevelItem } from './level-item'
  import TableRow from './TableRow.svelte'

  let { card, index, acrossPacks, takesFocus, onfocus, onopen }: LevelItem & { acrossPacks: boolean } = $props()

  const { medal, par, unaided } = $derived(card?.standing ?? {})
</script>

<div class="level">
  <TableRow aria-rowindex={index + 2} onfocusin={onfocus}>
    <span role="cell">
      {#if card}<FavouriteButton level={card} />{/if}
    </span>
    <span role="cell" class="soft">{card?.number}</span>
    <span role="rowheader" class="title">
      {#if card}
        <span class="names" translate="no">
          <strong class="ellipsis" aria-hidden="true">{card.title}</strong>
          <span class="soft ellipsis below">
            {#if acrossPacks}<span aria-hidden="true">{card.packTitle}</span>{/if}
            <span class="tags">{card.tags.map((tag) => `#${tag}`).join(' ')}</span>
          </span>
        </span>
      {/if}
      <span class="open">
        <CoverButton
          label={card ? labelOf(card, acrossPacks) : t('library.loading')}
          title={card?.title}
          onclick={onopen}
          {@attach takesFocus && focusWhenShown(onfocus)}
        />
      </span>
    </span>
    {#if card}
      <span role="cell">{t('table.size', { width: card.width, height: card.height })}</span>
      <span role="cell">{formatNumber(card.boxes)}</span>
      <span role="cell">
        {#if card.difficulty}
          <DifficultyMeter difficulty={card.difficulty} />
        {:else if card.problem || card.difficulty === null}
          <span class="ellipsis problem">{t(card.problem ? 'table.broken' : 'difficulty.impossible')}</span>
        {/if}
      </span>
      <span role="cell">{card.bests && formatNumber(card.bests.moves.moves)}</span>
      <span role="cell">{card.bests && formatNumber(card.bests.pushes.pushes)}</span>
      <span role="cell">
        {#if par && unaided}{t('table.overPar', { percent: percentOverPar(unaided, par) })}{/if}
        {#if medal}<MedalIcon {medal} />{/if}
      </span>
      <span role="cell">
        {#if card.solvedAt !== undefined}
          {formatDate(card.solvedAt, { year: '2-digit', month: '2-digit', day: '2-digit' })}
        {:else if isSolvedBySolverOnly(card)}
          <Cpu role="img" aria-label={t('library.solvedBySolver')} />
        {/if}
      </span>
    {/if}
  </TableRow>
</div>

<style>
  .level {
    position: relative;
    border-bottom: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
  }

  .level:hover,
  .level:focus-within {
    background: var(--hover);
  }

  /* It covers all but the star, so that the arrow keys reach that too. */
  .open {
    position: absolute;
    inset: 0 0 0 2.4em;
    border-radius: var(--radius);
  }

  .open :global(button) {
    scroll-margin: 0;
  }

  .names {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }

  .below {
    font-size: 0.75rem;
  }

  .tags {
    color: var(--accent);
  }

  .problem {
    color: var(--warn);
  }
</style>
