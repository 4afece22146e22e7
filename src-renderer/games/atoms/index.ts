import type { GameModule } from '../module'
import { ATOMS_TABLES } from './commands'

export const atoms: GameModule = {
  name: 'atoms',
  tagline: 'atoms.tagline',
  colour: '#6f8df0',
  picture: () => import('./Picture.svelte'),
  rules: () => import('./Rules.svelte'),
  bareBoard: () => import('./BareBoard.svelte'),
  board: () => import('./AtomsScreen.svelte'),
  screens: { ladder: () => import('./ladder/LadderScreen.svelte') },
  keyScopes: [{ title: 'atoms.title', tables: ATOMS_TABLES }],
}
