<!-- The value of each reviewed position, with gaps where none is known, the mistakes marked and the lost part shaded. -->
<script lang="ts">
  import { formatNumber, t } from '@shared/messages'
  import type { ListedMistake, ReviewPoint } from '@shared/review'
  import Chart from '../../ui/Chart.svelte'
  import { formatChance } from './chance'

  interface Props {
    label: string
    points: ReviewPoint[]
    mistakes: ListedMistake[]
    /** Whether the values are one player's advantage, from -1 to 1. */
    isAdvantage: boolean
    /** Of the position on the board. */
    effort: number
    /** Called with the point nearest a click. */
    onpick: (point: ReviewPoint) => void
  }

  let { label, points, mistakes, isAdvantage, effort, onpick }: Props = $props()

  const values = $derived(points.flatMap(({ value }) => value ?? []))
  const [low, high] = $derived(isAdvantage ? [-1, 1] : [Math.min(0, ...values), Math.max(1, ...values)])
  const start = $derived(points.at(0)?.effort ?? 0)
  const end = $derived(Math.max(start + 1, points.at(-1)?.effort ?? 0))
  const firstLost = $derived(points.find(({ lost }) => lost))

  /** With no value known there is no scale. */
  function labelledTick(y: number): { y: number; label?: string } {
    return { y, label: isAdvantage ? formatChance(y) : values.length > 0 ? formatNumber(y) : undefined }
  }

  function pickNearest(x: number): void {
    const [nearest] = points.toSorted((one, other) => Math.abs(one.effort - x) - Math.abs(other.effort - x))
    if (nearest) onpick(nearest)
  }
</script>

<Chart
  {label}
  height="7rem"
  span={[start, end]}
  ticks={[labelledTick(low), { y: (low + high) / 2 }, labelledTick(high)]}
  line={points.map(({ effort: x, value: y }) => ({ x, y }))}
  markers={mistakes.map(({ effort: x }) => {
    const y = points.find((point) => point.effort === x)?.value ?? high
    return { x, y, shape: 'diamond', tone: 'bad' }
  })}
  cursor={Math.max(start, Math.min(effort, end))}
  shades={firstLost && [{ from: Math.max(start, firstLost.effort - 1), to: end, caption: t('coach.lost') }]}
  onpick={pickNearest}
/>
