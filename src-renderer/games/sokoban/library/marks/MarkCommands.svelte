<!-- Lets the player make a level a favourite, and tag it. -->
<script lang="ts">
  import type { LevelCard } from '@shared/games/sokoban/library-search'
  import { t, type Label } from '@shared/messages'
  import { api } from '../../../../bridge'
  import { useCommands } from '../../../../input/live-commands.svelte'
  import { notify } from '../../../../state/notices.svelte'
  import { MARK_COMMANDS } from '../commands'
  import TagsDialog from './TagsDialog.svelte'

  /** `ifNone` says why nothing can be marked while there is no level. */
  let { level, ifNone }: { level?: LevelCard; ifNone: Label } = $props()
  let tagged = $state.raw<LevelCard>()

  const disabledBecause = (): Label | false => (level ? !level.key && 'marks.broken' : ifNone)

  useCommands(MARK_COMMANDS, {
    favourite: {
      run: async () => notify(t((await api.marks.toggleFavourite(level!.key!)) ? 'marks.added' : 'marks.removed')),
      checked: () => level?.favourite ?? false,
      disabledBecause,
    },
    editTags: { run: () => (tagged = level), disabledBecause },
  })
</script>

{#if tagged}<TagsDialog level={tagged} onclose={() => (tagged = undefined)} />{/if}
