import library001 from './001/library.sql?raw'
import play001 from './001/play.sql?raw'
import skins001 from './001/skins.sql?raw'
import branches002 from './002/branches.sql?raw'
import help002 from './002/help.sql?raw'
import library002 from './002/library.sql?raw'
import play002 from './002/play.sql?raw'
import practice002 from './002/practice.sql?raw'
import catalogue003 from './003/catalogue.sql?raw'
import daily003 from './003/daily.sql?raw'
import exports003 from './003/exports.sql?raw'
import pars003 from './003/pars.sql?raw'
import puzzles003 from './003/puzzles.sql?raw'
import targets003 from './003/targets.sql?raw'

/** Migration n takes a database from format n - 1 to n. A released one is never edited: add the next. */
export const MIGRATIONS: readonly string[] = [
  play001 + library001 + skins001,
  play002 + library002 + help002 + branches002 + practice002,
  daily003 + puzzles003 + pars003 + catalogue003 + targets003 + exports003,
]
