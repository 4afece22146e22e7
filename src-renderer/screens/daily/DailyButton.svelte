<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check'
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import { t } from '@shared/messages'
  import type { DailyStatus } from '@shared/progress'
  import CommandButton from '../../ui/CommandButton.svelte'

  let { today }: { today: DailyStatus[] } = $props()

  const days = $derived(Math.max(0, ...today.map(({ streak }) => streak)))
  const icon = $derived(today.some(({ medal }) => medal) ? CalendarCheck : CalendarDays)
</script>

<CommandButton name="daily" kind="plain" {icon} label={t('daily.homeButton', { days })} />
