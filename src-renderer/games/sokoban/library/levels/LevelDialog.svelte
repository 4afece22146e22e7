<!-- All about one level: its notes, its copies and its solutions. -->
<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Play from '@lucide/svelte/icons/play'
  import Tags from '@lucide/svelte/icons/tags'
  import type { LevelRef } from '@shared/games/sokoban/library'
  import type { LevelDetails } from '@shared/games/sokoban/library-search'
  import { listOf, msg, t } from '@shared/messages'
  import { api } from '../../../../bridge'
  import { go } from '../../../../state/navigation.svelte'
  import Button from '../../../../ui/Button.svelte'
  import ConfirmRemoval from '../../../../ui/ConfirmRemoval.svelte'
  import Dialog from '../../../../ui/Dialog.svelte'
  import Sentence from '../../../../ui/Sentence.svelte'
  import LevelRating from '../../difficulty/LevelRating.svelte'
  import Thumbnail from '../../drawing/Thumbnail.svelte'
  import { openLevel } from '../../open'
  import LevelPar from '../../pars/LevelPar.svelte'
  import { askAboutLevel } from '../../solver/request.svelte'
  import { liveRated } from '../live.svelte'
  import FavouriteButton from '../marks/FavouriteButton.svelte'
  import Tag from '../marks/Tag.svelte'
  import TagsDialog from '../marks/TagsDialog.svelte'
  import Notes from '../Notes.svelte'
  import LevelSolutions from '../solutions/LevelSolutions.svelte'

  let { place: given, onclose }: { place: LevelRef; onclose: () => void } = $props()

  let removing = $state(false)
  let tagging = $state(false)

  const place = $derived({ pack: given.pack, number: given.number })
  const details = liveRated(() => place, api.levels.details)
  const level = $derived(details.value)
  const width = $derived(Math.max(0, ...(level?.rows ?? []).map((row) => row.length)))

  function leaveTo(act: () => void): void {
    act()
    onclose()
  }

  function describeCopies({ copies, copyCount }: LevelDetails): string {
    const places = copies.map(({ packTitle, number }) => msg('library.copy', { pack: packTitle, number }))
    return t(copyCount > copies.length ? 'library.copiesAndMore' : 'library.copies', {
      copies: listOf('commas', places),
    })
  }

  function solve(level: LevelDetails): void {
    askAboutLevel(level, level.bests ? 'optimise' : 'solve', {})
  }
</script>

{#if details.failure}
  <Dialog title={t('library.level')} {onclose}><p>{details.failure}</p></Dialog>
{:else if level}
  <Dialog title={level.title} width="36rem" {onclose}>
    <div class="about">
      <div class="picture"><Thumbnail rows={level.rows} pack={level.pack} /></div>
      <div class="stack selectable">
        <div>
          {#snippet pack()}<strong translate="no">{level.packTitle}</strong>{/snippet}
          <p><Sentence code="library.levelInPack" {pack} number={level.number} /></p>
          {#if level.author}<p>{t('library.byAuthor', { author: level.author })}</p>{/if}
          <p class="soft">{t('library.dimensions', { width, height: level.rows.length, boxes: level.boxes })}</p>
          {#if level.key}<p><LevelRating difficulty={level.difficulty} /></p>{/if}
        </div>
        {#if level.key}<LevelPar key={level.key} initial={level.standing} />{/if}
        {#if level.problem}<p class="problem">{t('library.levelBroken', { problem: level.problem })}</p>{/if}
        {#if level.copyCount > 0}
          <p class="small">
            {describeCopies(level)}
          </p>
        {/if}
      </div>
    </div>
    {#if level.key}
      <div class="row">
        <FavouriteButton {level} />
        <Button icon={Tags} onclick={() => (tagging = true)}>{t('marks.editTags')}</Button>
        {#each level.tags as tag (tag)}<Tag {tag} />{/each}
      </div>
    {/if}
    <Notes text={level.notes} />
    {#if level.key}<LevelSolutions level={{ ...level, key: level.key, place }} onleave={onclose} />{/if}
    {#snippet actions()}
      {#if level.packKind === 'own'}<Button kind="danger" onclick={() => (removing = true)}>
          {t('library.remove')}
        </Button>{/if}
      <Button icon={Pencil} onclick={() => leaveTo(() => go('editor', { place }))}>{t('library.edit')}</Button>
      <Button icon={Cpu} disabled={!level.key} onclick={() => leaveTo(() => solve(level))}>
        {t('library.solver')}
      </Button>
      <Button
        kind="primary"
        icon={Play}
        data-autofocus
        disabled={!level.key}
        onclick={() => leaveTo(() => openLevel(place))}
      >
        {t('library.play')}
      </Button>
    {/snippet}
  </Dialog>
  {#if tagging}<TagsDialog {level} onclose={() => (tagging = false)} />{/if}
  {#if removing}
    <ConfirmRemoval
      title={t('library.confirmRemoval', { title: level.title })}
      text={t('library.levelRemoval')}
      onremove={() => leaveTo(() => api.levels.removeOwn(place))}
      onclose={() => (removing = false)}
    />
  {/if}
{/if}

<style>
  .about {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr);
    gap: var(--space-4);
    overflow-wrap: anywhere;
  }

  .picture {
    height: 9rem;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--page);
  }

  .problem {
    color: var(--bad);
    font-weight: 700;
  }
</style>
