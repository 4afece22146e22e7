<!-- The end of a game: the score beside the engine's, with its medal. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import Flag from '@lucide/svelte/icons/flag'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { untrack } from 'svelte'
  import { msg, sentences, t } from '@shared/messages'
  import CommandButton from '../../ui/CommandButton.svelte'
  import MedalIcon from '../../ui/MedalIcon.svelte'
  import { playSound } from '../../ui/sound'
  import Banner from '../Banner.svelte'
  import type { GameSession } from '../game-session.svelte'
  import { liveSavedNote } from '../generated/saved-note.svelte'
  import { liveRecord } from './board-record.svelte'
  import { describeEngine, isBoardBest, praiseOf } from './wording'

  /** `next` labels the main button. */
  let props: { session: GameSession; next: string } = $props()

  const session = untrack(() => props.session)
  const { info } = session
  const [stored, savedNote] = [liveRecord(session), liveSavedNote(session)]
  const record = $derived(stored.value)
  const { status, score, scoredAs, version } = $derived(session.shown)
  const attempt = $derived(record?.attempts.findLast((other) => other.play === scoredAs && other.score === score))
  const medal = $derived(record?.engine || record?.engineFailed ? attempt?.medal : undefined)
  const praise = $derived(record && attempt && praiseOf(info, record, attempt))
  const text = $derived.by(() => {
    const note = savedNote.value
    const saysNothingMore = note?.code === 'play.scoreSaved'
    const isBest = !praise && record && attempt && isBoardBest(record, attempt)
    return sentences(
      msg('play.finalScore', { label: msg(info.score.label), score: Number(score) }),
      !(isBest && saysNothingMore) && note,
      isBest && note?.code !== 'play.scoreNewBest' && msg('targets.newBoardBest'),
      record && describeEngine(info, record),
    )
  })

  $effect(() => {
    if (praise === 'targets.beatEngine') untrack(() => version > 0 && playSound('fanfare'))
  })
</script>

{#snippet emblem()}
  {#if medal}<MedalIcon {medal} awarded />{/if}
{/snippet}

<Banner
  tone={status === 'won' || medal ? 'good' : 'warn'}
  icon={medal ? undefined : status === 'won' ? Trophy : Flag}
  emblem={medal && emblem}
  title={t(praise ?? (status === 'won' ? 'play.youWin' : 'play.gameOver'))}
  text={t(text)}
>
  <span class="lesser">
    <CommandButton name="watchEngine" icon={Eye} show="icon" />
    <CommandButton name="review" label={t('coach.review')} />
  </span>
  <CommandButton name="retryBoard" label={t('targets.retry')} />
  <CommandButton name="next" label={props.next} kind="primary" show="key" />
</Banner>

<style>
  .lesser {
    display: contents;
  }

  /* The menus have them too. */
  @container screen (width < 36rem) {
    .lesser {
      display: none;
    }
  }
</style>
