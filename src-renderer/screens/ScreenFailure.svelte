<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { reasonOf } from '@shared/errors'
  import { t } from '@shared/messages'
  import { go } from '../state/navigation.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Page from '../ui/Page.svelte'

  let { error }: { error: unknown } = $props()
</script>

<Page title={t('app.failure.heading')}>
  <EmptyState icon={TriangleAlert} title={t('app.failure.title')} text={t(reasonOf(error))}>
    <Button kind="primary" onclick={() => go('home')}>{t('app.failure.goHome')}</Button>
  </EmptyState>
</Page>
