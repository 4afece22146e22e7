import { isDeepStrictEqual } from 'node:util'
import type { Database } from 'better-sqlite3'
import { msg } from '@shared/messages'
import { GAME_STORES } from '../registry'
import { LAST_MERGE, settingRepository } from '../repositories/settings'
import type { MergeReport } from './report'
import { theirSettings } from './sql'

/** What the app remembers by itself, and the player would not call a setting. */
const REMEMBERED = ['lastGame', ...GAME_STORES.flatMap(({ merge }) => merge.rememberedSettings)]

/** Copies the settings that we lack, and names those that differ. */
export function mergeSettings(db: Database): MergeReport {
  const settings = settingRepository(db)
  const notMerged: MergeReport['notMerged'] = []
  let count = 0
  for (const [name, their] of Object.entries(theirSettings(db))) {
    if (name === LAST_MERGE || GAME_STORES.some(({ merge }) => merge.mergesSetting(name))) continue
    const our = settings.get(name)
    if (our === undefined) settings.set(name, their)
    if (REMEMBERED.includes(name)) continue
    if (our === undefined) count++
    else if (!isDeepStrictEqual(our, their)) notMerged.push(differingSetting(name, their))
  }
  return { added: [{ field: 'settings', count, message: msg('merge.settings', { count }), rank: 3 }], notMerged }
}

/** The setting "game.showClock" is named "game: show clock". */
function differingSetting(id: string, value: unknown): MergeReport['notMerged'][number] {
  const name = id.replace('.', ': ').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  const fields = { kind: 'setting', name }
  if (typeof value === 'object') return { fields, message: msg('merge.settingDiffers', { name }) }
  if (typeof value === 'boolean') {
    const message = msg(value ? 'merge.settingIsOn' : 'merge.settingIsOff', { name })
    return { fields: { ...fields, theirs: value ? 'on' : 'off' }, message }
  }
  const theirs = String(value)
  const message = theirs ? msg('merge.settingIs', { name, theirs }) : msg('merge.settingDiffers', { name })
  return { fields: { ...fields, theirs }, message }
}
