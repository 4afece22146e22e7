<!-- The strip under a challenge: what to do, or how the try went. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { OpenChallenge } from '@shared/games/sokoban/race'
  import { msg, sentences, t, type Message } from '@shared/messages'
  import Banner from '../../../play/Banner.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import Caption from '../play/Caption.svelte'
  import type { LevelView } from '../play/level-view.svelte'
  import { describeStored, movesToBeat } from './wording'

  let { play, challenge }: { play: LevelView; challenge: OpenChallenge } = $props()

  const { session, outcome } = $derived(play)
  const { own, possible } = $derived(challenge.stretch)
  const { moves } = $derived(session.shown.facts)
  const toBeat = $derived(movesToBeat(challenge, session.shown))

  function describeGain(): Message {
    const saved = toBeat - moves
    const left = own.moves - possible.moves - saved
    return sentences(
      msg('race.saved', { count: saved, total: challenge.total - saved }),
      outcome ? describeStored(outcome) : play.isUnsaved && msg('sokoban.result.unsaved'),
      left > 0 ? msg('race.morePossible', { count: left }) : left < 0 && msg('race.beatOptimiser'),
    )
  }
</script>

{#snippet retry()}<CommandButton name="restart" kind="primary" label={t('race.command.retry')} show="key" />{/snippet}

{#if session.header.watching}
  <Banner text={t('race.showing', { count: possible.moves })}>
    <CommandButton name="tryIt" kind="primary" show="key" />
  </Banner>
{:else if play.isWon && moves < toBeat}
  <Banner tone="good" icon={Trophy} title={t('race.beaten')} text={t(describeGain())}>
    <CommandButton name="next" kind="primary" label={t('race.command.next')} show="key" />
  </Banner>
{:else if play.isWon}
  <Banner tone="warn" title={t('race.notBeaten')} text={t('race.took', { count: moves, own: toBeat })}>
    {@render retry()}
  </Banner>
{:else if play.warnings.deadlock || play.picker.picked}
  <Caption {play} />
{:else if moves >= own.moves}
  <Banner tone="warn" text={t('race.tooMany', { count: own.moves })}>{@render retry()}</Banner>
{:else}
  <Banner
    text={t(challenge.target.player === undefined ? 'race.reachWin' : 'race.reachGhosts', { count: own.moves })}
  />
{/if}
