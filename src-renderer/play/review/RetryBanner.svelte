<!-- The strip under the board while a mistake is tried again. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import CircleQuestion from '@lucide/svelte/icons/circle-question-mark'
  import CircleX from '@lucide/svelte/icons/circle-x'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { msg, t, type Message } from '@shared/messages'
  import CommandButton from '../../ui/CommandButton.svelte'
  import type { Icon } from '../../ui/icon'
  import Progress from '../../ui/Progress.svelte'
  import Banner from '../Banner.svelte'
  import type { Retry } from './retry.svelte'

  let { retry }: { retry: Retry } = $props()

  const { stage, mistake, session } = $derived(retry)
  const isRight = $derived(stage.name === 'judged' && stage.verdict.result === 'good')
  const { tone, icon, text } = $derived(remark())

  function remark(): { tone: 'good' | 'warn' | 'info'; icon: Icon; text: Message } {
    if (stage.name === 'explained') return { tone: 'warn', icon: Lightbulb, text: stage.explanation.sentence }
    if (stage.name !== 'judged') {
      const codes = {
        inviting: 'review.invitation',
        judging: 'review.judging',
        shown: 'review.betterShown',
        noneKnown: 'review.noBetterKnown',
      } as const
      return { tone: 'info', icon: Lightbulb, text: msg(codes[stage.name]) }
    }
    const { result, explanation } = stage.verdict
    const lostGame = mistake?.kind === 'threwWin' || mistake?.kind === 'lostBy'
    if (result === 'unknown') return { tone: 'info', icon: CircleQuestion, text: msg('review.unknown') }
    if (result === 'same') return { tone: 'warn', icon: CircleX, text: msg('review.same') }
    if (result === 'good')
      return { tone: 'good', icon: CircleCheck, text: msg(lostGame ? 'review.stillWins' : 'review.good') }
    const plain = msg(mistake?.kind === 'lostBy' ? 'review.stillLoses' : 'review.worse')
    return { tone: 'warn', icon: CircleX, text: explanation?.sentence ?? plain }
  }
</script>

<Banner {tone} {icon} text={t(text)}>
  {#if stage.name === 'judging'}
    <Progress label={t('review.judging')} />
  {:else if isRight}
    <CommandButton name="keepRetry" label={t('review.keep')} kind="plain" />
    {#if retry.next}<CommandButton name="nextMistake" kind="primary" />{/if}
  {:else}
    {#if retry.canExplain && stage.name !== 'explained' && stage.name !== 'shown'}
      <CommandButton name="explainMistake" label={t('review.explain')} />
    {/if}
    {#if stage.name !== 'noneKnown'}
      <CommandButton
        name="showBetter"
        label={stage.name === 'shown' && session.suggestion ? t('review.playShown') : t('review.show')}
        kind="plain"
      />
    {/if}
    {#if stage.name === 'judged' || stage.name === 'explained'}
      <CommandButton name="tryAgain" kind="primary" />
    {/if}
  {/if}
</Banner>
