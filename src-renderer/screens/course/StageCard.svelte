<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Play from '@lucide/svelte/icons/play'
  import { t } from '@shared/messages'
  import type { Stage } from '@shared/progress'
  import { go } from '../../state/navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import CoverButton from '../../ui/CoverButton.svelte'
  import ProgressLine from './ProgressLine.svelte'

  /** `isNext` marks the stage that the game's course has reached. */
  let { stage, isNext }: { stage: Stage; isNext: boolean } = $props()

  const { title, idea, next, overview, done, total } = $derived(stage)
</script>

<li class={['card', { isNext }]}>
  <CoverButton label={t(title)} onclick={() => go(overview.screen, overview.props)} />
  <div class="top">
    <h3>{t(title)}</h3>
    {#if done === total}<span class="finished"><Check role="img" aria-label={t('course.finished')} /></span>{/if}
    {#if next}
      <Button
        kind={isNext ? 'primary' : 'quiet'}
        icon={Play}
        label={t('course.play', { title: next.title })}
        onclick={() => go(next.screen, next.props)}
      />
    {/if}
  </div>
  <p class="soft small">{idea && t(idea)}</p>
  <ProgressLine totals={stage} />
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-3) var(--space-4);
  }

  li:hover,
  .isNext {
    border-color: var(--accent);
  }

  li > :global(:not(.top, button)) {
    margin-right: var(--space-2);
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--control-height);
  }

  .top :global(button) {
    position: relative;
  }

  h3 {
    flex: 1;
    min-width: 0;
    font-size: 1rem;
    font-weight: 800;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .finished {
    display: grid;
    padding: var(--space-2);
    color: var(--good);
  }

  p {
    flex: 1;
    margin-bottom: var(--space-1);
    line-height: 1.3;
  }
</style>
