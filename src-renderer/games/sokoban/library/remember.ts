import { untrack } from 'svelte'
import { currentRoute, rememberProps, type ScreenProps } from '../../../state/navigation.svelte'

/** Gives a `rememberProps` that does nothing once the calling screen has been left, since it stays mounted for a moment. */
export function propsRecorder(): (props: ScreenProps) => void {
  const route = untrack(currentRoute)
  return (props) => untrack(() => route === currentRoute() && rememberProps(props))
}
