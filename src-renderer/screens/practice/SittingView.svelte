<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { onDestroy, untrack } from 'svelte'
  import { reasonOf } from '@shared/errors'
  import { t } from '@shared/messages'
  import { api } from '../../bridge'
  import { useCommands } from '../../input/live-commands.svelte'
  import { notify } from '../../state/notices.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Page from '../../ui/Page.svelte'
  import { PRACTICE_COMMANDS } from './commands'
  import ExerciseView from './ExerciseView.svelte'
  import type { Sitting } from './sitting.svelte'

  let props: { sitting: Sitting } = $props()

  const sitting = untrack(() => props.sitting)

  async function remove(key: string): Promise<void> {
    await api.practice.remove({ key })
    notify(t('practice.removed'))
  }

  useCommands(PRACTICE_COMMANDS, { skipExercise: () => sitting.next(), removeExercise: () => sitting.next(remove) })
  onDestroy(() => sitting.close())
</script>

{#each sitting.shown ? [sitting.shown] : [] as shown (shown)}
  {#if 'session' in shown}
    <ExerciseView {...shown} {sitting} />
  {:else}
    <Page title={t('practice.title')}>
      <EmptyState icon={TriangleAlert} title={t('practice.cannotOpen')} text={t(reasonOf(shown.error))}>
        <CommandButton name="removeExercise" kind="plain" />
        <CommandButton name="skipExercise" kind="primary" show="key" />
      </EmptyState>
    </Page>
  {/if}
{/each}
