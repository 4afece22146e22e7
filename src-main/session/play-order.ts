import type { PlayEntry } from '../store/repositories/plays'

/** The plays of one slot, oldest first. Undo and Redo step through them, so every one stays within reach. */
export class PlayOrder {
  private entries: PlayEntry[]

  constructor(entries: PlayEntry[] = []) {
    this.entries = entries.toSorted((one, other) => one.sequence - other.sequence || one.uuid.localeCompare(other.uuid))
  }

  get latest(): string | undefined {
    return this.entries.at(-1)?.uuid
  }

  neighbour(uuid: string, direction: 1 | -1): string | undefined {
    const index = this.indexOf(uuid)
    return index < 0 ? undefined : this.entries[index + direction]?.uuid
  }

  countAfter(uuid: string): number {
    return this.entries.length - 1 - this.indexOf(uuid)
  }

  /** Puts the play last, and changes its `sequence` to match. */
  moveToEnd(play: PlayEntry): void {
    play.sequence = Math.max(Date.now(), (this.entries.at(-1)?.sequence ?? 0) + 1)
    const { uuid, sequence } = play
    this.entries = [...this.entries.filter((entry) => entry.uuid !== uuid), { uuid, sequence }]
  }

  private indexOf(uuid: string): number {
    return this.entries.findLastIndex((entry) => entry.uuid === uuid)
  }
}
