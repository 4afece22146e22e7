<!-- Tells the player, on whatever screen, when a lower par has cost them a medal. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import { on } from '../../../bridge'
  import { notify } from '../../../state/notices.svelte'
  import { titleOf } from '../play/wording'
  import { describePar } from './wording'

  $effect(() =>
    on('medalLowered', ({ title, par, medal }) =>
      notify(t('par.medalLowered', { title: titleOf({ title }), par: describePar(par), medal })),
    ),
  )
</script>
