<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark'
  import CircleX from '@lucide/svelte/icons/circle-x'
  import Hourglass from '@lucide/svelte/icons/hourglass'
  import PencilLine from '@lucide/svelte/icons/pencil-line'
  import Square from '@lucide/svelte/icons/square'
  import { t } from '@shared/messages'
  import CommandButton from '../../../ui/CommandButton.svelte'
  import type { Icon } from '../../../ui/icon'
  import Progress from '../../../ui/Progress.svelte'
  import { DEADLOCK_REASONS } from '../play/wording'
  import type { DraftChecker } from './draft-checker.svelte'
  import FindingsList from './FindingsList.svelte'

  interface Card {
    tone: 'good' | 'warn' | 'bad' | 'plain'
    icon: Icon
    title: string
    lines: string[]
  }

  let { checker }: { checker: DraftChecker } = $props()

  const card = $derived.by((): Card => {
    const { inspection, verdict } = checker
    if (!inspection || !checker.isPlayable) {
      return {
        tone: 'warn',
        icon: PencilLine,
        title: t('editor.verdict.unplayable'),
        lines: inspection?.problems.map((problem) => t(problem)) ?? [],
      }
    }
    if (inspection.deadlock || verdict?.outcome === 'impossible') {
      const why = t(inspection.deadlock ? DEADLOCK_REASONS[inspection.deadlock] : 'editor.verdict.exhausted')
      return { tone: 'bad', icon: CircleX, title: t('editor.verdict.impossible'), lines: [why] }
    }
    if (!verdict) return { tone: 'plain', icon: Hourglass, title: t('editor.verdict.solving'), lines: [] }
    if (verdict.outcome === 'unknown') {
      return { tone: 'plain', icon: CircleHelp, title: t('editor.verdict.unknown'), lines: [t('editor.verdict.maybe')] }
    }
    const found = t('editor.verdict.length', { moves: verdict.moves, pushes: verdict.pushes })
    return { tone: 'good', icon: CircleCheck, title: t('editor.verdict.solved'), lines: [found] }
  })
</script>

<section class={['stack', card.tone]} aria-label={t('editor.verdict')}>
  <div role="status">
    <h2><card.icon aria-hidden={true} />{card.title}</h2>
    {#each card.lines as line (line)}<p>{line}</p>{/each}
    {#if checker.inspection?.strays}<p class="small">{t('editor.verdict.decoration')}</p>{/if}
  </div>
  {#if checker.isThinking}
    <Progress label={t('editor.verdict.progress')} />
    <div class="row">
      <CommandButton name="stopThinking" label={t('editor.verdict.stop')} kind="plain" />
      {#if checker.positions > 0}<span class="small">
          {t('editor.verdict.positions', { count: checker.positions })}
        </span>{/if}
    </div>
  {:else if checker.verdict?.outcome === 'unknown'}
    <CommandButton name="thinkLonger" label={t('editor.verdict.thinkLonger')} kind="plain" />
  {:else if checker.verdict?.outcome === 'solved'}
    {#if checker.findings}<FindingsList findings={checker.findings} difficulty={checker.difficulty} />{/if}
    <div class="row">
      <CommandButton name="watchSolution" label={t('editor.verdict.watch')} kind="plain" />
      <CommandButton name="markUnused" label={t('editor.findings.mark')} kind="plain" />
      {#if checker.isShortening}
        <CommandButton name="stopThinking" icon={Square} kind="plain" show="icon" />
      {:else if checker.canThinkLonger}
        <CommandButton name="thinkLonger" icon={Hourglass} kind="plain" show="icon" />
      {/if}
    </div>
    {#if checker.isShortening}<Progress label={t('editor.findings.progress')} />{/if}
  {/if}
</section>

<style>
  /* Tall enough for every usual message, so that the fields below stay still. */
  section {
    flex: none;
    gap: var(--space-2);
    min-height: 8.75rem;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--tint, var(--sunken));
  }

  .row {
    gap: var(--space-1);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--ink, inherit);
  }

  .good {
    --tint: var(--good-soft);
    --ink: var(--good);
  }

  .warn {
    --tint: var(--warn-soft);
    --ink: var(--warn);
  }

  .bad {
    --tint: var(--bad-soft);
    --ink: var(--bad);
  }
</style>
