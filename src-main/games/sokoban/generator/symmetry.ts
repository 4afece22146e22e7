export type Symmetry = 'none' | 'mirror' | 'half-turn' | 'diagonal' | 'two-mirrors' | 'quarter-turn'

export interface Frame {
  width: number
  height: number
  symmetry: Symmetry
}

export function needsSquareFrame(symmetry: Symmetry): boolean {
  return symmetry === 'diagonal' || symmetry === 'quarter-turn'
}

/** A cell and its images. One on an axis is listed more than once. */
export function orbitOf({ width, height, symmetry }: Frame, cell: number): number[] {
  const x = cell % width
  const y = (cell - x) / width
  const [right, bottom] = [width - 1 - x, height - 1 - y]
  switch (symmetry) {
    case 'none':
      return [cell]
    case 'mirror':
      return [cell, y * width + right]
    case 'half-turn':
      return [cell, bottom * width + right]
    case 'diagonal':
      return [cell, x * width + y]
    case 'two-mirrors':
      return [cell, y * width + right, bottom * width + x, bottom * width + right]
    case 'quarter-turn':
      return [cell, x * width + bottom, bottom * width + right, right * width + y]
  }
}
