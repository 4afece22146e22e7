import type { Attachment } from 'svelte/attachments'

/** Tells whenever the element is scrolled into or out of view. */
export function inView(tell: (isInView: boolean) => void): Attachment {
  return (element) => {
    const observer = new IntersectionObserver((entries) => tell(entries.at(-1)!.isIntersecting))
    observer.observe(element)
    return () => observer.disconnect()
  }
}
