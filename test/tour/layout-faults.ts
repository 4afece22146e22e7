import type { Page } from 'playwright-core'

/**
 * Text and controls that are cut off, outside the window, or on top of each other. What can be scrolled into view is
 * not lost, except that nothing may scroll a toolbar or a board away.
 */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    /** An ellipsis must leave this much of a text, in ems. */
    const LEAST_SHOWN = 2.5
    /** These are never to be shortened: a subtitle, and the words on Home's cards. */
    const WHOLE = 'header p, .games'
    const SLACK = 2
    const AXES = [
      { start: 'left', end: 'right', overflow: 'overflowX', size: 'width', window: innerWidth },
      { start: 'top', end: 'bottom', overflow: 'overflowY', size: 'height', window: innerHeight },
    ] as const
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const ancestry = (element: Element): Element[] =>
      element === root ? [element] : [element, ...ancestry(element.parentElement)]
    const isShown = (element: Element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      ancestry(element).every((each) => getComputedStyle(each).clipPath === 'none')

    const items = [...root.querySelectorAll('button, input, select, textarea, [data-session]')].map((element) => ({
      element,
      name: element.getAttribute('aria-label') ?? (element.textContent.trim() || element.tagName),
      box: element.getBoundingClientRect(),
      isText: false,
    }))
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) {
      const { parentElement: element, textContent } = texts.currentNode
      if (!textContent.trim() || element.closest('select, textarea')) continue
      const range = new Range()
      range.selectNode(texts.currentNode)
      for (const line of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = new DOMRect(line.x, line.y + line.height / 4, line.width, line.height / 2)
        items.push({ element, name: textContent.trim(), box, isText: true })
      }
    }

    const faults = new Set<string>()
    const inView = []
    for (const { element, name, box, isText } of items.filter(({ element }) => isShown(element))) {
      const isPinned = element.closest('[aria-label="Controls"], [data-session]:not(:has(section))') !== null
      const seen = { element, name, isText }
      for (const { start, end, overflow, size, window } of AXES) {
        let [from, to, scrolls] = [box[start], box[end], false]
        for (const frame of ancestry(element).slice(isText ? 0 : 1)) {
          const style = getComputedStyle(frame)
          if (style[overflow] === 'visible') continue
          const bounds = frame.getBoundingClientRect()
          const em = parseFloat(getComputedStyle(element).fontSize)
          if (from < bounds[start] - SLACK || to > bounds[end] + SLACK) {
            if (/auto|scroll/.test(style[overflow]) && !isPinned && bounds[size] >= em) scrolls = true
            else if (style.textOverflow === 'ellipsis' && size === 'width') {
              if (bounds.width < LEAST_SHOWN * em || element.closest(WHOLE)) faults.add(`squeezed out: ${name}`)
            } else if (!scrolls) faults.add(`cut off: ${name}`)
          }
          ;[from, to] = [Math.max(from, bounds[start]), Math.min(to, bounds[end])]
        }
        if (to > from && (from < -SLACK || to > window + SLACK)) faults.add(`outside the window: ${name}`)
        Object.assign(seen, { [start]: from, [end]: to })
      }
      // Notices, and the cards laid over a board, are meant to cover what is under them.
      if (!element.closest('[data-session], [popover]') && getComputedStyle(element).position !== 'absolute')
        inView.push(seen)
    }

    for (const [index, one] of inView.entries()) {
      for (const other of inView.slice(0, index)) {
        const overlap = AXES.every(
          ({ start, end }) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > SLACK,
        )
        if (overlap && !other.element.contains(one.element)) faults.add(`${one.name} overlaps ${other.name}`)
      }
    }
    return [...faults]
  })
}
