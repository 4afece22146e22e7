<script lang="ts">
  import { untrack } from 'svelte'
  import { messageOf } from '@shared/errors'
  import type { SavedCopy, Saving } from '@shared/games/sokoban/ipc/editor'
  import type { Drawing, PackSummary } from '@shared/games/sokoban/library'
  import { api } from '../../../bridge'
  import { notify } from '../../../state/notices.svelte'
  import { setting } from '../../../state/settings.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'

  interface Props {
    drawing: Drawing
    /** Where the level was saved before. */
    copy?: SavedCopy
    onsaved?: (copy: SavedCopy, title: string) => void
    onclose: () => void
  }

  let { drawing, copy, onsaved, onclose }: Props = $props()
  const listId = $props.id()
  const lastPackTitle = setting('sokoban.ownPack', 'My Levels')
  const lastPack = setting('sokoban.ownPackUuid', '')

  let ownPacks = $state.raw<PackSummary[]>([])
  const listing = api.packs.list().then((packs) => (ownPacks = packs.filter(({ kind }) => kind === 'own')))
  const usualPack = $derived(
    copy?.packTitle ?? ownPacks.find(({ uuid }) => uuid === lastPack.value)?.title ?? lastPackTitle.value,
  )

  let title = $state(untrack(() => drawing.title))
  let typedPack = $state<string>()
  let busy = false
  let problem = $state<string>()
  const packTitle = $derived((typedPack ?? usualPack).trim())
  const canReplace = $derived(copy?.packTitle === packTitle)

  async function save(how: Pick<Saving, 'replacing' | 'evenIfThere'>): Promise<void> {
    if (busy) return
    if (!packTitle) return void (problem = 'Give the pack a name.')
    const { rows, author, notes } = drawing
    const named = { rows, title: title.trim() || drawing.title, author, notes }
    busy = true
    try {
      await listing
      const saved = await api.editor.save($state.snapshot({ drawing: named, packTitle, ...how }))
      lastPackTitle.value = saved.packTitle
      lastPack.value = saved.place.pack
      notify(`Saved as level ${saved.place.number} of ${saved.packTitle}.`, 'good')
      onsaved?.(saved, named.title)
      onclose()
    } catch (error) {
      problem = messageOf(error)
    } finally {
      busy = false
    }
  }
</script>

<Dialog
  title="Save to my own pack"
  width="26rem"
  {onclose}
  onsubmit={() => save(canReplace ? { replacing: copy } : {})}
>
  <Field label="Title">
    {#snippet children(attributes)}
      <input
        {...attributes}
        maxlength="200"
        bind:value={title}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    {/snippet}
  </Field>
  <Field label="Pack" help="A new name makes a new pack." {problem}>
    {#snippet children(attributes)}
      <input
        {...attributes}
        list={listId}
        maxlength="200"
        bind:value={() => typedPack ?? usualPack, (typed) => (typedPack = typed)}
        oninput={() => (problem = undefined)}
      />
    {/snippet}
  </Field>
  <datalist id={listId}>
    {#each ownPacks as { uuid, title } (uuid)}<option value={title}></option>{/each}
  </datalist>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    {#if canReplace}<Button onclick={() => save({ evenIfThere: true })}>Save as new</Button>{/if}
    <Button kind="primary" type="submit">{canReplace ? `Replace level ${copy?.place.number}` : 'Save'}</Button>
  {/snippet}
</Dialog>
