import type { Label } from '@shared/messages'
import { GAME_MODULES } from '../../games/registry'
import type { KeyScope } from '../../input/command'
import { APP_COMMANDS, LEVEL_TABLES } from '../../input/shell-commands'
import { SYSTEM_COMMANDS } from '../../system/commands'
import { DEMONSTRATION_COMMANDS, LESSON_COMMANDS } from '../lessons/commands'
import { PRACTICE_COMMANDS } from '../practice/commands'

const EVERYWHERE = [APP_COMMANDS, SYSTEM_COMMANDS, ...GAME_MODULES.flatMap((game) => game.everywhere ?? [])]

export const EVERY_SCREEN: Label = 'keys.everyScreen'

export const KEY_SCOPES: readonly KeyScope[] = [
  { title: EVERY_SCREEN, tables: [] },
  ...GAME_MODULES.flatMap((game) => game.keyScopes),
  { title: 'lessons.title' as const, tables: [...LEVEL_TABLES, LESSON_COMMANDS, DEMONSTRATION_COMMANDS] },
  { title: 'practice.title' as const, tables: [PRACTICE_COMMANDS] },
].map(({ title, tables }) => ({ title, tables: [...new Set([...EVERYWHERE, ...tables])] }))
