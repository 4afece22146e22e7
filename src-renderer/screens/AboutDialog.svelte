<script lang="ts">
  import { t } from '@shared/messages'
  import { appInfo } from '../state/app-info'
  import Button from '../ui/Button.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()
</script>

<Dialog title={t('about.title', { version: appInfo.version })} width="26rem" {onclose}>
  <p>
    {t('about.summary')}
  </p>
  <p class="soft small">
    {t('about.licences')}
  </p>
  {#snippet actions()}<Button kind="primary" onclick={onclose}>{t('common.done')}</Button>{/snippet}
</Dialog>
