<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Pencil from '@lucide/svelte/icons/pencil'
  import { formatNumber, t } from '@shared/messages'
  import Button from '../../../../ui/Button.svelte'
  import ListButton from '../../../../ui/ListButton.svelte'
  import type { Section } from './pack-sections'

  interface Props {
    section: Section
    isFolded: boolean
    onfold: () => void
    onrename: () => void
  }

  let { section, isFolded, onfold, onrename }: Props = $props()

  const { id, group, packs } = $derived(section)
  const Chevron = $derived(isFolded ? ChevronRight : ChevronDown)
</script>

<div class="soft small section">
  <ListButton aria-expanded={!isFolded} onclick={onfold}>
    <span class="heading">
      <Chevron aria-hidden={true} />
      <span class="ellipsis" translate={group ? 'no' : undefined}>
        {group ?? t(id === 'yours' ? 'library.section.yours' : 'library.section.builtIn')}
      </span>
      {formatNumber(packs.length)}
    </span>
  </ListButton>
  {#if group}<Button kind="quiet" icon={Pencil} label={t('group.rename', { group })} onclick={onrename} />{/if}
</div>

<style>
  .section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .heading {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    font-weight: 800;
  }
</style>
