<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Score } from '@shared/scores'
  import { api, on } from '../../bridge'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Banner from '../Banner.svelte'
  import type { GameSession } from '../game-session.svelte'

  let { session }: { session: GameSession } = $props()

  let scores = $state.raw<Score[]>([])
  const { status, score, winner, scoredAs } = $derived(session.shown)
  const { label, better } = $derived(session.info.score)
  const winnerName = $derived(winner && session.header.setup.seats?.[winner - 1].name)
  const title = $derived(winnerName ? `${winnerName} wins!` : status === 'won' ? 'You win!' : 'Game over')

  /** Said only once the score is stored. */
  const standing = $derived.by(() => {
    const own = scores.findLast((entry) => entry.play === scoredAs && entry.score === score)
    if (!own) return ''
    if (own.undone || own.helped) return `Saved, marked for ${own.helped ? 'engine help' : 'undo'}.`
    const sign = better === 'higher' ? 1 : -1
    const rivals = scores.filter(
      (entry) => entry !== own && entry.result !== 'abandoned' && !entry.undone && !entry.helped,
    )
    return rivals.length > 0 && rivals.every((rival) => sign * (own.score - rival.score) > 0) ? 'A new best!' : 'Saved.'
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
  text={Array.isArray(score) ? undefined : `${label}: ${score.toLocaleString('en-GB')}. ${standing}`}
>
  <CommandButton name="review" label="Review" />
  <CommandButton name="next" label="Play again" kind="primary" show="key" />
</Banner>
