<!-- The idea that a new level is built around, chosen from sketches. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle'
  import { LEVEL_FAMILIES, LEVEL_FAMILY_LABELS, type LevelFamily } from '@shared/games/sokoban/generation'
  import { t, type Label } from '@shared/messages'
  import Thumbnail from '../drawing/Thumbnail.svelte'

  /** The sketches show each idea at a glance. They are not puzzles. */
  const FAMILIES: Record<LevelFamily, { about: Label; sketch: string[] }> = {
    'goal-room': {
      about: 'editor.newGame.goalRoom',
      sketch: ['#######', '#..# $#', '#..  @#', '#### $#', '   ####'],
    },
    doorways: { about: 'editor.newGame.doorways', sketch: ['#######', '#  #  #', '#@ $ .#', '#  #  #', '#######'] },
    rooms: { about: 'editor.newGame.rooms', sketch: ['####    ', '#@$#####', '#    # #', '#.#$  .#', '########'] },
    symmetric: { about: 'editor.newGame.symmetric', sketch: [' ##### ', '##. .##', '# $@$ #', '##   ##', ' ##### '] },
    'nearly-solved': {
      about: 'editor.newGame.nearlySolved',
      sketch: ['#######', '# * * #', '#@$*. #', '#     #', '#######'],
    },
  }

  let { family = $bindable() }: { family: LevelFamily | undefined } = $props()
  const aboutId = $props.id()
</script>

<div class="families" role="radiogroup" aria-label={t('sokobanGame.family')} aria-describedby={aboutId}>
  {#each [undefined, ...LEVEL_FAMILIES] as option (option)}
    <label>
      <span class="picture">
        {#if option}<Thumbnail rows={FAMILIES[option].sketch} />{:else}<Shuffle aria-hidden={true} />{/if}
      </span>
      <span class="name small">
        {t(option ? LEVEL_FAMILY_LABELS[option] : 'sokobanGame.anyFamily')}
      </span>
      <input type="radio" name="family" checked={option === family} onchange={() => (family = option)} />
    </label>
  {/each}
</div>
<p id={aboutId} class="soft small" aria-live="polite">
  {t(family ? FAMILIES[family].about : 'editor.newGame.anyFamily')}
</p>

<style>
  .families {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: var(--space-1);
  }

  label {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent-soft);
  }

  .picture {
    display: grid;
    grid-template: 3.75rem / minmax(0, 1fr);
    place-items: center;
    color: var(--text-soft);
    font-size: 1.75rem;
  }

  .name {
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }

  input {
    justify-self: center;
  }

  p {
    text-align: center;
  }
</style>
