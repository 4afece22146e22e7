<script lang="ts">
  import { untrack } from 'svelte'
  import { api } from '../../bridge'
  import { lastGame } from '../../state/preferences.svelte'
  import ScreenFailure from '../ScreenFailure.svelte'
  import LessonPlay from './LessonPlay.svelte'

  let props: { game: string; name: string } = $props()

  const { game, name } = untrack(() => ({ ...props }))

  $effect(() => {
    untrack(() => (lastGame.value = game))
  })
</script>

{#await api.lessons.view({ game, name }) then lesson}
  <LessonPlay {game} {lesson} />
{:catch error}
  <ScreenFailure {error} />
{/await}
