<script lang="ts">
  import { formatNumber } from '@shared/messages'

  interface Props {
    label: string
    value: string | number
    /** Small print after the value, such as a best or a par. */
    note?: string
  }

  let { label, value, note }: Props = $props()
</script>

<div role="group" aria-label={label}>
  <span class="soft label" aria-hidden="true">{label}</span>
  <span>
    <strong>{typeof value === 'number' ? formatNumber(value) : value}</strong>
    {#if note}<span class="soft small">{note}</span>{/if}
  </span>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    align-items: flex-end;
    min-width: 3.5rem;
    padding-left: var(--space-3);
    line-height: 1.15;
    white-space: nowrap;
  }

  .label {
    font-size: 0.75rem;
    font-weight: 700;
  }

  strong {
    font-size: var(--text-title);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }

  @container style(--cramped: true) {
    div {
      min-width: 0;
    }
  }
</style>
