import type { PackLook } from '@shared/games/sokoban/pack-looks'
import { t } from '@shared/messages'
import type { Art, Skin } from '../skin'
import { castle, CASTLE_PALETTES } from './castle'
import { desert, DESERT_PALETTES } from './desert'
import { diagram } from './diagram'
import { garden, GARDEN_PALETTES } from './garden'
import { harbour, HARBOUR_PALETTES } from './harbour'
import { ice, ICE_PALETTES } from './ice'
import { library, LIBRARY_PALETTES } from './library'
import { orbit, ORBIT_PALETTES } from './orbit'
import { peaks, PEAKS_PALETTES } from './peaks'
import { temple, TEMPLE_PALETTES } from './temple'
import { warehouse } from './warehouse'
import { workshop, WORKSHOP_PALETTES } from './workshop'

export const LOOKS: Record<PackLook, Art> = {
  warehouse,
  garden: garden(GARDEN_PALETTES.summer),
  'garden-spring': garden(GARDEN_PALETTES.spring),
  'garden-autumn': garden(GARDEN_PALETTES.autumn),
  'garden-dusk': garden(GARDEN_PALETTES.dusk),
  harbour: harbour(HARBOUR_PALETTES.day),
  'harbour-dawn': harbour(HARBOUR_PALETTES.dawn),
  'harbour-dusk': harbour(HARBOUR_PALETTES.dusk),
  'harbour-storm': harbour(HARBOUR_PALETTES.storm),
  peaks: peaks(PEAKS_PALETTES.winter),
  'peaks-meadow': peaks(PEAKS_PALETTES.meadow),
  'peaks-autumn': peaks(PEAKS_PALETTES.autumn),
  'peaks-dusk': peaks(PEAKS_PALETTES.dusk),
  workshop: workshop(WORKSHOP_PALETTES.steel),
  'workshop-depot': workshop(WORKSHOP_PALETTES.depot),
  'workshop-copper': workshop(WORKSHOP_PALETTES.copper),
  temple: temple(TEMPLE_PALETTES.sandstone),
  'temple-jungle': temple(TEMPLE_PALETTES.jungle),
  ice: ice(ICE_PALETTES.noon),
  'ice-sunset': ice(ICE_PALETTES.sunset),
  'ice-aurora': ice(ICE_PALETTES.aurora),
  library: library(LIBRARY_PALETTES.oak),
  'library-green': library(LIBRARY_PALETTES.green),
  desert: desert(DESERT_PALETTES.dunes),
  'desert-canyon': desert(DESERT_PALETTES.canyon),
  castle: castle(CASTLE_PALETTES.granite),
  'castle-royal': castle(CASTLE_PALETTES.royal),
  orbit: orbit(ORBIT_PALETTES.station),
  'orbit-mars': orbit(ORBIT_PALETTES.mars),
}

const THEMES = [
  'warehouse',
  'garden',
  'harbour',
  'peaks',
  'workshop',
  'temple',
  'ice',
  'library',
  'desert',
  'castle',
  'orbit',
] as const

/** Those that the player can choose for every level. */
export const BUILT_IN_SKINS: readonly Skin[] = [...THEMES, 'diagram' as const].map((id) => ({
  ...(id === 'diagram' ? diagram : LOOKS[id]),
  id,
  get name() {
    return t(`sokoban.skin.${id}`)
  },
}))
