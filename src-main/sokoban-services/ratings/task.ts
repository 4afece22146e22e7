import type { Difficulty } from '@shared/games/sokoban/difficulty'
import { rateLevel } from '../../games/sokoban/difficulty'
import { positionOfRows } from '../../games/sokoban/rules/position'
import type { JobControl } from '../../jobs/control'

export function rate({ rows }: { rows: string[] }, control: JobControl): Difficulty | undefined {
  return rateLevel(positionOfRows(rows), control.cancelled)
}
