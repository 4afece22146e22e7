/** A native menu, as the window's command session describes it. */
export interface MenuModel {
  label: string
  /** Separated by lines. */
  groups: MenuEntry[][]
}

export interface MenuEntry {
  command: string
  label: string
  enabled: boolean
  checked?: boolean
  /** In Electron's notation. It is shown only: the page handles every key itself. */
  accelerator?: string
}
