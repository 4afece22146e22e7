<!-- Lets the player make a level a favourite, and tag it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { t, type Label } from '@shared/messages'
  import { api } from '../../../../bridge'
  import { useCommands } from '../../../../input/live-commands.svelte'
  import { notify } from '../../../../state/notices.svelte'
  import { MARK_COMMANDS } from '../commands'
  import TagsDialog from './TagsDialog.svelte'

  type Tagged = ComponentProps<typeof TagsDialog>['level']

  interface Props {
    level?: Omit<Tagged, 'tags'>
    isFavourite?: boolean
    /** Why nothing can be marked while there is no level. */
    ifNone: Label
  }

  let { level, isFavourite = false, ifNone }: Props = $props()
  let tagged = $state.raw<Tagged>()

  const disabledBecause = (): Label | false => (level ? !level.key && 'marks.broken' : ifNone)

  useCommands(MARK_COMMANDS, {
    favourite: {
      run: async () => notify(t((await api.marks.toggleFavourite(level!.key!)) ? 'marks.added' : 'marks.removed')),
      checked: () => isFavourite,
      disabledBecause,
    },
    editTags: { run: async () => (tagged = { ...level!, ...(await api.marks.of(level!.key!)) }), disabledBecause },
  })
</script>

{#if tagged}<TagsDialog level={tagged} onclose={() => (tagged = undefined)} />{/if}
