<script lang="ts">
  import { MIN_SIDE, resized } from '@shared/games/sokoban/editor-grid'
  import { MAX_SIDE } from '@shared/games/sokoban/squares'
  import { t } from '@shared/messages'
  import Field from '../../../ui/Field.svelte'
  import type { Draft } from './draft.svelte'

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
    const size = { width: draft.grid.width, height: draft.grid.height }
    size[side] = Math.round(input.valueAsNumber)
    if (!Number.isNaN(size[side])) draft.change(resized(draft.grid, size.width, size.height))
    input.valueAsNumber = draft.grid[side]
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || event.target instanceof HTMLTextAreaElement)) return
    if (event.isComposing) return
    event.preventDefault()
    ondone()
  }
</script>

<Field label={t('editor.field.title')}>
  {#snippet children(attributes)}
    <input
      {...attributes}
      {onkeydown}
      placeholder={t('editor.field.untitled')}
      maxlength={MAX_NAME}
      bind:this={titleInput}
      bind:value={() => draft.details.title, (title) => draft.setDetails({ title })}
    />
  {/snippet}
</Field>
<Field label={t('editor.field.author')}>
  {#snippet children(attributes)}
    <input
      {...attributes}
      {onkeydown}
      maxlength={MAX_NAME}
      bind:value={() => draft.details.author, (author) => draft.setDetails({ author })}
    />
  {/snippet}
</Field>
<Field label={t('editor.field.notes')}>
  {#snippet children(attributes)}
    <textarea
      {...attributes}
      {onkeydown}
      rows="2"
      maxlength={MAX_NOTES}
      bind:value={() => draft.details.notes, (notes) => draft.setDetails({ notes })}></textarea>
  {/snippet}
</Field>
<div class="sides">
  {#each ['width', 'height'] as const as side (side)}
    <Field label={side === 'width' ? t('editor.field.width') : t('editor.field.height')}>
      {#snippet children(attributes)}
        <input
          {...attributes}
          {onkeydown}
          type="number"
          min={MIN_SIDE}
          max={MAX_SIDE}
          value={draft.grid[side]}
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
