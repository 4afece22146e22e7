<!-- The play screen's ways into the generator, the editor and the player's own packs. -->
<script lang="ts">
  import type { LevelInPlay } from '@shared/games/sokoban/play'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { go } from '../../../state/navigation.svelte'
  import { LEVEL_MAKING_COMMANDS } from './commands'
  import NewGameDialog from './NewGameDialog.svelte'
  import SaveDialog from './SaveDialog.svelte'

  let { level }: { level: LevelInPlay } = $props()
  let dialog = $state<'new' | 'keep'>()

  function close(): void {
    dialog = undefined
  }

  useCommands(LEVEL_MAKING_COMMANDS, {
    newGame: () => (dialog = 'new'),
    editLevel: () => go('editor', { place: level.place, drawing: level }),
    keepLevel: () => (dialog = 'keep'),
  })
</script>

{#if dialog === 'new'}
  <NewGameDialog onclose={close} />
{:else if dialog === 'keep'}
  <SaveDialog drawing={level} onclose={close} />
{/if}
