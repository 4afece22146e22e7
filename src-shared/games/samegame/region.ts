/** The answer to the `region` query: what a move on a cell would remove and score. */
export interface Region {
  /** Nearest first; none for a lone tile or an empty cell. */
  cells: number[]
  colour: number
  points: number
}
