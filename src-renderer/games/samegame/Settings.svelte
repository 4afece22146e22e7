<script lang="ts">
  import { t } from '@shared/messages'
  import Toggle from '../../ui/Toggle.svelte'
  import { oneClick } from './preferences'
</script>

<Toggle label={t('samegame.oneClick')} help={t('samegame.oneClickHelp')} bind:checked={oneClick.value} />
