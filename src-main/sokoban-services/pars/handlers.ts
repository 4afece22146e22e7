import { powerMonitor } from 'electron'
import { FIND_PARS_SETTING } from '@shared/games/sokoban/par'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { SokobanServices } from '../services'

export function parHandlers({ store, library, parFinder }: SokobanServices): Handlers<Requests['pars']> {
  powerMonitor.on('on-battery', () => parFinder.setOnBattery(true))
  powerMonitor.on('on-ac', () => parFinder.setOnBattery(false))
  parFinder.setOnBattery(powerMonitor.isOnBatteryPower())
  return {
    standing: (key) => library.ready.then(() => store.pars.standing(key)),
    medalsByPack: () => library.ready.then(() => store.medals.byPack()),
    status: () => parFinder.status,
    setSearching: async (isOn) => {
      await store.settings.set(FIND_PARS_SETTING, isOn)
      parFinder.restart()
    },
  }
}
