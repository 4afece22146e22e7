import { GENERATED_TABLES } from '../../input/shell-commands'
import type { GameModule } from '../module'
import { SAMEGAME_COMMANDS } from './commands'

export const samegame: GameModule = {
  name: 'samegame',
  tagline: 'samegame.tagline',
  colour: '#e5678a',
  picture: () => import('./Picture.svelte'),
  rules: () => import('./Rules.svelte'),
  bareBoard: () => import('./BareBoard.svelte'),
  board: () => import('./SameGameScreen.svelte'),
  settings: () => import('./Settings.svelte'),
  keyScopes: [{ title: 'samegame.title', tables: [...GENERATED_TABLES, SAMEGAME_COMMANDS] }],
}
