<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { SolutionOutcome } from '@shared/games/sokoban/library'
  import { describeCounts } from '@shared/games/sokoban/metric'
  import { describeHelp } from '@shared/help'
  import { msg, sentences, t, type Label } from '@shared/messages'
  import Banner from '../../../play/Banner.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import type { LevelView } from './level-view.svelte'

  let { play, isTrial }: { play: LevelView; isTrial: boolean } = $props()

  function standing({ first, newBestMoves, newBestPushes, solution }: SolutionOutcome): Label {
    if (!solution.mine) return 'sokoban.result.solvers'
    if (first || !(newBestMoves || newBestPushes)) return 'sokoban.result.saved'
    if (newBestMoves && newBestPushes) return 'sokoban.result.bestBoth'
    return newBestMoves ? 'sokoban.result.bestMoves' : 'sokoban.result.bestPushes'
  }

  const message = $derived.by(() => {
    const { outcome, session, isReverse, isUnsaved } = play
    const { moves, pushes } = session.shown.facts
    const counts = describeCounts(outcome?.solution ?? { moves, pushes })
    const result = !isReverse
      ? msg('sokoban.result.counts', { counts })
      : outcome
        ? msg('sokoban.result.forwards', { counts })
        : msg('sokoban.result.metStart')
    const saved = outcome ? msg(standing(outcome)) : isUnsaved && msg('sokoban.result.unsaved')
    return sentences(result, saved, describeHelp(session.shown.help))
  })
</script>

<Banner tone="good" icon={Trophy} title={t('sokoban.result.title')} text={t(message)}>
  {#if play.isUnsaved && !play.outcome}<CommandButton name="copySolution" kind="plain" />{/if}
  <CommandButton
    name="next"
    kind="primary"
    label={t(isTrial ? 'sokoban.command.back' : 'sokoban.command.next')}
    show="key"
  />
</Banner>
