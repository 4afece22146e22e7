<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu'
  import type { PackSummary } from '@shared/games/sokoban/library'
  import { t } from '@shared/messages'
  import Button from '../../../ui/Button.svelte'
  import { askSolver } from './request.svelte'

  let { pack }: { pack: PackSummary } = $props()

  function ask(): void {
    askSolver({
      target: { pack: pack.uuid },
      title: pack.title,
      task: pack.solved < pack.playable ? 'solve' : 'optimise',
    })
  }
</script>

<Button icon={Cpu} title={t('solver.packButton.help')} disabled={pack.playable === 0} onclick={ask}>
  {t('solver.packButton')}
</Button>
