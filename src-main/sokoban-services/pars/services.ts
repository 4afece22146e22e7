import { setTimeout as sleep } from 'node:timers/promises'
import type { Standing } from '@shared/games/sokoban/par'
import { betterMedal } from '@shared/progress'
import type { Services } from '../../app/services'
import type { Library } from '../library/library'
import { ParFinder } from './par-finder'

/** The app starts, and its first screen is drawn, before any search. */
const START_DELAY_MS = 1500
const STATUS_INTERVAL_MS = 500

/** Starts the search for pars, and tells the window what comes of it. */
export function startParFinder({ store, background, lifecycle, emit }: Services, library: Library): ParFinder {
  const ready = Promise.all([library.ready, sleep(START_DELAY_MS, undefined, { ref: false })])
  const finder = new ParFinder(store, background, ready)
  let statusTimer: NodeJS.Timeout | undefined
  let isOwnChange = false

  function tellOfLostMedal(title: string, before: Standing, { par, medal }: Standing): void {
    if (par && medal && betterMedal(before.medal, medal) !== medal) emit('medalLowered', { title, par, medal })
  }

  finder.on('status', () => {
    statusTimer ??= setTimeout(() => {
      statusTimer = undefined
      emit('parSearchChanged', undefined)
    }, STATUS_INTERVAL_MS).unref()
  })
  finder.on('searched', ({ key, title }, { before, after }) => {
    emit('parSearched', key)
    tellOfLostMedal(title, before, after)
    // Lists show medals but no pars, so most searches leave them as they are.
    if (before.medal === after.medal && (!after.medal || before.par)) return
    isOwnChange = true
    library.changed()
    isOwnChange = false
  })
  library.solutions.onAdded(({ title }, { standingBefore, standing }) =>
    tellOfLostMedal(title, standingBefore, standing),
  )
  library.onChange(() => isOwnChange || finder.libraryChanged())
  lifecycle.beforeClose.unshift(async () => finder.close())
  return finder
}
