<!-- The value of each reviewed position, with the mistakes marked and the lost part of the game shaded. -->
<script lang="ts">
  import type { ReviewPoint } from '@shared/coach'
  import { formatNumber, t } from '@shared/messages'
  import Chart from '../../ui/Chart.svelte'

  interface Props {
    label: string
    points: ReviewPoint[]
    mistakes: ReviewPoint[]
    /** The move that lost the game. */
    fatal?: ReviewPoint
    /** Whether the values are one player's advantage, from -1 to 1. */
    isAdvantage: boolean
    /** Of the position on the board. */
    effort: number
    /** Called with the point nearest a click. */
    onpick: (point: ReviewPoint) => void
  }

  let { label, points, mistakes, fatal, isAdvantage, effort, onpick }: Props = $props()

  const line = $derived(points.flatMap(({ effort: x, value: y }) => (y === undefined ? [] : { x, y })))
  const values = $derived(line.map(({ y }) => y))
  const [low, high] = $derived(isAdvantage ? [-1, 1] : [Math.min(0, ...values), Math.max(1, ...values)])
  const end = $derived(points.at(-1)?.effort ?? 0)

  function labelledTick(y: number): { y: number; label: string } {
    return { y, label: formatNumber(isAdvantage ? y * 100 : y) }
  }

  function pickNearest(x: number): void {
    const [nearest] = points.toSorted((one, other) => Math.abs(one.effort - x) - Math.abs(other.effort - x))
    if (nearest) onpick(nearest)
  }
</script>

<Chart
  {label}
  height="8rem"
  span={[0, end || 1]}
  ticks={[labelledTick(low), { y: (low + high) / 2 }, labelledTick(high)]}
  {line}
  markers={mistakes.map(({ effort: x, value: y = high }) => ({ x, y, shape: 'diamond', tone: 'bad' }))}
  cursor={Math.min(effort, end)}
  shades={fatal && [{ from: fatal.effort, to: end || 1, caption: t('coach.lost') }]}
  onpick={pickNearest}
/>
