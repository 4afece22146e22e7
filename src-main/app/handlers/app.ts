import { app, clipboard, nativeTheme, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { messageOf } from '@shared/errors'
import type { AppRequests } from '@shared/ipc/app'
import { GAMES } from '../../games/registry'
import { handler, noInput, type Handlers } from '../handler'
import { menusSchema, showMenus } from '../menu'
import type { Services } from '../services'

const MAX_SETTING_CHARACTERS = 2 ** 20
const settingSchema = z.object({
  name: z.string().max(100),
  value: z.unknown().refine((value) => (JSON.stringify(value) ?? '').length <= MAX_SETTING_CHARACTERS, 'too large'),
})
const themeSchema = z.enum(['system', 'light', 'dark']).catch('system')

export function appHandlers({ store, tables, emit }: Services, window: BrowserWindow): Handlers<AppRequests> {
  return {
    startUp: handler(noInput, async () => {
      const settings = await store.settings.all()
      nativeTheme.themeSource = themeSchema.parse(settings.theme)
      return { games: GAMES.map((game) => game.info), settings, version: app.getVersion() }
    }),
    saveSetting: handler(settingSchema, ({ name, value }) => {
      // The title bar and the native menus follow the page.
      if (name === 'theme') nativeTheme.themeSource = themeSchema.parse(value)
      tables.unsaved.add({
        kind: 'setting',
        key: name,
        write: () => store.settings.set(name, value),
        onFailure: (error) => emit('problem', { message: messageOf(error) }),
      })
    }),
    showMenus: handler(menusSchema, (menus) => showMenus(menus, (command) => emit('menuChosen', { command }))),
    copyText: handler(z.string(), async (text) => void (await clipboard.writeText(text))),
    readClipboard: handler(noInput, () => clipboard.readText()),
    toggleFullScreen: handler(noInput, () => window.setFullScreen(!window.isFullScreen())),
    quit: handler(noInput, () => app.quit()),
  }
}
