<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu'
  import type { PackSummary } from '@shared/games/sokoban/library'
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

<Button icon={Cpu} title="Solve or optimise the whole pack" disabled={pack.playable === 0} onclick={ask}>
  Solver…
</Button>
