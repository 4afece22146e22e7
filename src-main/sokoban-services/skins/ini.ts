// JSoko describes each skin in a file of `key = value` lines beside its image.
import { InputError, quoted } from '@shared/errors'
import {
  MAX_SKIN_FRAMES,
  MIN_TILE_PIXELS,
  WALL_JOINS,
  type SheetDescription,
  type TilePlace,
} from '@shared/games/sokoban/skins'
import { msg } from '@shared/messages'

/** By key, in lower case. A key with no value is left out. */
export type Ini = Map<string, string>

const FACINGS = ['left', 'up', 'right', 'down']
/** JSoko calls a goal a store. */
const OFF_AND_ON_GOAL = ['', '_store']

export function readIni(text: string): Ini {
  const entries = text.split(/[\r\n]+/).map((line) => /^(\w+)\s*[=:](.+)$/.exec(line.trim()))
  return new Map(entries.flatMap((entry) => (entry ? [[entry[1].toLowerCase(), entry[2].trim()]] : [])))
}

/** The name of the image, without any folder: only a file beside the `.ini` is ever read. */
export function imageNamedBy(ini: Ini): string | undefined {
  return ini.get('combined_file')?.split(/[\\/]/).at(-1)
}

/** Throws if a tile that every skin needs is missing, or if any measure does not fit a sheet of this size. */
export function describeSheet(ini: Ini, sheet: { width: number; height: number }): SheetDescription {
  const unfit = (key: string): never => {
    throw new InputError(
      ini.has(key)
        ? msg('skins.ini.unfit', { key, value: quoted(ini.get(key)!), ...sheet })
        : msg('skins.ini.missing', { key }),
    )
  }
  function pixels(key: string, least: number, most: number, otherwise?: number): number {
    const value = Number(ini.get(key) ?? otherwise)
    return Number.isInteger(value) && value >= least && value <= most ? value : unfit(key)
  }
  const width = pixels('real_width', MIN_TILE_PIXELS, sheet.width)
  const height = pixels('real_height', MIN_TILE_PIXELS, sheet.height)

  function place(key: string): TilePlace {
    const [column, row] = (/^(\d+)\s*,\s*(\d+)$/.exec(ini.get(key) ?? '') ?? unfit(key)).slice(1).map(Number)
    return (column + 1) * width <= sheet.width && (row + 1) * height <= sheet.height ? [column, row] : unfit(key)
  }
  function frames(prefix: string): TilePlace[] {
    const places: TilePlace[] = []
    while (ini.has(`${prefix}${places.length + 1}`)) {
      if (places.length === MAX_SKIN_FRAMES)
        throw new InputError(msg('skins.ini.tooManyFrames', { limit: places.length }))
      places.push(place(`${prefix}${places.length + 1}`))
    }
    return places
  }
  const keyOfJoin = (join: string): string => ['wall', ...join].join('_')

  return {
    tile: { width, height },
    floor: place('ground'),
    goal: place('store'),
    boxes: OFF_AND_ON_GOAL.map((ground) => place(`object${ground}`)),
    players: OFF_AND_ON_GOAL.map((ground) => FACINGS.map((facing) => place(`mover_${facing}${ground}`))),
    boxFrames: OFF_AND_ON_GOAL.map((ground) => frames(`object${ground}_animation`)),
    playerFrames: OFF_AND_ON_GOAL.map((ground) => frames(`mover${ground}_animation`)),
    lone: place('wall'),
    horizontal: place('wall_l_r'),
    vertical: place('wall_u_d'),
    crossing: place('wall_u_d_l_r'),
    joins: Object.fromEntries(
      WALL_JOINS.filter((join) => ini.has(keyOfJoin(join))).map((join) => [join, place(keyOfJoin(join))]),
    ),
    cap: ini.has('wall_top')
      ? {
          place: place('wall_top'),
          x: pixels('wall_top_x', 0, width, width >> 1),
          y: pixels('wall_top_y', 0, height, height >> 1),
        }
      : undefined,
    edge: pixels('bordersize', 0, Math.max(width, height), 1),
    margins: {
      left: pixels('leftborder', 0, width, 0),
      top: pixels('topborder', 0, height, 0),
      right: pixels('rightborder', 0, width, 0),
      bottom: pixels('bottomborder', 0, height, 0),
    },
  }
}
