import type { BrowserWindow } from 'electron'
import type { SOKOBAN_REQUESTS } from '@shared/games/sokoban/ipc'
import type { HandlersBySubject } from '@shared/ipc/request'
import { editorHandlers } from './editor/handlers'
import { importHandlers } from './library/handlers/imports'
import { levelHandlers } from './library/handlers/levels'
import { packHandlers } from './library/handlers/packs'
import { solutionHandlers } from './library/handlers/solutions'
import { markHandlers } from './marks/handlers'
import { parHandlers } from './pars/handlers'
import { levelPlayHandlers, snapshotHandlers } from './play/handlers'
import { raceHandlers } from './race/handlers'
import type { SokobanServices } from './services'
import { skinHandlers } from './skins/handlers'
import { solverHandlers } from './solving/handlers'

export function sokobanHandlers(
  services: SokobanServices,
  window: BrowserWindow,
): HandlersBySubject<typeof SOKOBAN_REQUESTS> {
  return {
    levelPlay: levelPlayHandlers(services),
    snapshots: snapshotHandlers(services),
    packs: packHandlers(services, window),
    levels: levelHandlers(services),
    marks: markHandlers(services),
    solutions: solutionHandlers(services, window),
    imports: importHandlers(services, window),
    editor: editorHandlers(services, window),
    skins: skinHandlers(services, window),
    solver: solverHandlers(services),
    pars: parHandlers(services),
    race: raceHandlers(services),
  }
}
