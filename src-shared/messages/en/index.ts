import { ANALYSIS } from './analysis'
import { APP } from './app'
import { ATOMS } from './atoms'
import { ATOMS_LADDER } from './atoms-ladder'
import { CELEBRATION } from './celebration'
import { COACH } from './coach'
import { COMMANDS } from './commands'
import { COMMON } from './common'
import { COURSE } from './course'
import { DAILY } from './daily'
import { DISABLED } from './disabled'
import { GRIPPLE } from './gripple'
import { HELP } from './help'
import { HINTS } from './hints'
import { ATOMS_LESSONS } from './lessons/atoms'
import { LESSONS } from './lessons/common'
import { GRIPPLE_LESSONS } from './lessons/gripple'
import { SAMEGAME_LESSONS } from './lessons/samegame'
import { NATIVE } from './native'
import { PLAY } from './play'
import { PRACTICE } from './practice'
import { PUZZLE } from './puzzle'
import { REVIEW } from './review'
import { SAMEGAME } from './samegame'
import { SOKOBAN_CATALOGUE } from './sokoban/catalogue'
import { SOKOBAN_COACH } from './sokoban/coach'
import { SOKOBAN_CONTROLS } from './sokoban/controls'
import { SOKOBAN_DIFFICULTY } from './sokoban/difficulty'
import { SOKOBAN_EDITOR } from './sokoban/editor'
import { SOKOBAN_FORMATS } from './sokoban/formats'
import { SOKOBAN_FREE_BOXES } from './sokoban/free-boxes'
import { SOKOBAN_GAME } from './sokoban/game'
import { SOKOBAN_IMPORT } from './sokoban/import'
import { SOKOBAN_LIBRARY } from './sokoban/library'
import { SOKOBAN_MEASURES } from './sokoban/measures'
import { SOKOBAN_PARS } from './sokoban/pars'
import { SOKOBAN_PLAY } from './sokoban/play'
import { SOKOBAN_RACE } from './sokoban/race'
import { SOKOBAN_SKINS } from './sokoban/skins'
import { SOKOBAN_SOLUTIONS } from './sokoban/solutions'
import { SOKOBAN_SOLVER } from './sokoban/solver'
import { SOKOBAN_STORE } from './sokoban/store'
import { STORE } from './store'
import { BOARD_SETS, TARGETS } from './targets'

/** Apart, so that a test can check that no code stands in two. */
export const PARTS = [
  COMMON,
  APP,
  COMMANDS,
  DISABLED,
  STORE,
  NATIVE,
  PLAY,
  TARGETS,
  BOARD_SETS,
  COACH,
  REVIEW,
  SAMEGAME,
  HELP,
  HINTS,
  GRIPPLE,
  ATOMS,
  ATOMS_LADDER,
  ANALYSIS,
  PRACTICE,
  PUZZLE,
  DAILY,
  LESSONS,
  SAMEGAME_LESSONS,
  GRIPPLE_LESSONS,
  ATOMS_LESSONS,
  COURSE,
  CELEBRATION,
  SOKOBAN_GAME,
  SOKOBAN_COACH,
  SOKOBAN_CONTROLS,
  SOKOBAN_PLAY,
  SOKOBAN_SOLVER,
  SOKOBAN_RACE,
  SOKOBAN_MEASURES,
  SOKOBAN_PARS,
  SOKOBAN_DIFFICULTY,
  SOKOBAN_LIBRARY,
  SOKOBAN_CATALOGUE,
  SOKOBAN_SOLUTIONS,
  SOKOBAN_IMPORT,
  SOKOBAN_FORMATS,
  SOKOBAN_FREE_BOXES,
  SOKOBAN_EDITOR,
  SOKOBAN_SKINS,
  SOKOBAN_STORE,
]

/** Every message, by its code, in ICU syntax. */
export const ENGLISH = {
  ...COMMON,
  ...APP,
  ...COMMANDS,
  ...DISABLED,
  ...STORE,
  ...NATIVE,
  ...PLAY,
  ...TARGETS,
  ...BOARD_SETS,
  ...CELEBRATION,
  ...COACH,
  ...REVIEW,
  ...SAMEGAME,
  ...HELP,
  ...HINTS,
  ...GRIPPLE,
  ...ATOMS,
  ...ATOMS_LADDER,
  ...ANALYSIS,
  ...PRACTICE,
  ...PUZZLE,
  ...DAILY,
  ...LESSONS,
  ...SAMEGAME_LESSONS,
  ...GRIPPLE_LESSONS,
  ...ATOMS_LESSONS,
  ...COURSE,
  ...SOKOBAN_GAME,
  ...SOKOBAN_COACH,
  ...SOKOBAN_CONTROLS,
  ...SOKOBAN_PLAY,
  ...SOKOBAN_SOLVER,
  ...SOKOBAN_RACE,
  ...SOKOBAN_MEASURES,
  ...SOKOBAN_PARS,
  ...SOKOBAN_DIFFICULTY,
  ...SOKOBAN_LIBRARY,
  ...SOKOBAN_CATALOGUE,
  ...SOKOBAN_SOLUTIONS,
  ...SOKOBAN_IMPORT,
  ...SOKOBAN_FORMATS,
  ...SOKOBAN_FREE_BOXES,
  ...SOKOBAN_EDITOR,
  ...SOKOBAN_SKINS,
  ...SOKOBAN_STORE,
}
