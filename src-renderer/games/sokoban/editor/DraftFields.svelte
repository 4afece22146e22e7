<script lang="ts">
  import { MAX_SIDE } from '@shared/games/sokoban/squares'
  import Field from '../../../ui/Field.svelte'
  import type { Draft } from './draft.svelte'
  import { MIN_SIDE, resized } from '@shared/games/sokoban/sheet'

  const MAX_NAME = 200
  const MAX_NOTES = 20_000

  /** Esc in a field calls `ondone` instead of leaving the screen. */
  let { draft, ondone }: { draft: Draft; ondone: () => void } = $props()
  let titleInput: HTMLInputElement

  export function focusTitle(): void {
    titleInput.focus()
    titleInput.select()
  }

  function resize(side: 'width' | 'height', input: HTMLInputElement): void {
    const size = { width: draft.sheet.width, height: draft.sheet.height }
    size[side] = Math.round(input.valueAsNumber)
    if (!Number.isNaN(size[side])) draft.change(resized(draft.sheet, size.width, size.height))
    input.valueAsNumber = draft.sheet[side]
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || event.target instanceof HTMLTextAreaElement)) return
    if (event.isComposing) return
    event.preventDefault()
    ondone()
  }
</script>

<Field label="Title">
  {#snippet children(attributes)}
    <input
      {...attributes}
      {onkeydown}
      placeholder="Untitled"
      maxlength={MAX_NAME}
      bind:this={titleInput}
      bind:value={() => draft.label.title, (title) => draft.relabel({ title })}
    />
  {/snippet}
</Field>
<Field label="Author">
  {#snippet children(attributes)}
    <input
      {...attributes}
      {onkeydown}
      maxlength={MAX_NAME}
      bind:value={() => draft.label.author, (author) => draft.relabel({ author })}
    />
  {/snippet}
</Field>
<Field label="Notes">
  {#snippet children(attributes)}
    <textarea
      {...attributes}
      {onkeydown}
      rows="2"
      maxlength={MAX_NOTES}
      bind:value={() => draft.label.notes, (notes) => draft.relabel({ notes })}></textarea>
  {/snippet}
</Field>
<div class="sides">
  {#each ['width', 'height'] as const as side (side)}
    <Field label={side === 'width' ? 'Width' : 'Height'}>
      {#snippet children(attributes)}
        <input
          {...attributes}
          {onkeydown}
          type="number"
          min={MIN_SIDE}
          max={MAX_SIDE}
          value={draft.sheet[side]}
          onchange={({ currentTarget }) => resize(side, currentTarget)}
        />
      {/snippet}
    </Field>
  {/each}
</div>

<style>
  textarea {
    max-height: 12rem;
    min-height: 3.25rem !important;
    resize: none;
    field-sizing: content;
  }

  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .sides input {
    width: 100%;
  }
</style>
