import { SOKOBAN_COMMANDS } from '../sokoban-services/commands'
import { addAnalyse } from './commands/analyse'
import { addBackup, addMerge } from './commands/backup'
import { addDaily } from './commands/daily'
import { addNew } from './commands/new'
import { addReplay } from './commands/replay'
import { addSelfTest } from './commands/self-test'

/** Each adds a command to the program, in the order of the help. */
export const COMMANDS = [...SOKOBAN_COMMANDS, addNew, addDaily, addReplay, addAnalyse, addBackup, addMerge, addSelfTest]
