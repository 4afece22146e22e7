<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import { describeHelp } from '@shared/help'
  import { msg, sentences, t } from '@shared/messages'
  import Banner from '../../play/Banner.svelte'
  import type { GameSession } from '../../play/game-session.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import MedalIcon from '../../ui/MedalIcon.svelte'
  import type { LadderGame } from './ladder/ladder-game.svelte'
  import type { Match } from './match.svelte'

  let { session, match, ladder }: { session: GameSession; match: Match; ladder: LadderGame } = $props()

  const { turn = 0, help } = $derived(session.shown)
  const { nextOpponent } = $derived(match)
  const medal = $derived(!session.isLost && ladder.rung?.medal)
  const ratingChange = $derived.by(() => {
    if (!ladder.change) return undefined
    const { before, after } = ladder.change
    return msg(session.isLost ? 'atoms.ratingFell' : 'atoms.ratingRose', {
      rating: after,
      by: Math.abs(after - before),
    })
  })
</script>

<Banner
  tone={session.isLost ? 'info' : 'good'}
  icon={Trophy}
  title={t('play.playerWins', { name: session.seatNames[turn] })}
  text={t(sentences(ratingChange, describeHelp(help)))}
>
  {#if medal}<span><MedalIcon {medal} awarded /></span>{/if}
  <CommandButton name="review" label={t('coach.review')} />
  {#if nextOpponent}<CommandButton name="rematch" />{/if}
  <CommandButton
    name="next"
    label={nextOpponent ? t('atoms.nextOpponent', { name: msg(nextOpponent.label) }) : t('atoms.rematch')}
    kind="primary"
    show="key"
  />
</Banner>

<style>
  span {
    display: grid;
    font-size: 1.75rem;
  }
</style>
