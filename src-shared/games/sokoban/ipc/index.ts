import { editor, type EditorEvents } from './editor'
import { imports, levels, marks, packs, solutions, type LibraryEvents } from './library'
import { pars, type ParEvents } from './pars'
import { levelPlay, snapshots, type LevelPlayEvents } from './play'
import { race, type RaceEvents } from './race'
import { skins } from './skins'
import { solver, type SolverEvents } from './solver'

export const SOKOBAN_REQUESTS = {
  levelPlay,
  snapshots,
  packs,
  levels,
  marks,
  solutions,
  imports,
  editor,
  skins,
  solver,
  race,
  pars,
}

export type SokobanEvents = LevelPlayEvents & LibraryEvents & EditorEvents & SolverEvents & RaceEvents & ParEvents
