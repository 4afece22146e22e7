<!-- A level's par, with the player's medal and what would earn the next. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Standing } from '@shared/games/sokoban/par'
  import { t } from '@shared/messages'
  import MedalIcon from '../../../ui/MedalIcon.svelte'
  import { liveStanding } from './standing.svelte'
  import { describePar, nextMedal } from './wording'

  let { key, initial }: { key: string; initial: Standing } = $props()

  const standing = untrack(() => liveStanding(key, initial))
  const { par, medal } = $derived(standing.value)
  const next = $derived(nextMedal(standing.value))
</script>

<div>
  <p>{par ? t('par.is', { par: describePar(par) }) : t('par.none')}</p>
  {#if medal}<p class="medal"><MedalIcon {medal} decorative /><strong>{t(`medal.${medal}`)}</strong></p>{/if}
  {#if next}<p class="soft small">{t(next)}</p>{/if}
</div>

<style>
  .medal {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
