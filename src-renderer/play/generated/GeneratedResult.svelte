<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { listHelp } from '@shared/help'
  import { msg, sentences, t } from '@shared/messages'
  import type { Score } from '@shared/scores'
  import { api, on } from '../../bridge'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Banner from '../Banner.svelte'
  import type { GameSession } from '../game-session.svelte'

  let { session }: { session: GameSession } = $props()

  let scores = $state.raw<Score[]>([])
  const { status, score, winner, scoredAs } = $derived(session.shown)
  const { label, better } = $derived(session.info.score)
  const winnerName = $derived(winner && session.seatNames[winner - 1])
  const title = $derived(
    winnerName ? t('play.playerWins', { name: winnerName }) : status === 'won' ? t('play.youWin') : t('play.gameOver'),
  )

  /** Said only once the score is stored. */
  const savedNote = $derived.by(() => {
    const own = scores.findLast((entry) => entry.play === scoredAs && entry.score === score)
    if (!own) return undefined
    if (own.help) return msg('help.scoreSaved', { help: listHelp(own.help) })
    if (own.undone || own.helped) return msg(own.helped ? 'play.scoreSavedHelped' : 'play.scoreSavedUndone')
    const sign = better === 'higher' ? 1 : -1
    const others = scores.filter(
      (entry) => entry !== own && entry.result !== 'abandoned' && !entry.undone && !entry.helped,
    )
    const isBest = others.length > 0 && others.every((other) => sign * (own.score - other.score) > 0)
    return msg(isBest ? 'play.scoreNewBest' : 'play.scoreSaved')
  })

  async function loadScores(): Promise<void> {
    scores = await api.scores.list({ game: session.header.game, params: session.header.params })
  }

  $effect(() => {
    void loadScores()
    return on('scoreSaved', loadScores)
  })
</script>

<Banner
  tone={status === 'won' ? 'good' : 'warn'}
  icon={status === 'won' ? Trophy : Flag}
  {title}
  text={Array.isArray(score)
    ? undefined
    : t(sentences(msg('play.finalScore', { label: msg(label), score }), savedNote))}
>
  <CommandButton name="review" label={t('coach.review')} />
  <CommandButton name="next" label={t('play.playAgain')} kind="primary" show="key" />
</Banner>
