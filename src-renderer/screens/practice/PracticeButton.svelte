<script lang="ts">
  import Target from '@lucide/svelte/icons/target'
  import { t } from '@shared/messages'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { LiveOverview } from './overview.svelte'

  const overview = new LiveOverview()
  const count = $derived(overview.current?.due.length ?? 0)
</script>

<CommandButton name="practice" kind="plain" icon={Target} label={t('practice.homeButton', { count })} />
