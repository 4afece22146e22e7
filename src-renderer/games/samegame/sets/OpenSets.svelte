<script lang="ts">
  import { api } from '../../../bridge'
  import { useCommands } from '../../../input/live-commands.svelte'
  import { go } from '../../../state/navigation.svelte'
  import { OPEN_SETS_COMMANDS } from './commands'

  useCommands(OPEN_SETS_COMMANDS, {
    boardSets: () => go('board-sets', { game: 'samegame' }),
    importSet: () => api.boardSets.chooseFiles(),
  })
</script>
