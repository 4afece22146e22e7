<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { SolutionOutcome } from '@shared/games/sokoban/library'
  import { describeCounts } from '@shared/games/sokoban/metric'
  import Banner from '../../../play/Banner.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import type { Play } from './play.svelte'

  let { play, isTrial }: { play: Play; isTrial: boolean } = $props()

  function standing({ first, newBestMoves, newBestPushes, solution }: SolutionOutcome): string {
    if (!solution.mine) return 'Saved as the solver’s.'
    if (first || !(newBestMoves || newBestPushes)) return 'Saved.'
    return `New best ${[newBestMoves && 'moves', newBestPushes && 'pushes'].filter(Boolean).join(' and ')}!`
  }

  const text = $derived.by(() => {
    const { outcome, session, isReverse } = play
    const { moves, pushes } = session.shown.facts
    const result = isReverse ? 'You have met the start.' : `${describeCounts({ moves, pushes })}.`
    if (!outcome) return play.isUnsaved ? `${result} Not saved yet.` : result
    return `${isReverse ? 'Forwards, that is ' : ''}${describeCounts(outcome.solution)}. ${standing(outcome)}`
  })
</script>

<Banner tone="good" icon={Trophy} title="Solved!" {text}>
  {#if play.isUnsaved && !play.outcome}<CommandButton name="copySolution" kind="plain" />{/if}
  <CommandButton name="next" kind="primary" label={isTrial ? 'Back' : 'Next'} show="key" />
</Banner>
