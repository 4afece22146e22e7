/** A native menu, as the window's commands describe it. */
export interface MenuModel {
  /** The same in every language, such as `Edit`. */
  name: string
  label: string
  /** Separated by lines. */
  groups: MenuEntry[][]
}

export interface MenuEntry {
  command: string
  label: string
  enabled: boolean
  whyDisabled?: string
  checked?: boolean
  /** In Electron's notation. It is shown only: the page handles every key itself. */
  accelerator?: string
}
