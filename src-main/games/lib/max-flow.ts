/** A place in a network whose links can carry any amount. */
export class FlowNode {
  /** Supply less demand, after what has been sent elsewhere. */
  surplus = 0
  readonly links: Link[] = []
  /** The latest search to get here, and the link that it came by. */
  search = 0
  via: Link | undefined
}

/** A way to send supply on: along a one-way link, or back along one that has carried some. */
interface Link {
  from: FlowNode
  to: FlowNode
  capacity: number
  opposite: Link
}

/** Sends each source's surplus to where there is demand. Returns nodes whose surplus has nowhere to go, or none. */
export function overfullNodes(sources: readonly FlowNode[]): FlowNode[] {
  let search = 0
  for (const source of sources) {
    while (source.surplus > 0) {
      const before = source.surplus
      const reached = sendSurplus(source, ++search)
      if (source.surplus === before) return reached
    }
  }
  return []
}

export function connect(from: FlowNode, to: FlowNode): void {
  if (from === to || to.links.some((link) => link.to === from && link.capacity === 0)) return
  const onward = { from, to, capacity: Infinity } as Link
  onward.opposite = { from: to, to: from, capacity: 0, opposite: onward }
  from.links.push(onward)
  to.links.push(onward.opposite)
}

/** Sends to every node in reach that has demand, nearest first. Returns the nodes reached. */
function sendSurplus(source: FlowNode, search: number): FlowNode[] {
  const queue = [source]
  source.search = search
  source.via = undefined
  for (const node of queue) {
    if (node.surplus < 0) send(source, node)
    if (source.surplus === 0) break
    for (const link of node.links) {
      if (link.capacity === 0 || link.to.search === search) continue
      link.to.search = search
      link.to.via = link
      queue.push(link.to)
    }
  }
  return queue
}

function send(source: FlowNode, sink: FlowNode): void {
  let count = Math.min(source.surplus, -sink.surplus)
  for (let link = sink.via; link; link = link.from.via) count = Math.min(count, link.capacity)
  for (let link = sink.via; link; link = link.from.via) {
    link.capacity -= count
    link.opposite.capacity += count
  }
  source.surplus -= count
  sink.surplus += count
}
