import { addExport } from './library/commands/export'
import { addImport } from './library/commands/import'
import { addInspect } from './library/commands/inspect'
import { addPacks } from './library/commands/packs'
import { addSolutions } from './library/commands/solutions'
import { addOptimize } from './solving/commands/optimize'
import { addSolve } from './solving/commands/solve'

export const SOKOBAN_COMMANDS = [addInspect, addImport, addPacks, addSolutions, addExport, addSolve, addOptimize]
