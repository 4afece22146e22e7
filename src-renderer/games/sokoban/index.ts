import Library from '@lucide/svelte/icons/library'
import PencilRuler from '@lucide/svelte/icons/pencil-ruler'
import Trophy from '@lucide/svelte/icons/trophy'
import { gridOfRows } from '@shared/games/sokoban/board'
import { api } from '../../bridge'
import { APP_COMMANDS, LEVEL_TABLES, PLAY_COMMANDS, RANGE_COMMANDS } from '../../input/shell-commands'
import type { GameModule, LazyScreen } from '../module'
import { MOVE_COMMANDS, SOKOBAN_TABLES } from './commands'
import { EDITOR_COMMANDS, LEVEL_MAKING_COMMANDS, OPEN_EDITOR_COMMANDS } from './editor/commands'
import { FREE_BOXES_COMMANDS } from './free-boxes/commands'
import { LIBRARY_COMMANDS, LIBRARY_KEY_SCOPES, MARK_COMMANDS, SUGGEST_COMMANDS } from './library/commands'
import { titleOf } from './play/wording'
import { CHALLENGE_COMMANDS, RACE_COMMANDS } from './race/commands'
import { SOLVER_COMMANDS, SOLVER_RUN_COMMANDS } from './solver/commands'

const playScreen: LazyScreen = () => import('./play/SokobanScreen.svelte')

export const sokoban: GameModule = {
  name: 'sokoban',
  tagline: 'sokoban.tagline',
  colour: '#e9a94f',
  bareBoard: () => import('./play/BareBoard.svelte'),
  reasonActions: () => import('./free-boxes/FreeBoxesButton.svelte'),
  picture: () => import('./Picture.svelte'),
  rules: () => import('./Rules.svelte'),
  settings: () => import('./Settings.svelte'),
  reviewSection: () => import('./race/RaceSection.svelte'),
  keyScopes: [
    {
      title: 'sokobanGame.title',
      tables: [
        ...LEVEL_TABLES,
        ...SOKOBAN_TABLES,
        RANGE_COMMANDS,
        FREE_BOXES_COMMANDS,
        LEVEL_MAKING_COMMANDS,
        MARK_COMMANDS,
        SUGGEST_COMMANDS,
        SOLVER_COMMANDS,
        RACE_COMMANDS,
      ],
    },
    { title: 'race.challenge', tables: [PLAY_COMMANDS, MOVE_COMMANDS, CHALLENGE_COMMANDS] },
    ...LIBRARY_KEY_SCOPES,
    { title: 'sokoban.link.editor', tables: [APP_COMMANDS, EDITOR_COMMANDS] },
  ],
  everywhere: [LIBRARY_COMMANDS, OPEN_EDITOR_COMMANDS, SOLVER_RUN_COMMANDS],
  companions: [
    () => import('./library/import/ImportHost.svelte'),
    () => import('./editor/OpenEditor.svelte'),
    () => import('./solver/SolverHost.svelte'),
    () => import('./pars/ParHost.svelte'),
  ],
  links: [
    { label: 'sokoban.link.library', icon: Library, screen: 'library' },
    { label: 'sokoban.link.solutions', icon: Trophy, screen: 'solutions' },
    { label: 'sokoban.link.editor', icon: PencilRuler, screen: 'editor' },
  ],
  screens: {
    sokoban: playScreen,
    // Under names of their own, so that Back returns from them to the level being played.
    'sokoban-watch': playScreen,
    'sokoban-trial': playScreen,
    'sokoban-daily': playScreen,
    library: () => import('./library/LibraryScreen.svelte'),
    solutions: () => import('./library/SolutionsScreen.svelte'),
    editor: () => import('./editor/EditorScreen.svelte'),
  },
  async resumption() {
    const level = await api.levelPlay.preview()
    return (
      level && {
        caption: titleOf(level),
        grid: gridOfRows(level.rows),
        stage: level.place?.pack,
        isWon: Boolean(level.bests.mine),
      }
    )
  },
}
