<!-- A game's lessons, with their medals. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import Plus from '@lucide/svelte/icons/plus'
  import { msg, t } from '@shared/messages'
  import { api } from '../../bridge'
  import { useCommands } from '../../input/live-commands.svelte'
  import { infoOf } from '../../state/app-info'
  import { liveOn } from '../../state/live.svelte'
  import { go } from '../../state/navigation.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import MedalTally from '../../ui/MedalTally.svelte'
  import Page from '../../ui/Page.svelte'
  import { LESSON_COMMANDS } from './commands'
  import LessonCard from './LessonCard.svelte'

  let { game }: { game: string } = $props()

  const stages = liveOn('progressChanged', () => ({ game }), api.lessons.list)
  const next = $derived(stages.value?.flatMap(({ lessons }) => lessons).find(({ medal }) => !medal))

  useCommands(LESSON_COMMANDS, { freePlay: () => go('generated', { game }) })
</script>

<Page title={t('lessons.titleOfGame', { game: msg(infoOf(game).title) })}>
  {#snippet actions()}<CommandButton name="freePlay" icon={Dices} kind="plain" />{/snippet}
  <div class="stages">
    {#if stages.failure}<p role="alert">{stages.failure}</p>{/if}
    {#each stages.value ?? [] as { id, title, idea, done, total, medals, lessons, another } (id)}
      <section class="stack">
        <div class="row">
          <div class="about">
            <h2>{t(title)}</h2>
            {#if idea}<p class="soft">{t(idea)}</p>{/if}
          </div>
          <MedalTally {medals} />
          <span class="soft">{t('lessons.progress', { done, total })}</span>
          {#if another}
            <Button icon={Plus} onclick={() => go('lesson', { game, name: another.name })}>
              {t('lessons.another')}
            </Button>
          {/if}
        </div>
        <ol>
          {#each lessons as lesson (lesson.name)}<LessonCard {game} {lesson} isNext={lesson === next} />{/each}
        </ol>
      </section>
    {/each}
  </div>
</Page>

<style>
  .stages {
    display: grid;
    align-content: start;
    gap: var(--space-5);
    padding: var(--space-2) max(var(--space-4), (100% - 62rem) / 2) var(--space-5);
    overflow: auto;
  }

  .row {
    gap: var(--space-3);
  }

  .about {
    flex: 1;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(8.5rem, 18%), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
