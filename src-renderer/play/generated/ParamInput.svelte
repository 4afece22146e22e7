<script lang="ts">
  import type { ParamField, ParamValues } from '@shared/game'
  import { t, type Message } from '@shared/messages'
  import Choice from '../../ui/Choice.svelte'
  import Field from '../../ui/Field.svelte'
  import Toggle from '../../ui/Toggle.svelte'

  interface Props {
    field: ParamField
    problem?: Message
    value: ParamValues[string]
  }

  let { field, problem, value = $bindable() }: Props = $props()
  const shared = $derived({ label: t(field.label), help: field.help && t(field.help), problem: problem && t(problem) })
</script>

{#if field.kind === 'number'}
  {const { min, max } = $derived(field)}
  <Field {...shared} inline>
    {#snippet children(attributes)}
      <!-- An empty field gives null, which is sent as text so that it is refused by name. -->
      <input
        type="number"
        {min}
        {max}
        {...attributes}
        bind:value={() => value, (typed) => (value = typed ?? '')}
        onfocus={(event) => event.currentTarget.select()}
      />
    {/snippet}
  </Field>
{:else if field.kind === 'choice'}
  <Choice
    {...shared}
    options={field.options.map((option) => ({ ...option, label: t(option.label) }))}
    bind:value={() => String(value), (chosen) => (value = chosen)}
  />
{:else}
  <Toggle {...shared} bind:checked={() => Boolean(value), (checked) => (value = checked)} />
{/if}
