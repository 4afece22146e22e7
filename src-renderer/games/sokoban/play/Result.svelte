<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import { describeCounts } from '@shared/games/sokoban/metric'
  import { describeHelp } from '@shared/help'
  import { msg, sentences, t } from '@shared/messages'
  import Banner from '../../../play/Banner.svelte'
  import ShareButton from '../../../screens/daily/ShareButton.svelte'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import type { LevelView } from './level-view.svelte'
  import { standingOf } from './wording'

  let { play, isTrial }: { play: LevelView; isTrial: boolean } = $props()

  const message = $derived.by(() => {
    const { outcome, session, isReverse, isUnsaved } = play
    const { moves, pushes } = session.shown.facts
    const counts = describeCounts(outcome?.solution ?? { moves, pushes })
    const result = !isReverse
      ? msg('sokoban.result.counts', { counts })
      : outcome
        ? msg('sokoban.result.forwards', { counts })
        : msg('sokoban.result.metStart')
    const saved = outcome ? msg(standingOf(outcome)) : isUnsaved && msg('sokoban.result.unsaved')
    return sentences(result, saved, describeHelp(session.shown.help))
  })
</script>

<Banner tone="good" icon={Trophy} title={t('sokoban.result.title')} text={t(message)}>
  {#if play.isUnsaved && !play.outcome}<CommandButton name="copySolution" kind="plain" />{/if}
  {#if play.level.daily && play.outcome?.solution.mine}<ShareButton date={play.level.daily} />{/if}
  <CommandButton
    name="next"
    kind="primary"
    label={t(isTrial ? 'sokoban.command.back' : play.level.daily ? 'daily.calendar' : 'sokoban.command.next')}
    show="key"
  />
</Banner>
