<script lang="ts">
  import { formatNumber } from '@shared/messages'

  /** Points on offer at a spot on the board, or points just `won` there, which float away. */
  let { points, x, y, won = false }: { points: number; x: number; y: number; won?: boolean } = $props()
</script>

<span class={{ won }} style:translate="calc({x}px - 50%) calc({y}px - 85%)" aria-hidden="true">
  {formatNumber(points, { signDisplay: 'always' })}
</span>

<style>
  span {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 var(--space-2);
    border-radius: 1em;
    background: var(--text);
    color: var(--page);
    font-size: var(--text-small);
    font-weight: 800;
    pointer-events: none;
  }

  .won {
    background: var(--good);
    font-size: var(--text-large);
    visibility: hidden;
    animation: float calc(6 * var(--quick)) ease-out;
  }

  @keyframes float {
    0% {
      visibility: visible;
    }

    60% {
      opacity: 1;
    }

    100% {
      opacity: 0;
      transform: translateY(-2rem);
    }
  }
</style>
