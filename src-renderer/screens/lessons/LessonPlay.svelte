<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { untrack } from 'svelte'
  import type { LessonView } from '@shared/lessons'
  import { msg, t } from '@shared/messages'
  import { stageAfter } from '@shared/progress'
  import { api, on } from '../../bridge'
  import { useCommands } from '../../input/live-commands.svelte'
  import { GENERATED_COMMANDS } from '../../input/shell-commands'
  import { celebrateIfFinished, hurryCelebration } from '../../play/celebration/celebration.svelte'
  import PuzzleScreen from '../../play/puzzle/PuzzleScreen.svelte'
  import { infoOf } from '../../state/app-info'
  import { currentRoute, goInstead } from '../../state/navigation.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { LESSON_COMMANDS } from './commands'
  import LessonGuide from './LessonGuide.svelte'

  let props: { game: string; lesson: LessonView } = $props()

  const { game, lesson } = untrack(() => ({ ...props }))
  const { number, total, following, stage } = lesson
  const route = currentRoute()
  const place = { game: msg(infoOf(game).title), number, total }
  const freePlay = { title: msg('lessons.freePlay'), screen: 'generated', props: { game } }
  let hasMedal = lesson.medal !== undefined
  let checkingMedal: Promise<void> | undefined

  function leaveFor(screen: string, screenProps: Record<string, unknown>): void {
    if (currentRoute() === route) goInstead(screen, screenProps)
  }

  async function celebrateFirstWin(): Promise<void> {
    if (hasMedal || number > total) return
    const { medal } = await api.lessons.view({ game, name: lesson.name })
    if (hasMedal || !medal) return
    hasMedal = true
    void celebrateIfFinished(game, stage, freePlay)
  }

  async function next(): Promise<void> {
    await (checkingMedal ?? celebrateFirstWin())
    if (await hurryCelebration()) return
    if (following) return leaveFor('lesson', { game, name: following })
    const stages = await api.course.stages(game)
    const onward = stageAfter(
      stages.filter(({ shipped }) => shipped),
      stages.find(({ id }) => id === stage)!,
    )
    const { screen, props } = onward?.next ?? freePlay
    leaveFor(screen, props)
  }

  $effect(() => on('progressChanged', () => (checkingMedal = celebrateFirstWin())))

  useCommands(LESSON_COMMANDS, { freePlay: () => leaveFor('generated', { game }) })
  useCommands(GENERATED_COMMANDS, {
    lessons: () => leaveFor('lessons', { game }),
    enterId: () => leaveFor('generated', { game, command: 'enterId' }),
    load: () => leaveFor('generated', { game, command: 'load' }),
  })
</script>

<PuzzleScreen
  key={lesson.key}
  title={t(lesson.title)}
  subtitle={stage === 'lessons' ? t('lessons.place', place) : t('lessons.placeOfWin', place)}
  next={{ label: following && stage === 'lessons' ? t('lessons.nextLesson') : undefined, run: next }}
>
  {#snippet heading(play)}<LessonGuide {lesson} {play} />{/snippet}
  {#snippet actions()}
    <span class="skip"><CommandButton name="freePlay" label={t('lessons.skipToFreePlay')} icon={Dices} /></span>
  {/snippet}
</PuzzleScreen>

<style>
  .skip {
    display: contents;
  }

  /* It would cost the board a row. The menu and the list of lessons still offer it. */
  @container style(--cramped: true) {
    .skip {
      display: none;
    }
  }
</style>
