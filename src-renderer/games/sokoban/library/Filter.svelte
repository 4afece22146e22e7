<!-- A drop-down list with no visible label, for options that explain themselves. -->
<script lang="ts" generics="Value extends string">
  import { t, type Message } from '@shared/messages'

  interface Props {
    label: string
    /** Each value's label. */
    options: Record<Value, { label: Message }>
    value: Value
  }

  let { label, options, value = $bindable() }: Props = $props()
</script>

<select aria-label={label} title={label} bind:value>
  {#each Object.entries<{ label: Message }>(options) as [name, option] (name)}
    <option value={name}>{t(option.label)}</option>
  {/each}
</select>

<style>
  select {
    max-width: 13rem;
    text-overflow: ellipsis;
    field-sizing: content;
  }
</style>
