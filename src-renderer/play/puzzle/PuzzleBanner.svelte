<!-- How a puzzle ended: the result beside par, with its medal. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import type { Snippet } from 'svelte'
  import { msg, sentences, t, type Label, type Message } from '@shared/messages'
  import type { PuzzleResult } from '@shared/puzzle'
  import CommandButton from '../../ui/CommandButton.svelte'
  import MedalIcon from '../../ui/MedalIcon.svelte'
  import Banner from '../Banner.svelte'
  import type { PuzzleParts, PuzzlePlay } from './puzzle-play.svelte'

  interface Props {
    play: PuzzlePlay
    next?: PuzzleParts['next']
    /** A sentence to follow the result. */
    note?: Message
    /** More buttons, for a win. */
    children?: Snippet
  }

  let { play, next, note, children }: Props = $props()

  const { result } = $derived(play)

  function titleOf({ medal, value, par }: PuzzleResult): Label {
    if (medal === 'gold') return value === par ? 'puzzle.onPar' : 'puzzle.beatPar'
    return play.session.shown.status === 'won' ? 'puzzle.solved' : 'play.gameOver'
  }

  function describe({ value, better, par, helped }: PuzzleResult): Message {
    return sentences(
      msg('puzzle.value', { value, better }),
      par !== undefined && value !== par && msg('puzzle.parIs', { par }),
      helped && msg('puzzle.helpedBronze'),
      note,
    )
  }
</script>

{#snippet onward(offersRetry: boolean)}
  {#if next && offersRetry}<CommandButton name="restart" label={t('puzzle.retry')} />{/if}
  <CommandButton
    name="next"
    label={next?.label ?? t(next ? 'puzzle.next' : 'puzzle.retry')}
    kind="primary"
    show="key"
  />
{/snippet}

{#if result && play.session.shown.endedBySolve}
  <Banner tone="good" title={t('puzzle.solved')} text={t('puzzle.bySolve')}>{@render onward(true)}</Banner>
{:else if result}
  <Banner tone="good" title={t(titleOf(result))} text={t(describe(result))}>
    {#snippet emblem()}<MedalIcon medal={result.medal} awarded />{/snippet}
    {@render children?.()}
    {@render onward(result.medal !== 'gold')}
  </Banner>
{:else}
  <Banner tone="warn" icon={Flag} title={t('puzzle.notSolved')} text={t('puzzle.notSolvedAdvice')}>
    <CommandButton name="undo" />
    <CommandButton name="next" label={t('puzzle.retry')} kind="primary" show="key" />
  </Banner>
{/if}
