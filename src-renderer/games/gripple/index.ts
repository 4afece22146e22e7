import { GENERATED_TABLES, TARGET_COMMANDS } from '../../input/shell-commands'
import type { GameModule } from '../module'
import { GRIPPLE_COMMANDS, SELECT_COMMANDS } from './commands'

export const gripple: GameModule = {
  name: 'gripple',
  tagline: 'gripple.tagline',
  colour: '#4fb08a',
  picture: () => import('./Picture.svelte'),
  rules: () => import('./Rules.svelte'),
  bareBoard: () => import('./BareBoard.svelte'),
  board: () => import('./GrippleScreen.svelte'),
  keyScopes: [
    { title: 'gripple.title', tables: [...GENERATED_TABLES, TARGET_COMMANDS, SELECT_COMMANDS, GRIPPLE_COMMANDS] },
  ],
}
