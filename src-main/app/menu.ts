import { Menu, type MenuItemConstructorOptions } from 'electron'
import type { MenuModel } from '@shared/menu'
import { menuTemplate } from './menu-template'

let shownLayout = ''

/** Enabling and ticking is done in place, since rebuilding the bar makes it flicker and closes an open menu. */
export function showMenus(menus: MenuModel[], choose: (command: string) => void): void {
  const layout = JSON.stringify(menus, ['label', 'groups', 'command', 'accelerator'])
  if (layout !== shownLayout) {
    shownLayout = layout
    const template: MenuItemConstructorOptions[] = menuTemplate(menus, process.platform, choose)
    return Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  }
  for (const { command, enabled, whyDisabled = '', checked } of menus.flatMap((menu) => menu.groups.flat())) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(command)
    if (!item) continue
    item.enabled = enabled
    item.sublabel = item.toolTip = whyDisabled
    if (checked !== undefined) item.checked = checked
  }
}
