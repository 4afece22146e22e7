import { untrack } from 'svelte'
import { clearStaleMessages } from './notices.svelte'

export type ScreenProps = Record<string, unknown>

export interface Route {
  screen: string
  /** Plain data. */
  props: ScreenProps
}

/** The screens that Back returns to, then the current one. Session storage keeps them for a reload after a crash. */
let routes = $state.raw<Route[]>(
  JSON.parse(sessionStorage.getItem('routes') ?? 'null') ?? [{ screen: 'home', props: {} }],
)

export function currentRoute(): Route {
  return routes[routes.length - 1]
}

/** Opens a screen afresh. If it is already in `routes`, those after it are dropped, so that Back never loops. */
export function go(screen: string, props: ScreenProps = {}): void {
  const earlier = routes.findIndex((route) => route.screen === screen)
  setRoutes([...(earlier < 0 ? routes : routes.slice(0, earlier)), { screen, props }])
}

/** Opens a screen in place of the current one, so that Back does not return to it. */
export function goInstead(screen: string, props?: ScreenProps): void {
  back()
  go(screen, props)
}

export function back(): void {
  if (routes.length > 1) setRoutes(routes.slice(0, -1))
}

/** Sets the props that the current screen gets when Back returns to it, without opening it again now. */
export function rememberProps(props: ScreenProps): void {
  currentRoute().props = props
  saveRoutes()
}

function setRoutes(changed: Route[]): void {
  untrack(clearStaleMessages)
  routes = changed
  saveRoutes()
}

function saveRoutes(): void {
  try {
    sessionStorage.setItem('routes', JSON.stringify(routes))
  } catch {
    // A recording of millions of moves does not fit; a crash then returns to the screen before it.
  }
}
