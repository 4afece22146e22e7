import type { BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/api'
import type { Handlers } from './handler'
import type { Services } from './services'
import { appHandlers } from './handlers/app'
import { coachHandlers } from '../coach/handlers'
import { libraryHandlers } from '../sokoban-services/library/handlers'
import { editorHandlers } from '../sokoban-services/editor/handlers'
import { playHandlers } from '../session/handlers'
import { systemHandlers } from './handlers/backups'
import { sokobanHandlers } from '../sokoban-services/play/handlers'
import { solverHandlers } from '../sokoban-services/solving/handlers'

export function createHandlers(services: Services, window: BrowserWindow): Handlers<Requests> {
  return {
    ...appHandlers(services, window),
    ...libraryHandlers(services, window),
    ...editorHandlers(services, window),
    ...coachHandlers(services),
    ...playHandlers(services, window),
    ...systemHandlers(services, window),
    ...sokobanHandlers(services, window),
    ...solverHandlers(services),
  }
}
