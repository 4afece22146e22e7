<script lang="ts" module>
  import type { Seat } from '@shared/game'

  /** What is wrong with each seat's name. Names must differ, because tallies go by them. */
  export function seatProblems(seats: readonly Seat[]): (string | undefined)[] {
    const names = seats.map(({ name }) => name.trim().toLowerCase())
    return names.map((name, index) => {
      if (!name) return 'Enter a name.'
      return names.indexOf(name) < index ? 'Another player has this name.' : undefined
    })
  }
</script>

<script lang="ts">
  import Field from '../../ui/Field.svelte'

  let { seats = $bindable(), count, strengths }: { seats: Seat[]; count: number; strengths: string[] } = $props()
  const problems = $derived(seatProblems(seats.slice(0, count)))
</script>

{#each problems as problem, index (index)}
  <Field label="Player {index + 1}" {problem}>
    {#snippet children(attributes)}
      <div class="seat">
        <input maxlength="24" {...attributes} bind:value={seats[index].name} />
        <select aria-label="Who plays seat {index + 1}" bind:value={seats[index].strength}>
          <option value={0}>A person</option>
          {#each strengths as strength, weaker (strength)}<option value={weaker + 1}>
              Computer: {strength}
            </option>{/each}
        </select>
      </div>
    {/snippet}
  </Field>
{/each}

<style>
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--space-4);
  }
</style>
