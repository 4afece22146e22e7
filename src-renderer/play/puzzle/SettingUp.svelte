<!-- Stands in for a board that is still being made. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import Page from '../../ui/Page.svelte'

  let { title, subtitle }: { title: string; subtitle?: string } = $props()
</script>

<Page {title} {subtitle}><p class="soft" role="status">{t('puzzle.opening')}</p></Page>

<style>
  /* Most boards open at once, and the words would only flicker. */
  p {
    margin: auto;
    animation: appear 0s 0.3s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
