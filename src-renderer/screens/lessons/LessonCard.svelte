<script lang="ts">
  import type { LessonEntry } from '@shared/lessons'
  import { msg, t } from '@shared/messages'
  import { moduleOf } from '../../games/registry'
  import { go } from '../../state/navigation.svelte'
  import CoverButton from '../../ui/CoverButton.svelte'
  import MedalIcon from '../../ui/MedalIcon.svelte'

  let { game, lesson, isNext }: { game: string; lesson: LessonEntry; isNext: boolean } = $props()

  const { name, number, title, idea, grid, medal } = $derived(lesson)
  const numbered = $derived(t('lessons.numbered', { number, title }))
</script>

<li class={['card', { next: isNext }]}>
  {#if grid}
    <span class="picture" aria-hidden="true">
      {#await moduleOf(game).picture() then { default: Picture }}<Picture {grid} />{/await}
    </span>
  {/if}
  <div class="name" aria-hidden="true">
    <strong>{numbered}</strong>
    {#if medal}<span class="medal"><MedalIcon {medal} decorative /></span>{/if}
  </div>
  <CoverButton
    label={medal ? t('lessons.withMedal', { number, title, medal: msg(`medal.${medal}`) }) : numbered}
    title={t(idea)}
    aria-current={isNext ? 'step' : undefined}
    onclick={() => go('lesson', { game, name })}
  />
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }

  li:hover {
    border-color: var(--line-strong);
  }

  li.next {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .picture {
    position: relative;
    aspect-ratio: 4 / 3;
  }

  .name {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-height: 2.25rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .medal {
    display: grid;
    font-size: 1.625rem;
  }
</style>
